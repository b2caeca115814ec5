"""A tile in a design: a polygon that can be moved about before it gets a number and a side."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tiletable.tangram.tiles import SHAPES, Placement

# Tiles that share an edge overlap by a rounding error; that is not stacking.
_OVERLAP_TOLERANCE = 0.02


@dataclass(frozen=True)
class Piece:
    """Points are complex numbers, y downward. A rhombus starts at a sharp corner's short side."""

    shape: str
    points: tuple[complex, ...]
    accent: bool
    # A rhombus of which only the two tips matter, so that it can show either colour.
    either_side: bool = False

    @property
    def centre(self) -> complex:
        return sum(self.points) / len(self.points)

    @property
    def must_flip(self) -> bool | None:
        """Which side a rhombus lies on. The other shapes look the same from both sides."""
        if self.shape != "rhombus":
            return None
        tip, short, _, long = self.points
        return ((long - tip) / (short - tip)).imag < 0

    def moved(self, by: complex) -> "Piece":
        return replace(self, points=tuple(point + by for point in self.points))

    def turned(self, degrees: float) -> "Piece":
        """Turned clockwise about the origin."""
        turn = cmath.rect(1, math.radians(degrees))
        return replace(self, points=tuple(point * turn for point in self.points))

    def mirrored(self) -> "Piece":
        """Mirrored left to right about x = 0."""
        return replace(self, points=tuple(-point.conjugate() for point in self.points))

    def turned_over(self) -> "Piece":
        """A rhombus on its other side, with its tips where they were."""
        tip, axis = self.points[0], self.points[2] - self.points[0]
        return replace(
            self, points=tuple(tip + axis * ((p - tip) / axis).conjugate() for p in self.points)
        )

    def overlaps(self, other: "Piece") -> bool:
        """Convex shapes overlap unless one of their edges separates them."""
        for edge in (*self._edges(), *other._edges()):
            mine = [(point / edge).imag for point in self.points]
            theirs = [(point / edge).imag for point in other.points]
            if min(max(mine) - min(theirs), max(theirs) - min(mine)) < _OVERLAP_TOLERANCE:
                return False
        return True

    def placement(self, tile: int, flipped: bool) -> Placement:
        # The first point is a right angle, or either tip of a rhombus, as in SHAPES.
        x, y = SHAPES[self.shape][0]
        turn = cmath.phase((self.points[0] - self.centre) / complex(-x if flipped else x, y))
        return Placement(
            tile,
            round(self.centre.real, 3),
            round(self.centre.imag, 3),
            round(math.degrees(turn), 1) % 360,
            flipped,
        )

    def _edges(self) -> Iterator[complex]:
        for start, end in zip(self.points, self.points[1:] + self.points[:1], strict=True):
            yield (end - start) / abs(end - start)
