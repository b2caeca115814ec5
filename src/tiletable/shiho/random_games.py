"""Uniformly random games, as fast as one thread can play them."""

from ctypes import c_int64
from random import Random

from msgspec import Struct

from tiletable.refusal import Malformed
from tiletable.shiho import engine
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules

# Few enough that Ctrl-C is felt at once.
_GAMES_A_CALL = 100_000


class Playouts(Struct, frozen=True):
    moves: int
    draws: int
    wins: list[int]


def playouts(
    players: int = 2,
    size: int = 5,
    games: int = 10_000,
    seed: int | None = None,
    *,
    diagonals: bool = False,
    draw_rounds: int = 30,
) -> Playouts:
    """Plays random games from the start, and counts their moves, draws and wins by player."""
    if not isinstance(games, int) or games < 0:
        raise Malformed("bad_games", f"games must be a whole number from 0, not {games!r}.")
    if draw_rounds is None:
        raise Malformed("bad_rules", "Random games need a draw limit, or some would never end.")
    start = engine.native_board(Position.start(Rules(players, size, diagonals, draw_rounds)))
    rng, tally = Random(seed), (c_int64 * 9)()
    for played in range(0, games, _GAMES_A_CALL):
        batch = min(_GAMES_A_CALL, games - played)
        engine.library().shiho_playouts(start, batch, rng.getrandbits(64), tally)
    moves, *outcomes = tally
    return Playouts(moves, outcomes[engine.NOBODY], outcomes[:players])
