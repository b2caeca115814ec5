"""Moves and games as text.

`2@c3` places a 2-dot tile, `^c3` takes a tile, and `pass` passes. A transcript is a whole game:

    shiho players=2 size=5 diagonals=no draw_rounds=30
    1. 1@c3 2@c3
    2. 3@c3 1@b2  # a comment
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from tiletable.refusal import Malformed, TooLarge
from tiletable.shiho.rules import NAMES, Rules, squares_in

PASS = "pass"
# The player leaves the game. Their tiles stay, and their later turns are passes.
OUT = "out"
# A move's kind is the number of dots that it places, or TAKE.
TAKE = 0
MAX_MOVES = 10_000
MAX_CHARACTERS = 200_000
_WORDS = {"yes": True, "no": False, "none": None}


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


def write_transcript(rules: Rules, moves: Sequence[str]) -> str:
    header = (
        f"shiho players={rules.players} size={rules.size} "
        f"diagonals={'yes' if rules.diagonals else 'no'} draw_rounds={rules.draw_rounds or 'none'}"
    )
    rounds = (moves[at : at + rules.players] for at in range(0, len(moves), rules.players))
    return "".join([f"{header}\n", *(f"{n}. {' '.join(r)}\n" for n, r in enumerate(rounds, 1))])


def read_transcript(text: str) -> tuple[Rules, list[str]]:
    """The rules and the moves, not yet checked for legality. A rule left out has its default."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge("game_too_long", f"A game may have {MAX_CHARACTERS:,} characters at most.")
    plain = re.sub(r"#[^\r\n]*|(?<!\S)[0-9]+\.", " ", text.lstrip("\ufeff").lower())
    words = re.findall(r"[^\s,;]+", plain)
    if not words:
        raise Malformed("bad_transcript", "There is no game in this text.")
    moves = [word for word in words if "=" not in word and word != "shiho"]
    if len(moves) > MAX_MOVES:
        raise TooLarge("game_too_long", f"A game may have {MAX_MOVES:,} moves at most.")
    return Rules(**dict(_read_rule(word) for word in words if "=" in word)), moves


def _read_rule(word: str) -> tuple[str, Any]:
    name, _, value = word.partition("=")
    if name not in Rules.__struct_fields__:
        known = ", ".join(Rules.__struct_fields__)
        raise Malformed("bad_transcript", f"{ascii(name)[:24]} is not one of {known}.")
    return name, int(value) if re.fullmatch(r"[0-9]{1,9}", value) else _WORDS.get(value, value)
