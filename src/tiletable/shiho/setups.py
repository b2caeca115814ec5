"""The rules that make a good game for each number of players, by benchmarks/shiho/setups.py."""

from typing import Any

from msgspec.structs import asdict, replace

from tiletable.shiho.rules import Rules

_CHANGES = {2: {"size": 6, "elements": 2}, 3: {"size": 4, "draw_rounds": 50}, 4: {"size": 4}}


def recommended(players: int) -> dict[str, Any]:
    """The lobby's set-up, as keywords for `Game`. `players` is one of them."""
    return asdict(replace(Rules(players, repetition=True), **_CHANGES.get(players, {})))
