"""The kit: a first page, the rules, a board and the tiles."""

from string import ascii_lowercase

from tiletable.paper.booklet import CREAM, INK, WHITE, Booklet, Box
from tiletable.paper.guide import Part, draw_guide
from tiletable.paper.lettering import label
from tiletable.paper.marks import cut_grid, footer, heading
from tiletable.paper.rules_sheet import draw_rules
from tiletable.shiho.printout import diagrams
from tiletable.shiho.printout.order import KitOrder
from tiletable.shiho.printout.tile import ELEMENTS, draw_tile
from tiletable.shiho.rules import TILES_OF_A_KIND

# Seven squares a little larger than this are as many as fit across a page.
TILE = 24.0
_PLAYING_AREA = 182.0
_LARGEST_SQUARE = 34.0
_FRAME = 6.5
_DARK_WOOD, _WOOD, _PALE_WOOD = "#7a4e24", "#ecd3a5", "#f6e7c8"


def draw_kit(order: KitOrder) -> bytes:
    book = Booklet("Shiho", "shiho", order)
    words, once = book.words, book.words["copies.once"]
    board = words["board"].format(size=order.size)
    parts = [
        Part(words["rules"], 1, once, words["how.paper"]),
        Part(board, 1, once, words["how.one_side_card"]),
        Part(words["tiles"], 1, once, words["how.opaque"]),
    ]
    draw_guide(book, words["tagline"], words["needs"], parts, diagrams.cover)
    draw_rules(book, diagrams.lines)
    _board(book, order.size, board)
    _tiles(book)
    return book.finish()


def _board(book: Booklet, size: int, title: str) -> None:
    book.new_page(title)
    heading(book, title, book.words["board.advice"])
    footer(book)
    side = min(_PLAYING_AREA, size * _LARGEST_SQUARE)
    area = book.centred(side, side)
    book.rect(area.inset(-_FRAME), WHITE if book.bw else _DARK_WOOD, INK, 0.3, radius=4)
    book.rect(area, WHITE if book.bw else _WOOD)
    for square in area.cells(size, size):
        book.rect(square, stroke=_DARK_WOOD, weight=0.6)
        if not book.bw:
            book.rect(square.inset((square.width - TILE + 2) / 2), _PALE_WOOD, radius=2.5)
    ink = INK if book.bw else CREAM
    for y in (area.y - _FRAME, area.bottom):
        for file, place in zip(
            ascii_lowercase, Box(area.x, y, side, _FRAME).cells(size, 1), strict=False
        ):
            label(book, file, place, 10, ink)
    for x in (area.x - _FRAME, area.right):
        for row, place in enumerate(Box(x, area.y, _FRAME, side).cells(1, size)):
            label(book, str(size - row), place, 10, ink)


def _tiles(book: Booklet) -> None:
    book.new_page(book.words["tiles"])
    heading(book, book.words["tiles"], book.words["tiles.advice"])
    footer(book)
    hand = [dots for dots in (1, 2, 3) for _ in range(TILES_OF_A_KIND)]
    grid = book.centred(len(ELEMENTS) * TILE, len(hand) * TILE)
    for element, column in zip(ELEMENTS, grid.cells(len(ELEMENTS), 1), strict=True):
        for dots, place in zip(hand, column.cells(1, len(hand)), strict=True):
            draw_tile(book, element, dots, place)
    cut_grid(book, grid, len(ELEMENTS), len(hand), overshoot=4)
