"""Reads a PDF back: its text, its shapes in millimetres from the top left, and its pixels."""

import ctypes
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

MM = 25.4 / 72


class Shape(NamedTuple):
    points: np.ndarray
    fill: str | None
    opaque: bool

    @property
    def size(self):
        return tuple(np.ptp(self.points, axis=0).round(1))

    @property
    def centre(self):
        return (self.points.min(axis=0) + self.points.max(axis=0)) / 2


class Kit:
    """Pages count from 1, as on the kit's first page."""

    def __init__(self, content):
        self.content = content
        self.document = pdfium.PdfDocument(content)
        self.pages = range(1, len(self.document) + 1)
        self.width, self.height = (side * MM for side in self.document[0].get_size())

    def text(self, page, box=None):
        """On one line. `box` is left, top, width and height."""
        source = self.document[page - 1].get_textpage()
        if box is None:
            return " ".join(source.get_text_range().split())
        x, y, width, height = box
        edges = x, self.height - y - height, x + width, self.height - y
        return " ".join(source.get_text_bounded(*(edge / MM for edge in edges)).split())

    def shapes(self, page):
        sheet = self.document[page - 1]
        return [self._shape(path) for path in sheet.get_objects([raw.FPDF_PAGEOBJ_PATH])]

    def _shape(self, path):
        points, x, y = [], ctypes.c_float(), ctypes.c_float()
        for index in range(raw.FPDFPath_CountSegments(path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
            left, bottom = path.get_matrix().on_point(x.value, y.value)
            points.append((left * MM, self.height - bottom * MM))
        filled, stroked, channels = (
            ctypes.c_int(),
            ctypes.c_int(),
            [ctypes.c_uint() for _ in "rgba"],
        )
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        raw.FPDFPageObj_GetFillColor(path, *channels)
        *colour, alpha = (channel.value for channel in channels)
        fill = "#" + bytes(colour).hex() if filled.value else None
        return Shape(np.array(list(dict.fromkeys(points))), fill, alpha == 255)

    def cuts(self, page, axis):
        """Where the straight lines that are longer than 150 mm cross an axis."""
        lines = (shape for shape in self.shapes(page) if len(shape.points) == 2)
        long = (line for line in lines if line.size[axis] == 0 and line.size[1 - axis] > 150)
        return sorted(line.points[0][axis] for line in long)

    def pixels(self, page, per_mm=2):
        image = self.document[page - 1].render(scale=per_mm * MM).to_pil()
        return np.asarray(image.convert("RGB")).astype(int)

    def fonts_are_embedded(self, page):
        sheet = self.document[page - 1]
        texts = list(sheet.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
        return all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) for text in texts)


def rgb(colour):
    return np.array(list(bytes.fromhex(colour[1:])))
