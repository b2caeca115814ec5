"""Show & Tile: picture a word with tangram tiles, and guess the others' pictures."""

from importlib import import_module
from typing import TYPE_CHECKING

from tiletable.show_and_tile.artwork import Artwork
from tiletable.show_and_tile.cards import Word, deck
from tiletable.show_and_tile.tiles import Placement

if TYPE_CHECKING:
    from tiletable.show_and_tile.designs import build
    from tiletable.show_and_tile.matching import matches

__all__ = ["Artwork", "Placement", "Word", "build", "deck", "matches"]

_LOADED_ON_USE = {"build": "designs", "matches": "matching"}


def __getattr__(name: str) -> object:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
