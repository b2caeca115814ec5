"""Tiles on paper. Whatever is printed for real tiles has this one scale."""

import math
from collections.abc import Sequence

from tiletable.paper.document import INK, WHITE, Box, Document, Point
from tiletable.tangram.tiles import Placement, corners

# In millimetres: the side of one tangram as a square, and one unit of the mat.
TANGRAM = 82.0
UNIT = TANGRAM / math.sqrt(8)

_QUARTER = math.sqrt(2) / 2

# One tangram as a square: each tile, its centroid in quarters of the side, and its turn.
SQUARE = tuple(
    Placement(tile, x * _QUARTER, y * _QUARTER, turn)
    for tile, x, y, turn in (
        (0, 2, 2 / 3, 225),
        (1, 2 / 3, 2, 135),
        (4, 10 / 3, 10 / 3, 180),
        (6, 11 / 3, 1, 315),
        (7, 2, 8 / 3, 45),
        (10, 3, 2, 45),
        (12, 1.5, 3.5, 315),
    )
)


def fit_tiles(tiles: Sequence[Placement], box: Box) -> list[list[Point]]:
    """The tiles' corners, as large as they can be in the middle of the box."""
    shapes = [corners(placement) for placement in tiles]
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    scale = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)))
    left = box.centre[0] - scale * (min(xs) + max(xs)) / 2
    top = box.centre[1] - scale * (min(ys) + max(ys)) / 2
    return [[(left + scale * x, top + scale * y) for x, y in shape] for shape in shapes]


def draw_tile(doc: Document, shape: list[Point], colour: str, seam: str, width: float) -> None:
    if doc.bw:
        doc.polygon(shape, WHITE, INK, 0.25)
    else:
        doc.polygon(shape, colour, seam, width)
