"""A builder's mat: its tiles, how they came there, and what an edit does to it."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.json import schema_components
from msgspec.structs import replace

from tiletable.tangram.artwork import check_tiles
from tiletable.tangram.play.actions import Arrange, Place, Remove
from tiletable.tangram.play.events import Arranged, MatEvent, Placed, Removed
from tiletable.tangram.tiles import Placement

MAX_HISTORY = 48


class Removal(Struct, frozen=True):
    remove: int


class Layout(Struct, frozen=True):
    tiles: tuple[Placement, ...]


# One step in the history of a picture.
Edit = Placement | Removal | Layout

# msgspec cannot describe a union of untagged structs, so their schemas are joined here.
_, _EDITS = schema_components([Placement, Removal, Layout])
_EDITS["Layout"]["properties"]["tiles"]["items"] = _EDITS["Placement"]
# The annotation of a history in a view or a record.
History = Annotated[
    Sequence[Annotated[Any, Meta(extra_json_schema={"anyOf": list(_EDITS.values())})]],
    Meta(description="How the picture was built, for a replay."),
]


class Mat(Struct, frozen=True, kw_only=True):
    """A game's picture is a subclass."""

    tiles: tuple[Placement, ...] = ()
    history: tuple[Edit, ...] = ()

    def decide(self, seat: int, action: Place | Remove | Arrange) -> list[MatEvent]:
        if isinstance(action, Place):
            return [Placed(seat, action.placement)]
        if isinstance(action, Remove):
            on_mat = any(placed.tile == action.tile for placed in self.tiles)
            return [Removed(seat, action.tile)] if on_mat else []
        check_tiles(action.tiles)
        return [Arranged(seat, action.tiles)]

    def after(self, event: MatEvent) -> Self:
        edit = _edit_of(event)
        tiles, history = _tiles_after(self.tiles, edit), _history_after(self.history, edit)
        return replace(self, tiles=tiles, history=history)


def _edit_of(event: MatEvent) -> Edit:
    if isinstance(event, Placed):
        return event.placement
    return Removal(event.tile) if isinstance(event, Removed) else Layout(event.tiles)


def _tiles_after(tiles: tuple[Placement, ...], edit: Edit) -> tuple[Placement, ...]:
    if isinstance(edit, Placement):
        return (*[other for other in tiles if other.tile != edit.tile], edit)
    if isinstance(edit, Removal):
        return tuple(other for other in tiles if other.tile != edit.remove)
    return edit.tiles


def _history_after(history: tuple[Edit, ...], edit: Edit) -> tuple[Edit, ...]:
    """Consecutive moves of one tile count once. A full history has its older half merged."""
    last = history[-1] if history else None
    if isinstance(last, Placement) and isinstance(edit, Placement) and last.tile == edit.tile:
        return (*history[:-1], edit)
    if len(history) < MAX_HISTORY:
        return (*history, edit)
    half = MAX_HISTORY // 2
    return (Layout(reduce(_tiles_after, history[:half], ())), *history[half:], edit)
