"""The only place that names the games."""

from typing import Any

from tiletable.game import Game
from tiletable.shiho.play import GAME as SHIHO
from tiletable.show_and_tile.play import GAME as SHOW_AND_TILE

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (SHOW_AND_TILE, SHIHO)}
