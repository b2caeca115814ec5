"""The pictures of the first page and the rules sheet."""

from itertools import pairwise
from math import cos, sin, tau

from tiletable.paper.booklet import ACCENT, INK, WHITE, Booklet, Box
from tiletable.paper.lettering import label
from tiletable.shiho.printout.tile import ELEMENTS, draw_tile

Square = tuple[int, int]

# Each shape in the order in which a pen visits it. In the T, the pen is stuck after three.
LINES: dict[str, list[Square]] = {
    "I": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "L": [(0, 0), (0, 1), (1, 1), (2, 1)],
    "S": [(0, 1), (1, 1), (1, 0), (2, 0)],
    "block": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "T": [(0, 0), (1, 0), (2, 0), (1, 1)],
}
_SQUARE = 9.6


def cover(book: Booklet, box: Box) -> None:
    """The elements in a ring."""
    names = book.text("main")
    side = min(24.0, box.height / 4.6)
    x, y = box.centre
    for number, element in enumerate(ELEMENTS):
        turn = tau * number / len(ELEMENTS)
        left = x + 0.36 * box.width * sin(turn) - side / 2
        top = y - (box.height - side - 7) / 1.9 * cos(turn) - side / 2 - 1
        draw_tile(book, element, number % 3 + 1, Box(left, top, side, side), radius=side / 8)
        label(book, names[f"element.{element.name}"], Box(left, top + side + 1, side, 5), 9)


def lines(book: Booklet, box: Box) -> None:
    text = book.text("rules")
    widths = [(1 + max(x for x, _ in shape)) * _SQUARE for shape in LINES.values()]
    gap = (box.width - sum(widths) - 2) / (len(widths) - 1)
    left = box.x + 1
    for (name, shape), width, element in zip(LINES.items(), widths, ELEMENTS, strict=False):
        height = (1 + max(y for _, y in shape)) * _SQUARE
        top = box.y + (box.height - 6 - height) / 2
        squares = [Box(left + x * _SQUARE, top + y * _SQUARE, _SQUARE, _SQUARE) for x, y in shape]
        wins = name != "T"
        for square in squares:
            draw_tile(book, element, 0, square.inset(0.9), radius=1.2)
        for one, other in pairwise(squares if wins else squares[:3]):
            _link(book, one, other)
        caption = Box(left - 1, box.bottom - 5, width + 2, 5)
        label(book, text["wins" if wins else "does_not_win"], caption, 9, INK if wins else ACCENT)
        left += width + gap


def _link(book: Booklet, one: Box, other: Box) -> None:
    """An arrowhead from one square to the next."""
    (x1, y1), (x2, y2) = one.centre, other.centre
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    dx, dy = 1.3 * (x2 - x1) / _SQUARE, 1.3 * (y2 - y1) / _SQUARE
    arrow = [(x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)]
    book.polygon(arrow, INK, WHITE, 0.25)
