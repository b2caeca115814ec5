from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from tiletable.challenge.outlines.book import book
from tiletable.challenge.outlines.geometry import fills, has_overlap, progress, rings_of
from tiletable.challenge.outlines.solver import solve
from tiletable.tangram.tiles import Placement

ONE_TANGRAM = (0, 1, 4, 6, 7, 10, 12)


def box(width, height, left=3, top=3):
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


SQUARE = [box(sqrt(8), sqrt(8))]
FRAME = [box(3, 3), box(1, 1, 4, 4)]
CASES = [(SQUARE, ONE_TANGRAM), ([box(4, 2)], ONE_TANGRAM), ([box(4, 4)], range(14))]


def moved(tiles, index, dx=0, dy=0, turn=0):
    tile = tiles[index]
    tile = replace(tile, x=tile.x + dx, y=tile.y + dy, turn=tile.turn + turn)
    return [*tiles[:index], tile, *tiles[index + 1 :]]


@pytest.fixture(params=range(9))
def solved(request):
    rings, pieces = CASES[request.param % len(CASES)]
    return rings, solve(rings, pieces, Random(request.param))


def test_a_solution_counts_though_every_tile_is_a_little_off(solved):
    rings, tiles = solved
    rng = Random(1)
    assert fills(rings, tiles)
    for index in range(len(tiles)):
        tiles = moved(tiles, index, *(rng.uniform(-far, far) for far in (0.03, 0.03, 0.5)))
    assert fills(rings, tiles)


@pytest.mark.parametrize(
    "miss", [(0.2, 0, 0), (0, -0.2, 0), (0.15, 0.15, 0), (0, 0, 15), (0, 0, -15)]
)
def test_no_tile_may_be_visibly_off(solved, miss):
    rings, tiles = solved
    assert [n for n in range(len(tiles)) if fills(rings, moved(tiles, n, *miss))] == []


def test_no_tile_may_be_missing_or_left_on_top():
    tiles = solve(SQUARE, ONE_TANGRAM, Random(0))
    assert not fills(SQUARE, tiles[:-1])
    assert not fills(SQUARE, [*tiles, Placement(8, 4.4, 4.4)])
    assert not fills(SQUARE, [])
    assert not fills([], [])


def test_an_outline_has_its_corners_and_its_holes_and_no_other_point():
    tiles = solve(FRAME, range(14), Random(0))
    found = [{(round(x, 2), round(y, 2)) for x, y in ring} for ring in rings_of(tiles)]
    assert found == [set(ring) for ring in FRAME]
    assert [len(ring) for ring in rings_of(tiles)] == [4, 4]
    assert not fills([box(3, 3)], tiles)


def test_tiles_that_touch_at_a_corner_or_not_at_all_are_an_outline_too():
    tiles = [Placement(10, 3, 3), Placement(11, 4, 4), Placement(0, 7, 7, turn=20)]
    assert fills(rings_of(tiles), tiles)
    assert fills(rings_of(tiles), solve(rings_of(tiles), range(14), Random(0)))


def test_progress_counts_only_tiles_inside_and_each_place_once():
    rings, inside = [box(4, 2)], Placement(10, 3.5, 3.5)
    assert progress(rings, [inside, replace(inside, tile=11)]) == pytest.approx(1 / 8)
    assert progress(rings, [replace(inside, x=3.2)]) == 0
    assert has_overlap([inside, Placement(11, 4.3, 3.5)])
    assert not has_overlap([inside, Placement(11, 4.5, 3.5)])


def test_the_solver_goes_on_from_what_is_laid_or_says_that_it_cannot():
    begun = solve(SQUARE, ONE_TANGRAM, Random(0))[:3]
    finished = solve(SQUARE, ONE_TANGRAM, Random(1), begun)
    assert finished[:3] == begun
    assert fills(SQUARE, finished)
    assert solve(SQUARE, ONE_TANGRAM, Random(0), [Placement(10, 3.5, 3.5)]) is None
    assert solve(SQUARE, ONE_TANGRAM, Random(0), budget=6) is None
    assert solve(SQUARE, ONE_TANGRAM[1:], Random(0)) is None


def test_the_solver_fills_every_outline_of_one_tangram():
    small = [puzzle for puzzle in book() if len(puzzle.pieces) <= len(ONE_TANGRAM)]
    found = [(p, solve(p.rings, p.pieces, Random(0)) or ()) for p in small]
    assert len(found) > 50
    assert [puzzle.id for puzzle, tiles in found if not fills(puzzle.rings, tiles)] == []
