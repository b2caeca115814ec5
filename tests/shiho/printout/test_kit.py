from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from tests.paper.reading import Kit
from tiletable.shiho.printout import KitOrder, make_kit
from tiletable.shiho.printout.illustrations import ELEMENTS

BOARD, TILES = 3, 4


def make(**order):
    return Kit(make_kit(KitOrder(**order)).content)


def test_there_are_63_opaque_tiles_of_one_size_with_shared_cuts():
    kit = make(paper="letter")
    shapes = kit.shapes(TILES)
    tiles = [shape for shape in shapes if shape.size == (24, 24)]
    dots = [shape.centre for shape in shapes if shape.size == (3.3, 3.3)]
    kinds = Counter(
        (tile.fill, sum(np.abs(dot - tile.centre).max() < 12 for dot in dots)) for tile in tiles
    )
    assert kinds == {(element.colour, count): 3 for element in ELEMENTS for count in (1, 2, 3)}
    assert len(tiles) == 63
    assert all(tile.opaque for tile in tiles)
    assert np.diff(kit.cuts(TILES, 0)) == pytest.approx([24] * 7, abs=0.02)
    assert np.diff(kit.cuts(TILES, 1)) == pytest.approx([24] * 9, abs=0.02)


def test_symbols_tell_the_elements_apart_in_black_and_white():
    kit = make(bw=True)
    dark, top = kit.pixels(TILES)[:, :, 0] < 128, round(2 * kit.cuts(TILES, 1)[0])
    lefts = [round(2 * x) for x in kit.cuts(TILES, 0)[:-1]]
    symbols = [dark[top + 4 : top + 33, left + 4 : left + 44] for left in lefts]
    assert len(symbols) == 7
    for one, other in combinations(symbols, 2):
        assert (one ^ other).sum() > 0.3 * (one | other).sum()


@pytest.mark.parametrize("size", range(3, 8))
def test_a_board_has_its_squares_and_each_takes_a_tile(size):
    kit = make(size=size)
    outlines = [shape for shape in kit.shapes(BOARD) if len(shape.points) == 4 and not shape.fill]
    (((width, height), count),) = Counter(shape.size for shape in outlines).items()
    assert count == size * size
    assert width == height >= 26


def test_the_rules_show_four_lines_that_win_and_the_t_that_does_not():
    assert "Wins Wins Wins Wins Does not win" in make().text(2)
