"""A PDF being drawn on. Lengths are millimetres from the top left, and type sizes are points."""

import json
from collections.abc import Iterable
from importlib.resources import as_file, files
from typing import Literal, NamedTuple, cast

from fpdf import FPDF, ViewerPreferences
from fpdf.fonts import TTFFont

from tiletable.paper import PAPER_SIZES, PrintOptions

Point = tuple[float, float]

# Home printers leave up to a quarter of an inch blank.
MARGIN = 7.0
POINT = 25.4 / 72
LINE_HEIGHT = 1.36 * POINT
_CAP_HEIGHT = 0.714 * POINT

INK = "#1b2547"
MUTED = "#565d78"
GREY = "#a9adbd"
CREAM = "#faf3e3"
ACCENT = "#c93a28"
WHITE = "#ffffff"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """Equal parts, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def load_catalogue(package: str, language: str, name: str) -> dict[str, str]:
    """A file of a package's `text/`, in English if it has not been translated."""
    folder = files("tiletable") / package / "text"
    source = folder / language / f"{name}.json"
    if not source.is_file():
        source = folder / "en" / f"{name}.json"
    return dict(json.loads(source.read_bytes()))


class Document:
    def __init__(self, title: str, package: str, options: PrintOptions) -> None:
        self.title, self.bw, self.language = title, options.bw, options.language
        self.package = package
        self.labels = load_catalogue("paper", options.language, "main") | self.load_texts("kit")
        self.page = Box(0, 0, *PAPER_SIZES[options.paper])
        self.pdf = FPDF(format=(self.page.width, self.page.height))
        self.pdf.set_auto_page_break(False)
        self.pdf.set_margin(0)
        self.pdf.set_title(title)
        self.pdf.set_creator("Tiletable")
        self.pdf.set_lang(options.language)
        self.pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        for style, weight in (("", "Regular"), ("B", "Bold")):
            with as_file(files(__package__).joinpath(f"fonts/NotoSans-{weight}.ttf")) as path:
                self.pdf.add_font("sans", style, path)

    def load_texts(self, name: str) -> dict[str, str]:
        return load_catalogue(self.package, self.language, name)

    def new_page(self, bookmark: str | None = None) -> None:
        self.pdf.add_page()
        if bookmark:
            self.pdf.start_section(bookmark)

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def centred(self, width: float, height: float) -> Box:
        """A box in the middle of the page, which is in the same place on the back."""
        return Box((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.2,
        radius: float = 0,
    ) -> None:
        style = self._set_style(fill, stroke, weight)
        self.pdf.rect(*box, style=style, round_corners=radius > 0, corner_radius=radius)

    def polygon(
        self,
        points: Iterable[Point],
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.2,
    ) -> None:
        self.pdf.polygon(list(points), style=self._set_style(fill, stroke, weight))

    def circle(self, centre: Point, radius: float, fill: str) -> None:
        self.pdf.circle(*centre, radius, style=self._set_style(fill, None, 0))

    def star(self, centre: Point, radius: float, fill: str) -> None:
        style = self._set_style(fill, None, 0)
        self.pdf.star(*centre, 0.45 * radius, radius, corners=5, rotate_degrees=180, style=style)

    def line(
        self, start: Point, end: Point, colour: str = GREY, weight: float = 0.2, dash: float = 0
    ) -> None:
        self._set_style(None, colour, weight)
        self.pdf.set_dash_pattern(dash, dash)
        self.pdf.line(*start, *end)
        self.pdf.set_dash_pattern()

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        widths = cast(TTFFont, self.pdf.fonts["sansB" if bold else "sans"]).cw
        return sum(widths[ord(letter)] for letter in text) * size * POINT / 1000

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        max_width: float | None = None,
    ) -> None:
        """One line, made smaller if it is wider than `max_width`."""
        width = self.text_width(text, size, bold)
        if max_width is not None and width > max_width:
            size, width = size * max_width / width, max_width
        self.pdf.set_font("sans", "B" if bold else "", size)
        self.pdf.set_text_color(*self.rgb(colour))
        self.pdf.text(x - width * {"left": 0, "centre": 0.5, "right": 1}[align], baseline, text)

    def label(
        self, text: str, box: Box, size: float, colour: str = INK, *, bold: bool = True
    ) -> None:
        """One line in the middle of a box."""
        x, y = box.centre
        baseline = y + size * _CAP_HEIGHT / 2
        self.write(
            text, x, baseline, size, colour, bold=bold, align="centre", max_width=box.width - 1
        )

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        lines: list[str] = []
        # Break only at plain spaces: French puts no-break ones before its punctuation.
        for word in text.split(" "):
            if lines and self.text_width(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def paragraph(
        self, text: str, x: float, top: float, width: float, size: float, colour: str = INK
    ) -> float:
        """Draws the text below `top`, and returns where it ends."""
        for line in self.wrap(text, width, size):
            self.write(line, x, top + size * POINT, size, colour)
            top += size * LINE_HEIGHT
        return top

    def rgb(self, colour: str) -> tuple[int, int, int]:
        """The colour as printed. In black and white, pale colours become white to save ink."""
        red, green, blue = bytes.fromhex(colour[1:])
        if not self.bw:
            return red, green, blue
        grey = round(0.3 * red + 0.59 * green + 0.11 * blue)
        if grey > 230:
            return 255, 255, 255
        if grey < 60:
            return 0, 0, 0
        return grey, grey, grey

    def _set_style(
        self, fill: str | None, stroke: str | None, weight: float
    ) -> Literal["F", "D", "DF"]:
        if fill:
            self.pdf.set_fill_color(*self.rgb(fill))
        if stroke:
            self.pdf.set_draw_color(*self.rgb(stroke))
            self.pdf.set_line_width(weight)
            return "DF" if fill else "D"
        return "F" if fill else "D"
