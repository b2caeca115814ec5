"""The outlines that ship with the game. docs/development/outlines.md says how to add one."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from tiletable.challenge.outlines.puzzle import GRADES, Grade, Puzzle, Rings, tile_numbers
from tiletable.tangram.designs.notation import read_parts
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.tiles import MAT_SIZE, Placement, Point, corners

# The order of the names in a figure's line.
_LANGUAGES = ("en", "de", "es", "fr")
_HEAD = re.compile(r"(?P<id>[a-z0-9-]+)(?P<tags>(?: \+[a-z]+)*) \((?P<names>.+)\)")
# A grade is for outlines that hide less than this length of seams, in legs of the small triangle.
_SEAM_LIMITS: dict[Grade, float] = {"easy": 7.5, "medium": 10.5, "hard": math.inf}


@cache
def book(language: str = "en") -> tuple[Puzzle, ...]:
    """Every outline, from the easiest to the hardest."""
    column = _LANGUAGES.index(language)
    return tuple(replace(puzzle, name=names[column]) for puzzle, names in _figures())


def find(outline_id: str, language: str = "en") -> Puzzle | None:
    return next((puzzle for puzzle in book(language) if puzzle.id == outline_id), None)


@cache
def _figures() -> list[tuple[Puzzle, list[str]]]:
    figures = []
    for file in files(__package__).joinpath("figures").iterdir():
        if file.name.endswith(".txt"):
            for head, pieces in read_parts(file.read_text(encoding="utf-8")).items():
                figures.append(_figure(head, pieces, topic=file.name.removesuffix(".txt")))
    return sorted(figures, key=lambda figure: _rank(figure[0]))


def _rank(puzzle: Puzzle) -> tuple[float, str | None]:
    return _seam_length(puzzle.solution, puzzle.rings), puzzle.id


def _figure(head: str, pieces: Sequence[Piece], topic: str) -> tuple[Puzzle, list[str]]:
    from tiletable.challenge.outlines.geometry import rings_of

    named = _HEAD.fullmatch(head)
    if not named:
        raise ValueError(f"{head}: expected an id and names, such as 'cat (Cat / Katze / ...)'")
    names = named["names"].split(" / ")
    solution = _on_the_mat(pieces)
    rings = rings_of(solution)
    seams = _seam_length(solution, rings)
    puzzle = Puzzle(
        id=named["id"],
        name=names[0],
        grade=next(grade for grade in GRADES if seams < _SEAM_LIMITS[grade]),
        tags=(topic, *named["tags"].replace("+", "").split()),
        pieces=tuple(sorted(placement.tile for placement in solution)),
        rings=rings,
        solution=solution,
    )
    return puzzle, names


def _on_the_mat(pieces: Sequence[Piece]) -> tuple[Placement, ...]:
    xs = [point.real for piece in pieces for point in piece.points]
    ys = [point.imag for piece in pieces for point in piece.points]
    shift = complex(MAT_SIZE - min(xs) - max(xs), MAT_SIZE - min(ys) - max(ys)) / 2
    numbers = tile_numbers(piece.shape for piece in pieces)
    return tuple(
        piece.moved(shift).placement(number, flipped=bool(piece.must_flip))
        for piece, number in zip(pieces, numbers, strict=True)
    )


def _seam_length(solution: Iterable[Placement], rings: Rings) -> float:
    """How far tiles lie against each other: the lines that a solver has to find."""
    hidden = _perimeter(map(corners, solution)) - _perimeter(rings)
    return round(hidden / 2, 1)


def _perimeter(rings: Iterable[list[Point]]) -> float:
    return sum(math.dist(ring[n - 1], point) for ring in rings for n, point in enumerate(ring))
