"""A solved board for two players: builds its table with solver/retrograde.c, and probes it."""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_int64, c_void_p
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hatch_build import compile_library
from tiletable.shiho.position import Position
from tiletable.shiho.rules import SQUARES

SIZES = (3, 4, 5)
# As in solver/.
_NEVER, _NO_WIN, _NOT_KEPT, _NOWHERE = 255, 1000, -1, 31


class Board(NamedTuple):
    size: int
    diagonals: bool = False
    # Keep only the positions in which phase 2 begins. They settle all of phase 1.
    phase_one_only: bool = False

    def file(self, folder: Path) -> Path:
        options = "-diagonals" * self.diagonals + "-phase-one" * self.phase_one_only
        return folder / f"shiho-{self.size}x{self.size}{options}.npy"


class Value(NamedTuple):
    """The result of best play: the winner hurries and the loser delays. None for a draw."""

    winner: int | None = None
    moves: int | None = None


class Table:
    def __init__(self, board: Board, folder: Path) -> None:
        self.board = board
        self._library, length = _library(board)
        self._distances = np.load(board.file(folder), mmap_mode="r")
        if self._distances.nbytes != length:
            raise ValueError(f"{board.file(folder)} is not a table of this board.")

    def value(self, position: Position) -> Value:
        """Follows the position's own draw limit, and counts the moves that are used up."""
        rules = position.rules
        if (rules.players, rules.size, rules.diagonals) != (2, *self.board[:2]):
            raise ValueError("The table is for another board or number of players.")
        if position.over:
            return Value() if position.winner is None else Value(position.winner, 0)
        limit = _NEVER
        if rules.draw_rounds is not None:
            limit = min(limit, 2 * rules.draw_rounds - (position.phase_two_moves or 0))
        for attacker in (0, 1):
            slots, mover = _slots(position, attacker), position.turn ^ attacker
            table = self._distances.ctypes.data
            moves = self._library.distance(table, slots, mover, position.phase, limit)
            if moves == _NOT_KEPT:
                raise ValueError("The table holds phase 1 only.")
            if moves != _NO_WIN:
                return Value(attacker, moves)
        return Value()

    def longest_win(self) -> int:
        """Of the kept positions of phase 2, with no draw limit."""
        parts = np.array_split(self._distances, 1000)
        return max(int(part.max(where=part != _NEVER, initial=0)) for part in parts)


def solve(board: Board, folder: Path, report: Callable[[str], object] = print) -> None:
    """Writes the board's table into the folder."""
    library, length = _library(board)
    folder.mkdir(parents=True, exist_ok=True)
    distances = np.full(length, _NEVER, np.uint8)
    set_bytes, positions = library.prepare_steps(), library.count_positions()
    sets = [_aligned(set_bytes), _aligned(set_bytes)]
    # A win ends on the attacker's move or, by uncovering, on the defender's. Steps alternate
    # between the players, so each of the two needs its own run.
    for last_mover in (0, 1):
        wins: list[int] = []
        while len(wins) < 3 or wins[-1] != wins[-3]:
            moves = len(wins)
            if moves == _NEVER:
                raise OverflowError("A win is too long for the table's bytes.")
            mover = (last_mover + moves + 1) % 2
            memory = (array.ctypes.data for array in (sets[mover], sets[1 - mover], distances))
            wins.append(library.step(*memory, mover, moves))
            side = "lost" if mover else "won"
            report(f"{wins[-1]:,} of {positions:,} positions are {side} within {moves}")
    np.save(board.file(folder), distances)


@cache
def _library(board: Board) -> tuple[ctypes.CDLL, int]:
    """The solver, compiled for one board, and the length of its table."""
    flags = ["-O3", "-march=native", f"-DSIZE={board.size}", f"-DDIAGONALS={board.diagonals:d}"]
    flags.append(f"-DWHOLE={not board.phase_one_only:d}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(__file__).with_name("solver") / "retrograde.c"
        loaded = ctypes.CDLL(str(compile_library([source], Path(folder, "solver"), flags)))
    for name in ("lay_out_table", "prepare_steps", "count_positions", "step"):
        getattr(loaded, name).restype = c_int64
    loaded.step.argtypes = [c_void_p, c_void_p, c_void_p, c_int, c_int]
    loaded.distance.argtypes = [c_void_p, c_char_p, c_int, c_int, c_int]
    return loaded, loaded.lay_out_table()


def _aligned(length: int) -> NDArray[np.uint8]:
    """Starts on a cache line, so that no block lies across two."""
    memory = np.empty(length + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :]


def _slots(position: Position, attacker: int) -> bytes:
    """The `Position` of solver/numbering.h."""
    squares, stacks, free = [_NOWHERE] * 6, [0] * 6, [0, 3]
    for name, players in position.stacks().items():
        bottom, *upper = (player ^ attacker for player in players)
        slot, (rank, file) = free[bottom], divmod(SQUARES[name], 8)
        free[bottom] += 1
        squares[slot], stacks[slot] = rank * position.rules.size + file, 1
        for owner in upper:
            stacks[slot] = 2 * stacks[slot] + owner
    return bytes(squares + stacks)
