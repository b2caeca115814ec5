from random import Random

import pytest

from tiletable.tangram.designs import lay_out
from tiletable.tangram.designs.notation import read_designs, read_parts
from tiletable.tangram.tiles import corners

PARTS = read_parts("# A comment\nFlag: Q0,0se s1,0se")


def design(steps, colours="br"):
    [only] = read_designs(f"thing ({colours}): {steps}", PARTS)
    return only


def outlines(steps):
    """The corners of each tile, measured from the first corner of the first."""
    pieces = design(steps).pieces
    moved = [piece.moved(-pieces[0].points[0]).points for piece in pieces]
    return [{(round(p.real, 2), round(p.imag, 2)) for p in points} for points in moved]


@pytest.mark.parametrize(
    ("steps", "last_tile"),
    [
        ("L0,0se", {(0, 0), (2, 0), (0, 2)}),
        ("M0,0s", {(0, 0), (-1, 1), (1, 1)}),
        ("S0,0se+90", {(0, 0), (0, 1), (-1, 0)}),
        ("S0,0se @+90", {(0, 0), (0, 1), (-1, 0)}),
        ("R0,0e/se", {(0, 0), (1, 0), (2, 1), (1, 1)}),
        ("R0,0s", {(0, 0), (0.45, 0.89), (0, 2.24), (-0.45, 1.34)}),
        ("Q0,0se S1,0e/se", {(1, 0), (2, 0), (2, 1)}),
        ("S1,0se|", {(-2, 0), (-3, 0), (-2, 1)}),
        ("S1,0sex2", {(-2, 0), (-3, 0), (-2, -1)}),
        ("S0,0sex3:2,0", {(4, 0), (5, 0), (4, 1)}),
        ("Flag0,0w", {(0, 1), (0, 2), (-1, 1)}),
    ],
)
def test_a_step_puts_a_tile_where_it_says(steps, last_tile):
    assert outlines(steps)[-1] == last_tile


def test_corners_that_nearly_meet_are_joined():
    assert (1.41, 0) in outlines("M0,0se Q1.4,0se")[1]
    assert (1.5, 0) in outlines("M0,0se Q1.5,0se")[1]


def test_lower_case_swaps_the_colours_of_a_part():
    assert [p.accent for p in design("Flag0,0 flag3,0").pieces] == [False, True, True, False]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("Q0,0 Flag2,0|", "1 square too many"),
        ("R0,0e/se R3,0e/ne", "lean the same way"),
        ("R0,0e/se r3,0e/se", "lean the same way"),
        ("L0,0 L11,0", "larger than the mat"),
        ("L0,0e/s", "no such tip"),
        ("Q0,0e/se", "no such tip"),
        ("Tower0,0", "cannot read 'Tower0,0'"),
        ("L0", "cannot read 'L0'"),
        ("", "no tiles"),
    ],
)
def test_what_real_tiles_cannot_make_is_refused(steps, cause):
    with pytest.raises(ValueError, match=f"thing.*{cause}"):
        design(steps)


@pytest.mark.parametrize("colours", [("blue", "red"), ("red", "blue")])
def test_lettering_is_never_mirrored(colours):
    for seed in range(8):
        artwork = lay_out(design("R0,0e/se Q4,0se", "br!"), colours, Random(seed))
        rhombus, square = sorted(artwork.tiles, key=lambda placement: -placement.tile)
        assert rhombus.x < square.x
        assert min(corners(rhombus))[1] < rhombus.y
