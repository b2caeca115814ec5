"""A teacher's outlines in order. A lesson travels in a link, so nothing in it is trusted."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from tiletable.challenge.outlines.book import find
from tiletable.challenge.outlines.puzzle import BOTH_TANGRAMS, ONE_TANGRAM, Puzzle, renumbered
from tiletable.game import doc
from tiletable.refusal import Malformed
from tiletable.tangram.tiles import MAT_SIZE, TILE_COUNT, Placement, corners
from tiletable.text import cleaned

MAX_OUTLINES = 20
MAX_TEXT_LENGTH = 80
# Twenty outlines of 14 tiles, written with every digit, take about 35 kB.
_MAX_JSON_LENGTH = 100_000
# A tile that is laid against the mat's edge may cross it by a rounding error.
_EDGE_TOLERANCE = 0.05
_UNNAMED = {"en": "Outline {}", "de": "Umriss {}", "es": "Silueta {}", "fr": "Silhouette {}"}

Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]


class LessonOutline(Struct, frozen=True, omit_defaults=True):
    """An outline of the book by its `id`, or else the area that `tiles` cover."""

    id: Text | None = None
    name: Text = ""
    tiles: Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)] = ()
    only: Annotated[bool, doc("The tray has just these tiles, not whole tangrams.")] = False

    def __post_init__(self) -> None:
        force_setattr(self, "name", cleaned(self.name))


class Lesson(Struct, frozen=True):
    title: Text = ""
    outlines: tuple[LessonOutline, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "title", cleaned(self.title))


def read_lesson(text: str) -> Lesson:
    """The lesson in this JSON text. Raises a Refusal unless all of it can be played."""
    if len(text) > _MAX_JSON_LENGTH:
        raise Malformed("bad_lesson", "A lesson is at most 100 kB.")
    try:
        lesson = msgspec.json.decode(text, type=Lesson)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed("bad_lesson", f"This is not a lesson: {error}.") from None
    puzzles_of(lesson)
    return lesson


def puzzles_of(lesson: Lesson, language: str = "en") -> tuple[Puzzle, ...]:
    """Raises a Refusal that names the first faulty outline."""
    if not 1 <= len(lesson.outlines) <= MAX_OUTLINES:
        raise Malformed(
            "lesson_length",
            f"A lesson has 1 to {MAX_OUTLINES} outlines, not {len(lesson.outlines)}.",
        )
    return tuple(
        _puzzle(outline, number, language) for number, outline in enumerate(lesson.outlines, 1)
    )


def _puzzle(outline: LessonOutline, number: int, language: str) -> Puzzle:
    from tiletable.challenge.outlines.geometry import rings_of

    if outline.id is not None:
        if puzzle := find(outline.id, language):
            return puzzle
        missing = f"Outline {number}: The book has no “{cleaned(outline.id)}”."
        raise Malformed("outline_unknown", missing)
    name = outline.name or _UNNAMED[language].format(number)
    _check(outline.tiles, f"Outline {number}: “{name}”")
    solution = renumbered(outline.tiles)
    used = tuple(sorted(placement.tile for placement in solution))
    whole = ONE_TANGRAM if set(used) <= set(ONE_TANGRAM) else BOTH_TANGRAMS
    return Puzzle(
        id=None,
        name=name,
        grade=None,
        tags=(),
        pieces=used if outline.only else whole,
        rings=rings_of(solution),
        solution=solution,
    )


def _check(tiles: tuple[Placement, ...], which: str) -> None:
    from tiletable.challenge.outlines.geometry import fills, rings_of

    if not tiles:
        raise Malformed("outline_empty", f"{which} has no tiles.")
    if len({placement.tile for placement in tiles}) < len(tiles):
        raise Malformed("tile_twice", f"{which} has the same tile twice.")
    reach = max(abs(c - MAT_SIZE / 2) for tile in tiles for point in corners(tile) for c in point)
    if reach > MAT_SIZE / 2 + _EDGE_TOLERANCE:
        raise Malformed("outline_off_mat", f"{which} reaches off the mat.")
    # Overlaps that are each slight can add up to an outline too small for its own tiles.
    if not fills(rings_of(tiles), tiles):
        raise Malformed("outline_overlap", f"{which} has tiles that overlap.")
