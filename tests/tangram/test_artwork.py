import json
import math
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tiletable.refusal import Malformed, TooLarge
from tiletable.show_and_tile import Artwork, Placement
from tiletable.tangram.tiles import COLOURS, SEAM_COLOURS, corners

PICTURE = Artwork(("blue", "red"), (Placement(0, 5, 5), Placement(12, 2.5, 3, 45, True)))


def rounded(points):
    return [(round(x, 6), round(y, 6)) for x, y in points]


def with_tile(**changes):
    tile = {"tile": 0, "x": 5, "y": 5, "turn": 0, "flipped": False}
    return json.dumps({"colours": ["blue", "red"], "tiles": [tile | changes]})


def test_a_tile_is_mirrored_then_turned_clockwise_then_set_on_its_centroid():
    assert rounded(corners(Placement(12, 5, 5))) == [(4, 4.5), (5, 4.5), (6, 5.5), (5, 5.5)]
    assert rounded(corners(Placement(12, 5, 5, 90, True))) == [
        (5.5, 6),
        (5.5, 5),
        (4.5, 4),
        (4.5, 5),
    ]


def test_the_tiles_are_two_tangrams():
    def area(points):
        edges = zip(points, points[1:] + points[:1], strict=True)
        return sum(a[0] * b[1] - a[1] * b[0] for a, b in edges) / 2

    areas = [area(corners(Placement(tile, 5, 5))) for tile in range(14)]
    assert areas == pytest.approx([2] * 4 + [1] * 2 + [0.5] * 4 + [1] * 4)


def test_json_has_the_public_shape():
    assert json.loads(PICTURE.to_json()) == PICTURE.to_dict()
    assert PICTURE.to_dict()["colours"] == ["blue", "red"]
    assert PICTURE.to_dict()["tiles"][1] == {
        "tile": 12,
        "x": 2.5,
        "y": 3,
        "turn": 45,
        "flipped": True,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_artwork_reads_back(encoding):
    assert Artwork.from_json(PICTURE.to_json().encode(encoding)) == PICTURE


def test_svg_stacks_the_tiles_from_the_bottom_in_their_colours():
    polygons = ElementTree.fromstring(PICTURE.to_svg()).findall(".//{*}polygon")
    assert [polygon.get("fill") for polygon in polygons] == [COLOURS["blue"], COLOURS["red"]]
    assert [polygon.get("stroke") for polygon in polygons] == [
        SEAM_COLOURS["blue"],
        SEAM_COLOURS["red"],
    ]
    assert polygons[0].get("points") == "4.333,4.333 6.333,4.333 4.333,6.333"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "not JSON"),
        ('{"tiles": [],}', "trailing comma"),
        (b"\x89PNG\r\n", "not JSON"),
        ("\ud800", "not JSON"),
        ('{"notes": ' + "[" * 50_000, "not JSON"),
        ("[]", "Expected `object`"),
        ('{"colours": ["blue", "red"]}', "tiles"),
        ('{"colours": ["blue", "pink"], "tiles": []}', "pink"),
        ('{"colours": ["red", "red"], "tiles": []}', "two different colours"),
        (with_tile(tile=14), r"tiles\[0\].tile"),
        (with_tile(x=10.1), r"tiles\[0\].x"),
        (with_tile(turn=math.nan), "not JSON"),
        (Artwork(PICTURE.colours, PICTURE.tiles * 2).to_json(), "Tile 0 is on the mat 2 times"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(source, cause):
    with pytest.raises(Malformed, match=cause):
        Artwork.from_json(source)


def test_a_huge_file_is_refused_unread():
    with pytest.raises(TooLarge):
        Artwork.from_json(PICTURE.to_json() + " " * 100_000)


def test_building_a_picture_imports_nothing_heavy():
    script = (
        "import sys; from tiletable import show_and_tile; show_and_tile.build('cat').to_svg();"
        "print({'numpy', 'aiohttp', 'PIL', 'simplemma'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
