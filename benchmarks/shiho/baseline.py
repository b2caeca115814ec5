"""Compiles baseline.c as a plain C programmer would, and calls it."""

import ctypes
from collections.abc import Sequence
from ctypes import c_float, c_int64, c_uint64
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hatch_build import compile_library
from tests.shiho.games import move_code
from tiletable.shiho import engine
from tiletable.shiho.engine import Playouts
from tiletable.shiho.position import Position


@cache
def library() -> ctypes.CDLL:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(__file__).with_name("baseline.c")
        built = compile_library([source], Path(folder, "baseline"), ["-O2", "-march=native"])
        loaded = ctypes.CDLL(str(built))
    loaded.baseline_playouts.restype = c_int64
    return loaded


def playouts(players: int, size: int, games: int, seed: int) -> Playouts:
    results = (c_int64 * 8)()
    moves = library().baseline_playouts(players, size, games, c_uint64(seed), results)
    return Playouts(moves, results[7], results[:players])


def uct_move(
    position: Position,
    moves: Sequence[str],
    rng: Random,
    simulations: int = 5000,
    exploration: float = 1.0,
) -> str:
    history, rules = bytes(map(move_code, moves)), position.rules
    search = simulations, c_float(exploration), c_uint64(rng.getrandbits(64))
    code = library().baseline_uct(rules.players, rules.size, history, len(history), *search)
    return engine.move_of(code, position)
