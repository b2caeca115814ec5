"""An outline to fill: its edges, the tiles that it allows, and one way to lay them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import doc
from tiletable.tangram.tiles import SHAPES, TILE_COUNT, TILE_SHAPES, Placement, Point

# The borders of an area and of its holes. A point inside an odd number of them is in the area.
Rings = list[list[Point]]
Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")

ONE_TANGRAM = (0, 1, 4, 6, 7, 10, 12)
BOTH_TANGRAMS = tuple(range(TILE_COUNT))


class Outline(Struct, frozen=True):
    """What a solver may know of a puzzle."""

    id: Annotated[str | None, doc("Null for an outline that is not in the book.")]
    name: str
    grade: Grade | None
    tags: Annotated[tuple[str, ...], doc("Its topics in the book, such as `convex`.")]
    pieces: Annotated[tuple[int, ...], doc("The numbers of the tiles in the tray.")]
    rings: Annotated[Rings, doc("Its edges on the mat, filled by the even-odd rule.")]


class Puzzle(Outline, frozen=True):
    """An outline with one of its solutions."""

    solution: tuple[Placement, ...]

    def unsolved(self) -> Outline:
        return Outline(self.id, self.name, self.grade, self.tags, self.pieces, self.rings)


def tile_numbers(shapes: Iterable[str]) -> list[int]:
    """The lowest unused number for each shape, so that one tangram is always `ONE_TANGRAM`."""
    unused = {shape: [n for n in BOTH_TANGRAMS if TILE_SHAPES[n] == shape] for shape in SHAPES}
    return [unused[shape].pop(0) for shape in shapes]


def renumbered(tiles: tuple[Placement, ...]) -> tuple[Placement, ...]:
    numbers = tile_numbers(TILE_SHAPES[placement.tile] for placement in tiles)
    return tuple(replace(p, tile=number) for p, number in zip(tiles, numbers, strict=True))
