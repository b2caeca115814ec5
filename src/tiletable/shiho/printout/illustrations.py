"""Tiles as they look on the screen, and the pictures of the cover and the rules page."""

from importlib.resources import files
from itertools import pairwise
from math import cos, sin, tau

import msgspec

from tiletable.paper.document import ACCENT, INK, WHITE, Box, Document

Square = tuple[int, int]

# Each shape's squares in path order. The T has no such path, so it does not win.
_SHAPES: dict[str, list[Square]] = {
    "I": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "L": [(0, 0), (0, 1), (1, 1), (2, 1)],
    "S": [(0, 1), (1, 1), (1, 0), (2, 0)],
    "block": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "T": [(0, 0), (1, 0), (2, 0), (1, 1)],
}
_SQUARE = 9.6


class Element(msgspec.Struct, frozen=True):
    name: str
    colour: str
    ink: str
    # An SVG path in a box of 100 by 100.
    symbol: str


ELEMENTS = msgspec.json.decode(
    files("tiletable").joinpath("shiho/web/elements.json").read_bytes(), type=tuple[Element, ...]
)


def draw_tile(doc: Document, element: Element, dots: int, box: Box, radius: float = 0) -> None:
    """With no dots, the symbol stands alone in the middle."""
    face, ink = (WHITE, INK) if doc.bw else (element.colour, element.ink)
    doc.rect(box, face, INK if doc.bw and radius else None, radius=radius)
    side, x = box.width, box.centre[0]
    top = 0.13 if dots else 0.24
    path = f'<path d="{element.symbol}" fill="rgb{doc.rgb(ink)}" fill-rule="evenodd"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>'
    doc.pdf.image(svg.encode(), x - 0.26 * side, box.y + top * side, 0.52 * side)
    for dot in range(dots):
        centre = x + (dot - (dots - 1) / 2) * 0.2 * side, box.y + 0.79 * side
        doc.circle(centre, 0.068 * side, ink)


def cover_picture(doc: Document, box: Box) -> None:
    """The elements in a ring."""
    names = doc.load_texts("main")
    side = min(24.0, box.height / 4.6)
    x, y = box.centre
    for number, element in enumerate(ELEMENTS):
        turn = tau * number / len(ELEMENTS)
        left = x + 0.36 * box.width * sin(turn) - side / 2
        top = y - (box.height - side - 7) / 1.9 * cos(turn) - side / 2 - 1
        draw_tile(doc, element, number % 3 + 1, Box(left, top, side, side), radius=side / 8)
        doc.label(names[f"element.{element.name}"], Box(left, top + side + 1, side, 5), 9)


def rules_picture(doc: Document, box: Box) -> None:
    """Which shapes of four squares win."""
    text = doc.load_texts("rules")
    widths = [(1 + max(x for x, _ in shape)) * _SQUARE for shape in _SHAPES.values()]
    gap = (box.width - sum(widths) - 2) / (len(widths) - 1)
    left = box.x + 1
    for (name, shape), width, element in zip(_SHAPES.items(), widths, ELEMENTS, strict=False):
        height = (1 + max(y for _, y in shape)) * _SQUARE
        top = box.y + (box.height - 6 - height) / 2
        squares = [Box(left + x * _SQUARE, top + y * _SQUARE, _SQUARE, _SQUARE) for x, y in shape]
        wins = name != "T"
        for square in squares:
            draw_tile(doc, element, 0, square.inset(0.9), radius=1.2)
        for one, other in pairwise(squares if wins else squares[:3]):
            _arrow(doc, one, other)
        caption = Box(left - 1, box.bottom - 5, width + 2, 5)
        doc.label(text["wins" if wins else "does_not_win"], caption, 9, INK if wins else ACCENT)
        left += width + gap


def _arrow(doc: Document, one: Box, other: Box) -> None:
    """An arrowhead from one square to the next."""
    (x1, y1), (x2, y2) = one.centre, other.centre
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    dx, dy = 1.3 * (x2 - x1) / _SQUARE, 1.3 * (y2 - y1) / _SQUARE
    arrow = [(x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)]
    doc.polygon(arrow, INK, WHITE, 0.25)
