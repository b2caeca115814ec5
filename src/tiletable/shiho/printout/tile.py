"""One tile, in the colours and with the symbol that it has on the screen."""

import re
from importlib.resources import files

import msgspec

from tiletable.paper.booklet import INK, WHITE, Booklet, Box


class Element(msgspec.Struct, frozen=True):
    name: str
    colour: str
    ink: str
    # An SVG path of absolute M, L, C and Z commands in a box of 100 by 100.
    symbol: str


ELEMENTS = msgspec.json.decode(
    files("tiletable").joinpath("shiho/web/elements.json").read_bytes(), type=tuple[Element, ...]
)


def draw_tile(book: Booklet, element: Element, dots: int, box: Box, radius: float = 0) -> None:
    """With no dots, the symbol stands alone in the middle."""
    face, ink = (WHITE, INK) if book.bw else (element.colour, element.ink)
    book.rect(box, face, INK if book.bw and radius else None, radius=radius)
    side, x = box.width, box.centre[0]
    top = 0.13 if dots else 0.24
    _symbol(book, element.symbol, Box(x - 0.26 * side, box.y + top * side, 0.52 * side, 0), ink)
    for dot in range(dots):
        centre = x + (dot - (dots - 1) / 2) * 0.2 * side, box.y + 0.79 * side
        book.circle(centre, 0.068 * side, ink)


def _symbol(book: Booklet, outline: str, box: Box, colour: str) -> None:
    scale = box.width / 100
    with book.pdf.new_path() as path:
        path.style.fill_color = "#" + bytes(book.ink(colour)).hex()
        path.style.stroke_color = None
        path.style.intersection_rule = "evenodd"
        pens = {"M": path.move_to, "L": path.line_to, "C": path.curve_to, "Z": path.close}
        for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
            values = map(float, re.findall(r"-?[\d.]+", numbers))
            pens[command](*(box[n % 2] + scale * value for n, value in enumerate(values)))  # type: ignore[operator]
