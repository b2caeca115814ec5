"""A lesson's pages in order: the outlines, their solutions, and tiles to cut out."""

from collections.abc import Sequence

from tiletable.challenge.outlines.lesson import puzzles_of
from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.challenge.printout import WorksheetOrder
from tiletable.challenge.printout.outline_page import SHAPE_COLOURS, draw_outline
from tiletable.paper.document import INK, WHITE, Box, Document
from tiletable.paper.marks import TEXT_MARGIN, titled_page
from tiletable.paper.typesetter import Typesetter
from tiletable.tangram.printing import SQUARE, TANGRAM, draw_tile, fit_tiles
from tiletable.tangram.tiles import TILE_SHAPES

_COLUMNS, _ROWS = 2, 3
_BETWEEN_TANGRAMS = 8.0


def draw_worksheets(order: WorksheetOrder) -> bytes:
    puzzles = puzzles_of(order.lesson, order.language)
    doc = Document(order.lesson.title, "challenge", order)
    typesetter = Typesetter(doc, None)
    doc.title = typesetter.covered(order.lesson.title) or doc.labels["title"]
    doc.pdf.set_title(order.lesson.title or doc.title)
    headings = [
        _heading(doc, number, typesetter.covered(puzzle.name))
        for number, puzzle in enumerate(puzzles, 1)
    ]
    for puzzle, heading in zip(puzzles, headings, strict=True):
        draw_outline(doc, puzzle, heading)
    if order.solutions:
        _draw_solutions(doc, puzzles, headings)
    if order.tiles:
        _draw_tangrams(doc)
    return doc.finish()


def _heading(doc: Document, number: int, name: str) -> str:
    unnamed = doc.labels["outline"].format(number=number)
    return unnamed if name in ("", unnamed) else f"{number}. {name}"


def _draw_solutions(doc: Document, puzzles: Sequence[Puzzle], headings: Sequence[str]) -> None:
    room = Box(TEXT_MARGIN, 26, doc.page.width - 2 * TEXT_MARGIN, doc.page.height - 42)
    places = room.cells(_COLUMNS, _ROWS)
    title = doc.labels["solutions"]
    for index, (puzzle, heading) in enumerate(zip(puzzles, headings, strict=True)):
        if index % len(places) == 0:
            titled_page(doc, title, doc.labels["solutions.advice"], None if index else title)
        x, y, width, height = places[index % len(places)].inset(5)
        doc.label(heading, Box(x, y + height - 5, width, 5), 11)
        shapes = fit_tiles(puzzle.solution, Box(x, y, width, height - 8))
        for placement, shape in zip(puzzle.solution, shapes, strict=True):
            draw_tile(doc, shape, SHAPE_COLOURS[TILE_SHAPES[placement.tile]], WHITE, 0.5)


def _draw_tangrams(doc: Document) -> None:
    titled_page(doc, doc.labels["tiles"], doc.labels["tiles.advice"], doc.labels["tiles"])
    side = 2 * (TANGRAM + _BETWEEN_TANGRAMS)
    for place in doc.centred(side, side).cells(2, 2):
        for shape in fit_tiles(SQUARE, place.inset(_BETWEEN_TANGRAMS / 2)):
            doc.polygon(shape, stroke=INK, weight=0.25)
