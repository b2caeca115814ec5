"""Every outline of the book, checked from its corners and without the judge."""

import math
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from tiletable.challenge.outlines.book import book, find
from tiletable.challenge.outlines.puzzle import BOTH_TANGRAMS, GRADES, ONE_TANGRAM
from tiletable.paper import LANGUAGES
from tiletable.tangram.tiles import corners

# Placements are rounded to a thousandth of a unit.
ROUNDING = 0.005
CAT = {"en": "Cat", "de": "Katze", "es": "Gato", "fr": "Chat"}
each_puzzle = pytest.mark.parametrize("puzzle", book(), ids=lambda puzzle: puzzle.id)


def tagged(tag):
    return [puzzle for puzzle in book() if tag in puzzle.tags]


def closed(ring):
    return list(pairwise([*ring, ring[0]]))


def signed_area(ring):
    return sum(x * v - u * y for (x, y), (u, v) in closed(ring)) / 2


def directed(ring, sign):
    return ring if signed_area(ring) * sign > 0 else ring[::-1]


def cut_edges(rings):
    """Each ring's directed edges, cut wherever a corner of any ring lies on them."""
    points = []
    for point in (complex(*point) for ring in rings for point in ring):
        if all(abs(point - other) > ROUNDING for other in points):
            points.append(point)

    def cut(start, end):
        length = abs(end - start)
        along = {point: (point - start) * length / (end - start) for point in points}
        on = [p for p, z in along.items() if abs(z - min(max(z.real, 0), length)) <= ROUNDING]
        return pairwise(sorted(on, key=lambda point: along[point].real))

    return [[e for a, b in closed(ring) for e in cut(complex(*a), complex(*b))] for ring in rings]


def edges_of(tiles, rings):
    """The edges of each tile, and those of the outline, which run the other way round."""
    outer, *holes = sorted(rings, key=lambda ring: -abs(signed_area(ring)))
    borders = [directed(outer, -1), *(directed(hole, 1) for hole in holes)]
    edges = cut_edges([*(directed(corners(tile), 1) for tile in tiles), *borders])
    return edges[: len(tiles)], [edge for border in edges[len(tiles) :] for edge in border]


def is_exact_cover(tiles, rings):
    """If every edge is met by one that runs against it, each point inside is covered once."""
    of_tiles, border = edges_of(tiles, rings)
    edges = Counter([*border, *(edge for tile in of_tiles for edge in tile)])
    return all(edges[end, start] == count for (start, end), count in edges.items())


@cache
def seams(outline_id):
    """The length along which each two tiles touch."""
    puzzle = find(outline_id)
    of_tiles, _ = edges_of(puzzle.solution, puzzle.rings)
    return {
        (one, other): sum(abs(b - a) for a, b in of_tiles[one] if (b, a) in of_tiles[other])
        for one, other in combinations(range(len(of_tiles)), 2)
    }


def are_congruent(one, other):
    first, second = (
        sorted(math.dist(*pair) for pair in combinations([p for r in each.rings for p in r], 2))
        for each in (one, other)
    )
    return len(first) == len(second) and np.allclose(first, second, atol=2 * ROUNDING)


@each_puzzle
def test_the_tiles_of_its_tray_cover_it_exactly(puzzle):
    assert sorted(tile.tile for tile in puzzle.solution) == sorted(set(puzzle.pieces))
    assert puzzle.pieces == BOTH_TANGRAMS or set(puzzle.pieces) <= set(ONE_TANGRAM)
    assert is_exact_cover(puzzle.solution, puzzle.rings)


def test_the_check_sees_a_gap_an_overlap_and_a_tile_that_is_a_hair_off():
    square = find("square-7")
    first, *rest = square.solution
    nudged = replace(first, x=first.x + 0.02)
    for tiles in (rest, [first, first, *rest], [nudged, *rest]):
        assert not is_exact_cover(tiles, square.rings)


@each_puzzle
def test_it_is_one_piece_in_the_middle_of_the_mat_with_no_sliver(puzzle):
    joined = {0}
    for _ in puzzle.solution:
        touching = (pair for pair, length in seams(puzzle.id).items() if length > 0.25)
        joined = joined.union(*(pair for pair in touching if joined & {*pair}))
    assert len(joined) == len(puzzle.solution)
    area = shapely.Polygon(puzzle.rings[0], puzzle.rings[1:])
    assert area.is_valid
    assert shapely.minimum_clearance(area) > 0.16
    left, top, right, bottom = area.bounds
    assert (left + right, top + bottom) == pytest.approx((10, 10), abs=ROUNDING)
    assert min(left, top) > 0.99
    assert {tile.turn % 45 for tile in puzzle.solution} == {0}


@each_puzzle
def test_each_tile_can_snap_to_a_corner_of_the_outline_or_of_an_earlier_tile(puzzle):
    anchors = [point for ring in puzzle.rings for point in ring]
    waiting = [corners(tile) for tile in puzzle.solution]
    for tile in waiting * len(waiting):
        if tile in waiting and any(math.dist(p, q) < ROUNDING for p in tile for q in anchors):
            waiting.remove(tile)
            anchors += tile
    assert waiting == []


def test_the_book_rises_with_the_length_of_the_hidden_seams_which_sets_the_grade():
    lengths = [round(sum(seams(puzzle.id).values()), 1) for puzzle in book()]
    assert lengths == sorted(lengths)
    grades = [GRADES[(length >= 7.5) + (length >= 10.5)] for length in lengths]
    assert [puzzle.grade for puzzle in book()] == grades
    assert min(map(grades.count, GRADES)) >= 30


def test_most_take_one_tangram_and_some_take_both_or_a_few_tiles():
    sizes = Counter(len(puzzle.pieces) for puzzle in book())
    assert len(book()) >= 110
    assert sizes[7] > len(book()) / 2
    assert sizes[14] >= 20
    assert sum(sizes[count] for count in range(2, 6)) >= 12


def test_no_two_are_congruent_but_the_squares_that_differ_by_their_tiles():
    twins = {p.id for pair in combinations(book(), 2) if are_congruent(*pair) for p in pair}
    assert twins == {"square-2", "square-4", "square-5"}


def test_there_is_a_square_of_2_3_4_5_and_7_tiles():
    assert [len(square.pieces) for square in tagged("squares")] == [2, 3, 4, 5, 7]
    for square in tagged("squares"):
        (ring,) = square.rings
        side = math.sqrt(abs(signed_area(ring)))
        assert [math.dist(*edge) for edge in closed(ring)] == pytest.approx([side] * 4, abs=0.01)


def test_all_13_convex_figures_of_one_tangram_are_tagged():
    def is_convex(puzzle):
        hull = shapely.Polygon(puzzle.rings[0]).convex_hull
        return hull.area == pytest.approx(8, abs=0.02)

    convex = [puzzle for puzzle in book() if puzzle.pieces == ONE_TANGRAM and is_convex(puzzle)]
    assert convex == tagged("convex")
    assert Counter(len(puzzle.rings[0]) for puzzle in convex) == {3: 1, 4: 6, 5: 2, 6: 4}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_a_name_of_its_own_in_each_language(language):
    assert len({puzzle.name for puzzle in book(language)}) == len(book())
    assert find("cat", language).name == CAT[language]


def test_the_ids_that_links_and_kept_progress_use_stay():
    listed = Path(__file__).with_name("ids.txt").read_text(encoding="utf-8").split()
    assert sorted(puzzle.id for puzzle in book()) == listed
