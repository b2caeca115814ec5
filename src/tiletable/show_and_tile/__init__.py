"""Show & Tile: picture a word with tangram tiles, and guess the others' pictures."""

from importlib import import_module
from typing import TYPE_CHECKING

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import Placement
from tiletable.words.deck import Word, deck

if TYPE_CHECKING:
    from tiletable.tangram.designs import build
    from tiletable.words.matching import matches

__all__ = ["Artwork", "Placement", "Word", "build", "deck", "matches"]

_LOADED_ON_USE = {"build": "tiletable.tangram.designs", "matches": "tiletable.words.matching"}


def __getattr__(name: str) -> object:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LOADED_ON_USE[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
