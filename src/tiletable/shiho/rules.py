"""The settings of a game, and the board: its squares, their neighbours, and lines of four.

A square is the number 8 * rank + file, and a set of squares is an integer with those bits.
"""

from collections.abc import Iterator

from msgspec import Struct

from tiletable.refusal import Malformed

PLAYERS = range(2, 8)
ELEMENTS = range(1, 3)
DRAW_ROUNDS = range(1, 10_001)
TILES_OF_A_KIND = 3
SIZES = range(3, 8)
NAMES = {8 * rank + file: f"{'abcdefg'[file]}{rank + 1}" for rank in range(7) for file in range(7)}
SQUARES = {name: square for square, name in NAMES.items()}
BOARDS = {size: sum(1 << s for s in NAMES if s // 8 < size and s % 8 < size) for size in SIZES}


class Rules(Struct, frozen=True, gc=False):
    players: int = 2
    size: int = 5
    diagonals: bool = False
    # The game is drawn once phase 2 has lasted this many rounds. None: never.
    draw_rounds: int | None = 30
    # The game is drawn when the same stacks stand for the third time with the same player to move.
    repetition: bool = False
    # How many elements each player has, and plays in turn. A line must be of one element.
    elements: int = 1

    def __post_init__(self) -> None:
        _check("players", self.players, PLAYERS)
        _check("size", self.size, SIZES)
        _check("elements", self.elements, ELEMENTS)
        if self.elements > 1 and self.players > 2:
            raise Malformed("bad_rules", "Only in a game of two can each player have two elements.")
        if self.draw_rounds is not None:
            _check("draw_rounds", self.draw_rounds, DRAW_ROUNDS)
        for name in ("diagonals", "repetition"):
            if not isinstance(getattr(self, name), bool):
                raise Malformed("bad_rules", f"{name} must be true or false.")

    @property
    def elements_in_play(self) -> int:
        """They are numbered in the order of their turns, so element e is player e % players's."""
        return self.players * self.elements


def _check(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise Malformed(
            "bad_rules",
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, "
            f"not {ascii(value)[:24]}.",
        )


def squares_in(squares: int) -> Iterator[int]:
    while squares:
        yield (squares & -squares).bit_length() - 1
        squares &= squares - 1


def _neighbours(steps: tuple[int, ...]) -> dict[int, int]:
    return {s: sum(1 << s + step for step in steps if s + step in NAMES) for s in NAMES}


_BY_EDGE = _neighbours((-8, -1, 1, 8))
_BY_EDGE_OR_CORNER = _neighbours((-9, -8, -7, -1, 1, 7, 8, 9))


def line_through(square: int, tiles: int, diagonals: bool) -> tuple[int, ...]:
    """Four of the tiles, the square among them, in order along the line; or nothing."""
    neighbours = _BY_EDGE_OR_CORNER if diagonals else _BY_EDGE
    if not neighbours[square] & tiles or tiles.bit_count() < 4:
        return ()

    # Read from its nearer end, a line has the square first or second.
    others = tiles & ~(1 << square)
    for b in squares_in(neighbours[square] & others):
        for c in squares_in(neighbours[b] & others):
            rest = others & ~(1 << b | 1 << c)
            for d in squares_in(neighbours[c] & rest):
                return square, b, c, d
            for a in squares_in(neighbours[square] & rest):
                return a, square, b, c
    return ()
