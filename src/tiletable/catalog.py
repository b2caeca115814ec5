"""The only place that names the games."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tiletable.game import Game

# Each game's package, by the game's name. It has `play.GAME`, and may have `cli.CLI`.
PACKAGES = {
    "show-and-tile": "tiletable.show_and_tile",
    "telephone": "tiletable.telephone",
    "challenge": "tiletable.challenge",
    "shiho": "tiletable.shiho",
}

GAMES: "dict[str, Game[Any, Any]]"


@cache
def __getattr__(attribute: str) -> object:
    """Imports `GAMES` on first use, so that a command that plays no game starts quickly."""
    if attribute != "GAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {attribute!r}")
    return {name: import_module(f"{package}.play").GAME for name, package in PACKAGES.items()}
