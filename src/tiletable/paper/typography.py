"""Measuring, wrapping and drawing the kit's own text, in the built-in font."""

from typing import Literal, cast

from fpdf.fonts import TTFFont

from tiletable.paper.document import INK, POINT, Box, Document

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.36 * POINT
CAP_HEIGHT = 0.714 * POINT


def text_width(doc: Document, text: str, size: float, bold: bool = False) -> float:
    widths = cast(TTFFont, doc.pdf.fonts["sansB" if bold else "sans"]).cw
    return sum(widths[ord(letter)] for letter in text) * size * POINT / 1000


def write(
    doc: Document,
    text: str,
    x: float,
    baseline: float,
    size: float,
    colour: str = INK,
    *,
    bold: bool = False,
    align: Align = "left",
    max_width: float | None = None,
) -> None:
    """One line, made smaller if it is wider than `max_width`."""
    width = text_width(doc, text, size, bold)
    if max_width is not None and width > max_width:
        size, width = size * max_width / width, max_width
    doc.pdf.set_font("sans", "B" if bold else "", size)
    doc.pdf.set_text_color(*doc.rgb(colour))
    doc.pdf.text(x - width * {"left": 0, "centre": 0.5, "right": 1}[align], baseline, text)


def label(
    doc: Document, text: str, box: Box, size: float, colour: str = INK, *, bold: bool = True
) -> None:
    """One line in the middle of a box."""
    x, y = box.centre
    baseline = y + size * CAP_HEIGHT / 2
    write(doc, text, x, baseline, size, colour, bold=bold, align="centre", max_width=box.width - 1)


def wrap(doc: Document, text: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    # Break only at plain spaces: French puts no-break ones before its punctuation.
    for word in text.split(" "):
        if lines and text_width(doc, f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    doc: Document, text: str, x: float, top: float, width: float, size: float, colour: str = INK
) -> float:
    """Draws the text below `top`, and returns where it ends."""
    for line in wrap(doc, text, width, size):
        write(doc, line, x, top + size * POINT, size, colour)
        top += size * LINE_HEIGHT
    return top
