"""Bindings for the compiled engine in native/. ctypes releases the GIL for every call."""

import ctypes
import mmap
import struct
import sys
from contextlib import suppress
from ctypes import c_int, c_int64, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from tiletable.refusal import Malformed, Unavailable
from tiletable.shiho.notation import PASS, TAKE, write_move
from tiletable.shiho.position import Position
from tiletable.shiho.rules import SQUARES, Rules

NOBODY = 7
MAX_LEGAL_MOVES = 64
TAKE_FLAG, PASS_CODE = 64, 127
# Few enough that Ctrl-C takes effect at once.
_GAMES_PER_CALL = 100_000
_HUGE_PAGE = 2 * 1024 * 1024
_FOLDER = Path(__file__).parent
_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "board_init": (None, c_void_p, *[c_int] * 8, c_void_p, c_int),
    "board_legal_moves": (c_int, c_void_p, c_void_p),
    "board_play": (c_int, c_void_p, c_int),
    "board_perft": (c_int64, c_void_p, c_int),
    "playouts_run": (None, c_void_p, c_int64, c_uint64, c_void_p),
    "playout_record": (c_int, c_void_p, c_uint64, c_void_p, c_int, c_void_p),
    "tree_bytes": (c_int64, c_int),
    "tree_init": (c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_void_p),
    "tree_prune": (None, c_void_p, c_int),
    "tree_search": (c_int, c_void_p, c_int),
    "proof_search": (c_int, c_void_p, c_int, c_int, c_void_p, c_void_p, c_int64, c_void_p),
}


def load(build: str, folder: Path = _FOLDER / "native") -> ctypes.CDLL:
    path = folder / f"engine_{build}{_SUFFIX}"
    try:
        loaded = ctypes.CDLL(str(path))
    except OSError as error:
        raise Unavailable(
            "no_engine", f"Shiho's engine cannot be loaded; install Tiletable again. ({error})"
        ) from error
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, arguments
    return loaded


@cache
def library() -> ctypes.CDLL:
    portable = load("portable")
    return load("avx2") if portable.cpu_has_avx2() else portable


def allocate(size: int, *, huge_pages: bool = False) -> Any:
    """Zeroed, page-aligned memory, which costs nothing until it is written."""
    if huge_pages and sys.platform == "linux":
        memory = mmap.mmap(-1, size + _HUGE_PAGE - size % _HUGE_PAGE, mmap.MAP_PRIVATE)
        with suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    else:
        memory = mmap.mmap(-1, size)
    return ctypes.byref(ctypes.c_char.from_buffer(memory))


def network_file(players: int, elements: int) -> Path:
    variant = "" if elements == 1 else f"-{elements}-elements"
    return _FOLDER / "networks" / f"{players}-players{variant}.f16"


@cache
def network(players: int, elements: int) -> Any:
    """The weights, which are stored as half floats."""
    floats = library().network_floats(players * elements)
    stored = network_file(players, elements).read_bytes()
    weights = struct.pack(f"{floats}f", *struct.unpack(f"<{floats}e", stored))
    memory = allocate(len(weights))
    ctypes.memmove(memory, weights, len(weights))
    return memory


def native_board(position: Position) -> Any:
    """The engine's own copy of a running game."""
    rules, stacks = position.rules, position.stacks()
    tiles = b"".join(bytes([SQUARES[name], owner]) for name in stacks for owner in stacks[name])
    moves_left = -1
    if rules.draw_rounds is not None:
        moves_left = rules.draw_rounds * rules.players - (position.phase_two_moves or 0)
    board = (c_uint64 * (library().board_bytes() // 8))()
    setting = rules.elements_in_play, rules.players, rules.size, rules.diagonals
    progress = position.element, position.phase == 2, moves_left
    out = sum(1 << player for player in position.out)
    library().board_init(board, *setting, *progress, out, tiles, len(tiles))
    return board


def move_of(code: int, position: Position) -> str:
    if code == PASS_CODE:
        return PASS
    if code & TAKE_FLAG:
        return write_move(TAKE, code ^ TAKE_FLAG)
    return write_move(position.height(code) + 1, code)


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
    start = native_board(Position.start(Rules(players, size, diagonals, draw_rounds)))
    rng, totals = Random(seed), (c_int64 * 9)()
    for played in range(0, games, _GAMES_PER_CALL):
        batch = min(_GAMES_PER_CALL, games - played)
        library().playouts_run(start, batch, rng.getrandbits(64), totals)
    moves, *outcomes = totals
    return Playouts(moves, outcomes[NOBODY], outcomes[:players])
