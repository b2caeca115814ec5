"""Comparing ways to fill an outline: which are the same, and which tile to hint at."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.challenge.play.state import Entry, Round
from tiletable.tangram.tiles import TILE_SHAPES, Placement, corners

# Tiles that the solver may try for a hint, for which every other table waits.
HINT_BUDGET = 40
# Two tiles that both pass the judge may be this far apart.
_SAME_PLACE = 0.2


def is_among(tile: Placement, tiles: Sequence[Placement]) -> bool:
    """Whether a tile of its shape covers its place, whatever that one's number and colour."""
    return any(
        TILE_SHAPES[other.tile] == TILE_SHAPES[tile.tile]
        and math.hypot(other.x - tile.x, other.y - tile.y) < _SAME_PLACE
        and _have_same_corners(tile, other)
        for other in tiles
    )


def _have_same_corners(one: Placement, other: Placement) -> bool:
    points = corners(other)
    return all(any(math.dist(p, q) < _SAME_PLACE for q in points) for p in corners(one))


def group_solvers(current: Round) -> tuple[tuple[int, ...], ...]:
    """Who found each different solution, in the order of finding."""
    groups: list[list[int]] = []
    for seat in (each.seat for each in current.solves if not current.entries[each.seat].withdrawn):
        tiles = current.entries[seat].tiles
        for group in groups:
            if all(is_among(tile, current.entries[group[0]].tiles) for tile in tiles):
                group.append(seat)
                break
        else:
            groups.append([seat])
    return tuple(map(tuple, groups))


def hints_left(puzzle: Puzzle, entry: Entry) -> int:
    """One tile is the builder's own to find. A teacher's outline may not need the whole tray."""
    return len(puzzle.solution) - 1 - entry.hints_taken


def may_take_hint(puzzle: Puzzle, entry: Entry) -> bool:
    """Not before the last one has been used, so that a double tap costs once."""
    used = not entry.hints or is_among(entry.hints[-1], entry.tiles)
    return used and hints_left(puzzle, entry) > 0


def next_hints(
    puzzle: Puzzle, laid: Sequence[Placement], hints: Sequence[Placement], rng: Random
) -> tuple[Placement, ...]:
    """The earlier hints that still hold, and then a new one. Empty if no tile is missing."""
    solution = next(filter(None, _solutions(puzzle, laid, hints, rng)), puzzle.solution)
    missing = [tile for tile in solution if not is_among(tile, laid)]
    if not missing:
        return ()
    # Tiles are numbered from the large triangles, which help most.
    new = min(missing, key=lambda tile: tile.tile)
    return (*(tile for tile in solution if tile != new and is_among(tile, hints)), new)


def _solutions(
    puzzle: Puzzle, laid: Sequence[Placement], hints: Sequence[Placement], rng: Random
) -> Iterator[Sequence[Placement] | None]:
    """One that keeps the tiles laid inside the outline, and then one that keeps the hints."""
    from tiletable.challenge.outlines.geometry import progress
    from tiletable.challenge.outlines.solver import solve

    inside = [tile for tile in laid if progress(puzzle.rings, [tile])]
    for kept in (inside, hints):
        if all(is_among(tile, puzzle.solution) for tile in kept):
            yield puzzle.solution
        yield solve(puzzle.rings, puzzle.pieces, rng, kept, HINT_BUDGET)
