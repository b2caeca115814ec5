"""Actions that any such game may list as its own."""

from typing import Annotated, Literal

from msgspec import Meta

from tiletable.game import Action, Signal
from tiletable.tangram.tiles import TILE_COUNT, Coordinate, Degrees, Placement, TileNumber

Seconds = Annotated[int, Meta(ge=1, le=3600)]


class Place(Action, tag="place", frozen=True):
    """Put a tile on top of the mat."""

    tile: TileNumber
    x: Coordinate
    y: Coordinate
    turn: Degrees = 0
    flipped: bool = False

    @property
    def placement(self) -> Placement:
        return Placement(self.tile, self.x, self.y, self.turn, self.flipped)


class Remove(Action, tag="remove", frozen=True):
    """Take a tile off the mat."""

    tile: TileNumber


class Arrange(Action, tag="arrange", frozen=True):
    """Replace the whole mat, from bottom to top."""

    tiles: Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)]


class Done(Action, tag="done", frozen=True):
    """Have finished this step."""


class Undone(Action, tag="undone", frozen=True):
    """Take `done` back."""


class Skip(Action, tag="skip", frozen=True):
    """The host ends the step without those who have not finished."""


class Approve(Action, tag="approve", frozen=True):
    """The host lets what is under review through, the hidden parts aside."""


class AddTime(Action, tag="add_time", frozen=True):
    """The host lengthens the running timer."""

    seconds: Seconds = 30


class End(Action, tag="end", frozen=True):
    """The host ends the game as it stands."""


class Drag(Signal, Place, tag="drag", frozen=True):
    """Where a tile is while a finger holds it, for the shared screen."""


class React(Signal, tag="react", frozen=True):
    """An emoji for every screen."""

    emoji: Literal["😂", "😍", "🤯", "👏", "🤔", "😭"]
