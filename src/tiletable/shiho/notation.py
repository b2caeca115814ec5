"""Moves as text: `2@c3` places a 2-dot tile, `^c3` takes a tile, and `pass` passes."""

from functools import cache

from tiletable.refusal import Malformed
from tiletable.shiho.rules import NAMES, squares_in

PASS = "pass"
# The player leaves the game. Their tiles stay, and their later turns are passes.
OUT = "out"
# Before a square: the tile taken uncovers the line of a player who has left since their last turn.
TAKE_FROM_OUT = "^out:"
# A move's kind is the number of dots that it places, or TAKE.
TAKE = 0
MAX_MOVES = 10_000


def write_move(kind: int, square: int) -> str:
    return f"^{NAMES[square]}" if kind == TAKE else f"{kind}@{NAMES[square]}"


_MOVES = {write_move(kind, square): (kind, square) for kind in range(4) for square in NAMES}


def read_move(move: str) -> tuple[int, int]:
    """The kind and the square of any move but a pass."""
    try:
        return _MOVES[move]
    except (KeyError, TypeError):
        raise Malformed(
            "bad_move", f"{ascii(move)[:24]} is not a move. Write one like 2@c3, ^c3 or pass."
        ) from None


@cache
def _moves_on_rank(kind: int, rank: int, files: int) -> tuple[str, ...]:
    return tuple(write_move(kind, 8 * rank + file) for file in squares_in(files))


def write_moves(kind: int, squares: int) -> list[str]:
    """The moves of one kind on a set of squares."""
    moves: list[str] = []
    rank = 0
    while squares:
        if files := squares & 0xFF:
            moves += _moves_on_rank(kind, rank, files)
        squares >>= 8
        rank += 1
    return moves


def move_number(index: int, players: int) -> int:
    """The number that people see. As in chess, the moves of one round share it."""
    return index // players + 1
