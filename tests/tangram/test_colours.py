"""Both sides of every set can be told apart, and from the mat, by every kind of colour vision."""

import numpy as np
import pytest

from tiletable.tangram.tiles import COLOUR_PAIRS, COLOURS, MAT_COLOUR, SEAM_COLOURS

# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
RGB_TO_XYZ = np.array([[0.412, 0.358, 0.180], [0.213, 0.715, 0.072], [0.019, 0.119, 0.950]])


def seen(colour, vision):
    """The colour in CIELAB, as this kind of eye sees it."""
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = RGB_TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def told_apart(one, other, vision):
    difference = seen(one, vision) - seen(other, vision)
    return abs(difference[0]) >= 8 and np.linalg.norm(difference) >= 30


@pytest.mark.parametrize("vision", VISIONS)
def test_the_sides_of_every_set_differ_in_lightness_and_colour(vision):
    alike = [pair for pair in COLOUR_PAIRS if not told_apart(*map(COLOURS.get, pair), vision)]
    assert alike == []


@pytest.mark.parametrize("vision", VISIONS)
def test_every_colour_stands_out_on_the_mat(vision):
    assert [name for name in COLOURS if not told_apart(COLOURS[name], MAT_COLOUR, vision)] == []


@pytest.mark.parametrize("vision", VISIONS)
def test_a_seam_is_lighter_than_its_tile(vision):
    for name, colour in COLOURS.items():
        assert seen(SEAM_COLOURS[name], vision)[0] - seen(colour, vision)[0] >= 12, name


def test_the_simulation_confuses_an_ordinary_red_and_green():
    assert told_apart("#d62728", "#2ca02c", "typical")
    assert not told_apart("#d62728", "#2ca02c", "deutan")
