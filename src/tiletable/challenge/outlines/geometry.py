"""The area that tiles cover, and whether other tiles fill it.

Shapely is slow to import, so what a server loads as it starts imports this only in functions.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tiletable.challenge.outlines.puzzle import Rings
from tiletable.tangram.tiles import Placement, Point, corners

# How far a tile may stick out or fall short. Less than 1.5 - √2, the nearest that lengths miss by.
SLACK = 0.08
# The widest gap or overlap between two tiles. A square that is turned by 15° overlaps by more.
SEAM = 0.1
# Above the rounding of a tile's coordinates, and below anything that an eye can see.
HAIRLINE = 0.01
_SMALLEST_TILE = 0.5
_ORIGIN = shapely.Point(0, 0)


def rings_of(tiles: Sequence[Placement]) -> Rings:
    """The outline of what the tiles cover, with a point at each corner and nowhere else."""
    grown = shapely.union_all([offset(tile, HAIRLINE) for tile in polygons(tiles)])
    parts = shapely.get_parts(offset(grown, -HAIRLINE).simplify(HAIRLINE))
    return [
        [(round(x, 3), round(y, 3)) for x, y in ring.coords[:-1]]
        for ring in shapely.get_rings(parts)
    ]


def fills(rings: Rings, tiles: Sequence[Placement]) -> bool:
    """Whether the tiles cover the outline and nothing else, with no overlap."""
    area, laid = area_of(rings), polygons(tiles)
    if not laid or abs(sum(tile.area for tile in laid) - area.area) > _SMALLEST_TILE / 2:
        return False
    covered = shapely.union_all(laid)
    return bool(
        area.buffer(SLACK).covers(covered)
        and covered.buffer(SEAM / 2).covers(area.buffer(SEAM / 2 - SLACK))
        and not has_overlap(tiles)
    )


def has_overlap(tiles: Sequence[Placement]) -> bool:
    pairs = combinations(map(corners, tiles), 2)
    return any(_penetration_depth(one, other) > SEAM for one, other in pairs)


def _penetration_depth(one: list[Point], other: list[Point]) -> float:
    """How far one tile must move to be clear of another, from their Minkowski difference."""
    differences = [(x - u, y - v) for x, y in one for u, v in other]
    hull = shapely.LineString(differences).convex_hull
    return hull.boundary.distance(_ORIGIN) if hull.contains(_ORIGIN) else 0


def progress(rings: Rings, tiles: Sequence[Placement]) -> float:
    """The share of the outline that is covered by tiles which lie wholly inside it."""
    area = area_of(rings)
    room = area.buffer(SLACK)
    inside = shapely.union_all([tile for tile in polygons(tiles) if room.covers(tile)])
    return min(1.0, inside.area / area.area) if area.area else 0.0


def area_of(rings: Rings) -> BaseGeometry:
    # Rounding can make a ring cross itself where two corners touch.
    parts = (shapely.make_valid(Polygon(ring), method="structure") for ring in rings)
    nothing: BaseGeometry = Polygon()
    return reduce(lambda area, part: area ^ part, parts, nothing)


def polygons(tiles: Sequence[Placement]) -> list[Polygon]:
    return [Polygon(corners(tile)) for tile in tiles]


def offset(area: BaseGeometry, distance: float) -> BaseGeometry:
    """Grown or shrunk, with its corners kept sharp."""
    return area.buffer(distance, join_style="mitre")
