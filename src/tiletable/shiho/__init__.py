"""Shiho, a stacking game of lines and memory, as written down by Zach Senchuk."""

from typing import Any

from tiletable.shiho.engine import playouts
from tiletable.shiho.game import Game
from tiletable.shiho.search import best_move
from tiletable.shiho.setups import recommended

__all__ = ["Game", "best_move", "env", "playouts", "recommended", "register_openspiel"]


def env(
    players: int = 2,
    size: int = 5,
    *,
    diagonals: bool = False,
    draw_rounds: int | None = 30,
    open_stacks: bool = False,
    render_mode: str | None = None,
) -> Any:
    """A PettingZoo AEC environment. Needs the extra `pettingzoo`."""
    _require("pettingzoo", extra="pettingzoo")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from tiletable.shiho.research.pettingzoo_env import ShihoEnv
    from tiletable.shiho.rules import Rules

    rules = Rules(players, size, diagonals, draw_rounds)
    return OrderEnforcingWrapper(ShihoEnv(rules, open_stacks, render_mode))


def register_openspiel() -> None:
    """Lets `pyspiel.load_game("shiho")` find the game. Needs the extra `openspiel`."""
    _require("pyspiel", extra="openspiel")
    import tiletable.shiho.research.openspiel_game  # noqa: F401


def _require(module: str, extra: str) -> None:
    from importlib.util import find_spec

    if find_spec(module) is None:
        raise ModuleNotFoundError(f"This needs an extra: pip install 'tiletable[{extra}]'")
