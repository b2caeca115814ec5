"""The 14 tiles: their shapes, their colours, and where their corners fall on the mat."""

import json
import math
from collections.abc import Sequence
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

Point = tuple[float, float]

MAT_SIZE = 10


def centroid(points: Sequence[Point]) -> Point:
    """The centre of a triangle or a parallelogram, which is the mean of its corners."""
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _centred(points: Sequence[Point]) -> tuple[Point, ...]:
    middle_x, middle_y = centroid(points)
    return tuple((x - middle_x, y - middle_y) for x, y in points)


# The browser draws from the same file.
_SET = json.loads(files("tiletable").joinpath("tangram/web/tiles.json").read_bytes())

SHAPES: dict[str, tuple[Point, ...]] = {
    name: _centred(points) for name, points in _SET["shapes"].items()
}
TILE_SHAPES: tuple[str, ...] = tuple(_SET["tiles"])
TILE_COUNT = len(TILE_SHAPES)
COLOURS: dict[str, str] = _SET["colours"]
COLOUR_PAIRS: tuple[tuple[str, str], ...] = tuple((front, back) for front, back in _SET["pairs"])
# Each tile is outlined in a pale shade of its colour, like the cut edge of cardboard.
SEAM_COLOURS: dict[str, str] = _SET["seam"]["colours"]
SEAM_WIDTH: float = _SET["seam"]["width"]
MAT_COLOUR: str = _SET["mat"]
EDGE_COLOUR: str = _SET["edge"]

TileNumber = Annotated[int, Meta(ge=0, lt=TILE_COUNT)]
Coordinate = Annotated[float, Meta(ge=0, le=MAT_SIZE)]
Degrees = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Placement(Struct, frozen=True):
    """A tile on the mat: mirrored if `flipped`, turned clockwise, its centroid on (x, y)."""

    tile: TileNumber
    x: Coordinate
    y: Coordinate
    turn: Degrees = 0
    flipped: bool = False


def corners(placement: Placement) -> list[Point]:
    """The tile's corners on the mat, in order around it."""
    angle = math.radians(placement.turn)
    cos, sin = math.cos(angle), math.sin(angle)
    mirror = -1 if placement.flipped else 1
    return [
        (placement.x + mirror * x * cos - y * sin, placement.y + mirror * x * sin + y * cos)
        for x, y in SHAPES[TILE_SHAPES[placement.tile]]
    ]
