"""Finds a way to fill an outline, from the outline alone.

Whatever fills a convex corner has a tile's corner there, with an edge along the outline's. So the
search takes the sharpest corner of what is left, and tries each such tile.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from tiletable.challenge.outlines.geometry import (
    HAIRLINE,
    area_of,
    has_overlap,
    offset,
    polygons,
)
from tiletable.challenge.outlines.puzzle import Rings
from tiletable.tangram.tiles import MAT_SIZE, SHAPES, TILE_SHAPES, Placement

# Tiles tried before giving up, which takes about a second.
BUDGET = 10_000

_TOLERANCE = 3 * HAIRLINE
_DEGREES = 2
# What the edges of tiles can add up to.
_LENGTHS = [a + b * math.sqrt(2) for a in range(15) for b in range(11)]


class _Corner(NamedTuple):
    angle: float
    point: complex
    # To the next corner, with the inside at positive angles from it.
    edge: complex


def _corners(points: Sequence[complex]) -> list[_Corner]:
    neighbours = zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
    return [
        _Corner(math.degrees(cmath.phase((before - at) / (after - at))) % 360, at, after - at)
        for before, at, after in neighbours
    ]


def _ways(shape: str) -> list[tuple[bool, _Corner]]:
    """Each corner that differs from the others, and whether it is the flipped tile's."""
    points = [complex(x, y) for x, y in SHAPES[shape]]
    mirrored = [-point.conjugate() for point in reversed(points)]
    sides = [(True, c) for c in _corners(mirrored)] + [(False, c) for c in _corners(points)]
    return list({(round(c.angle), round(abs(c.edge), 2)): (f, c) for f, c in sides}.values())


_WAYS = {shape: _ways(shape) for shape in SHAPES}
_AREAS = {shape: shapely.Polygon(points).area for shape, points in SHAPES.items()}


def solve(
    rings: Rings,
    pieces: Sequence[int],
    rng: Random,
    placed: Sequence[Placement] = (),
    budget: int = BUDGET,
) -> tuple[Placement, ...] | None:
    """`placed` and more of the `pieces` that fill the outline, or None if none were found."""
    area = area_of(rings)
    if has_overlap(placed) or not all(_fits(area, tile) for tile in placed):
        return None
    used = {placement.tile for placement in placed}
    tries = iter(range(budget))
    rest = _search(_without(area, placed), [p for p in pieces if p not in used], rng, tries)
    return None if rest is None else (*placed, *rest)


def _search(
    area: BaseGeometry, pieces: list[int], rng: Random, tries: Iterator[int]
) -> list[Placement] | None:
    if area.is_empty:
        return []
    parts = shapely.get_parts(shapely.orient_polygons(area))
    rings = [
        _corners([complex(x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist()])
        for ring in shapely.get_rings(parts)
    ]
    if not all(map(_has_possible_edges, rings)):
        return None
    corners = (corner for ring in rings for corner in ring)
    sharpest = min(corners, key=lambda c: (round(c.angle / 15), abs(c.edge)))
    for placement in _candidates(sharpest, pieces, rng):
        if next(tries, None) is None:
            return None
        if _fits(area, placement):
            others = [piece for piece in pieces if piece != placement.tile]
            rest = _search(_without(area, [placement]), others, rng, tries)
            if rest is not None:
                return [placement, *rest]
    return None


def _has_possible_edges(ring: list[_Corner]) -> bool:
    """An edge between two convex corners is made of whole edges of tiles."""
    return all(
        any(abs(abs(corner.edge) - length) < _TOLERANCE for length in _LENGTHS)
        for corner, following in zip(ring, [*ring[1:], ring[0]], strict=True)
        if max(corner.angle, following.angle) < 180 - _DEGREES
    )


def _candidates(corner: _Corner, pieces: list[int], rng: Random) -> list[Placement]:
    """Large tiles first, since they are the ones that find no room later."""
    found = []
    for shape, tile in {TILE_SHAPES[tile]: tile for tile in reversed(pieces)}.items():
        for flipped, own in _WAYS[shape]:
            turn = round(math.degrees(cmath.phase(corner.edge / own.edge))) % 360
            centre = corner.point - own.point * cmath.rect(1, math.radians(turn))
            x, y = round(centre.real, 3), round(centre.imag, 3)
            if own.angle < corner.angle + _DEGREES and 0 <= min(x, y) <= max(x, y) <= MAT_SIZE:
                found.append(Placement(tile, x, y, turn, flipped))
    return sorted(found, key=lambda p: (-round(_AREAS[TILE_SHAPES[p.tile]], 1), rng.random()))


def _fits(area: BaseGeometry, placement: Placement) -> bool:
    return bool(area.covers(offset(polygons([placement])[0], -_TOLERANCE)))


def _without(area: BaseGeometry, tiles: Sequence[Placement]) -> BaseGeometry:
    """Shrinking and growing again drops the slivers that rounding leaves."""
    rest = area.difference(shapely.union_all(polygons(tiles)))
    return offset(offset(rest, -_TOLERANCE), _TOLERANCE).simplify(_TOLERANCE)
