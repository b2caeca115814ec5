"""Work that needs no table: judging a solution, the book, reading a lesson, and worksheets."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from tiletable.challenge.outlines.book import book
from tiletable.challenge.outlines.lesson import Lesson, LessonOutline, puzzles_of
from tiletable.challenge.outlines.puzzle import Outline, Puzzle
from tiletable.challenge.play.solutions import next_hints
from tiletable.challenge.printout import WorksheetOrder, make_worksheets
from tiletable.game import Service, doc
from tiletable.tangram.animation import GifRequest, make_gif
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import TILE_COUNT, Placement
from tiletable.words.options import Language
from tiletable.words.preview import WordsRequest, preview_words


class CheckRequest(Struct, frozen=True):
    """Whether an artwork fills an outline, with no overlap and nothing outside it."""

    outline: Annotated[Artwork, doc("The area that its tiles cover, where they lie on the mat.")]
    artwork: Artwork


class BookRequest(Struct, frozen=True):
    """The outlines of the book, without their solutions."""

    language: Language = "en"


class LessonRequest(Struct, frozen=True):
    """A lesson's outlines, each with a solution."""

    lesson: Lesson
    language: Language = "en"


class HintRequest(Struct, frozen=True):
    """One more tile of a solution, if possible of one that keeps the tiles that are laid."""

    outline: LessonOutline
    tiles: Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)] = ()
    hints: Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)] = ()


class Hinted(Struct):
    hints: Annotated[
        tuple[Placement, ...],
        doc("The earlier hints that still hold, then the new one. Empty if no tile is missing."),
    ]


class Verdict(Struct):
    solved: bool


class Book(Struct):
    puzzles: Annotated[list[Outline], doc("From the easiest to the hardest.")]


class LessonPuzzles(Struct):
    title: str
    puzzles: tuple[Puzzle, ...]


def _check(request: CheckRequest) -> Verdict:
    from tiletable.challenge.outlines.geometry import fills, rings_of

    request.outline.check()
    request.artwork.check()
    outline = request.outline.tiles
    return Verdict(bool(outline) and fills(rings_of(outline), request.artwork.tiles))


def _book(request: BookRequest) -> Book:
    return Book([puzzle.unsolved() for puzzle in book(request.language)])


def _lesson(request: LessonRequest) -> LessonPuzzles:
    return LessonPuzzles(request.lesson.title, puzzles_of(request.lesson, request.language))


def _hint(request: HintRequest) -> Hinted:
    (puzzle,) = puzzles_of(Lesson(outlines=(request.outline,)))
    return Hinted(next_hints(puzzle, request.tiles, request.hints, Random(0)))


SERVICES = {
    "check": Service(CheckRequest, _check),
    "book": Service(BookRequest, _book),
    "lesson": Service(LessonRequest, _lesson),
    "hint": Service(HintRequest, _hint),
    "gif": Service(GifRequest, make_gif),
    "worksheets": Service(WorksheetOrder, make_worksheets),
    "words": Service(WordsRequest, preview_words),
}
