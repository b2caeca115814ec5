"""The kit: a cover, the rules, a board and the tiles."""

from string import ascii_lowercase

from tiletable.paper.document import CREAM, INK, WHITE, Box, Document
from tiletable.paper.front_matter import Part, draw_front_matter
from tiletable.paper.marks import cut_grid, titled_page
from tiletable.shiho.printout import KitOrder
from tiletable.shiho.printout.illustrations import ELEMENTS, cover_picture, draw_tile, rules_picture
from tiletable.shiho.rules import TILES_OF_A_KIND

# The side of a tile, small enough for a board of seven squares to fit across a page.
TILE = 24.0
_PLAYING_AREA = 182.0
_LARGEST_SQUARE = 34.0
_FRAME = 6.5
_DARK_WOOD, _WOOD, _PALE_WOOD = "#7a4e24", "#ecd3a5", "#f6e7c8"


def draw_kit(order: KitOrder) -> bytes:
    doc = Document("Shiho", "shiho", order)
    labels, once = doc.labels, doc.labels["copies.once"]
    board = labels["board"].format(size=order.size)
    parts = [
        Part(board, 1, once, labels["how.one_side_card"]),
        Part(labels["tiles"], 1, once, labels["how.opaque"]),
    ]
    draw_front_matter(doc, parts, cover_picture, rules_picture)
    _board(doc, order.size, board)
    _tiles(doc)
    return doc.finish()


def _board(doc: Document, size: int, title: str) -> None:
    titled_page(doc, title, doc.labels["board.advice"], bookmark=title)
    side = min(_PLAYING_AREA, size * _LARGEST_SQUARE)
    area = doc.centred(side, side)
    doc.rect(area.inset(-_FRAME), WHITE if doc.bw else _DARK_WOOD, INK, 0.3, radius=4)
    doc.rect(area, WHITE if doc.bw else _WOOD)
    for square in area.cells(size, size):
        doc.rect(square, stroke=_DARK_WOOD, weight=0.6)
        if not doc.bw:
            doc.rect(square.inset((square.width - TILE + 2) / 2), _PALE_WOOD, radius=2.5)
    ink = INK if doc.bw else CREAM
    for y in (area.y - _FRAME, area.bottom):
        for column, place in enumerate(Box(area.x, y, side, _FRAME).cells(size, 1)):
            doc.label(ascii_lowercase[column], place, 10, ink)
    for x in (area.x - _FRAME, area.right):
        for row, place in enumerate(Box(x, area.y, _FRAME, side).cells(1, size)):
            doc.label(str(size - row), place, 10, ink)


def _tiles(doc: Document) -> None:
    title = doc.labels["tiles"]
    titled_page(doc, title, doc.labels["tiles.advice"], bookmark=title)
    hand = [dots for dots in (1, 2, 3) for _ in range(TILES_OF_A_KIND)]
    grid = doc.centred(len(ELEMENTS) * TILE, len(hand) * TILE)
    for element, column in zip(ELEMENTS, grid.cells(len(ELEMENTS), 1), strict=True):
        for dots, place in zip(hand, column.cells(1, len(hand)), strict=True):
            draw_tile(doc, element, dots, place)
    cut_grid(doc, grid, len(ELEMENTS), len(hand), overshoot=4)
