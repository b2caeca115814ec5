"""How a picture came about, kept short enough to replay."""

from msgspec import Struct

from tiletable.tangram.tiles import Placement

MAX_STROKES = 48


class Removal(Struct, frozen=True):
    remove: int


class Layout(Struct, frozen=True):
    tiles: tuple[Placement, ...]


Stroke = Placement | Removal | Layout


def mat_after(tiles: tuple[Placement, ...], stroke: Stroke) -> tuple[Placement, ...]:
    if isinstance(stroke, Placement):
        return (*[other for other in tiles if other.tile != stroke.tile], stroke)
    if isinstance(stroke, Removal):
        return tuple(other for other in tiles if other.tile != stroke.remove)
    return stroke.tiles


def history_after(history: tuple[Stroke, ...], stroke: Stroke) -> tuple[Stroke, ...]:
    """Fiddling with one tile counts once, and a long history forgets how it began."""
    last = history[-1] if history else None
    if isinstance(last, Placement) and isinstance(stroke, Placement) and last.tile == stroke.tile:
        return (*history[:-1], stroke)
    if len(history) < MAX_STROKES:
        return (*history, stroke)
    half = MAX_STROKES // 2
    tiles: tuple[Placement, ...] = ()
    for early in history[:half]:
        tiles = mat_after(tiles, early)
    return (Layout(tiles), *history[half:], stroke)
