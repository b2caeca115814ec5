"""What a table agrees on before a game of Shiho."""

from msgspec import Struct

from tiletable.refusal import Malformed
from tiletable.shiho.grid import SIZES

PLAYERS = range(2, 8)
DRAW_ROUNDS = range(1, 10_001)
TILES_OF_A_KIND = 3


class Rules(Struct, frozen=True, gc=False):
    players: int = 2
    size: int = 5
    diagonals: bool = False
    # The game is drawn once phase 2 has lasted this many rounds. None: never.
    draw_rounds: int | None = 30

    def __post_init__(self) -> None:
        _check("players", self.players, PLAYERS)
        _check("size", self.size, SIZES)
        if self.draw_rounds is not None:
            _check("draw_rounds", self.draw_rounds, DRAW_ROUNDS)
        if not isinstance(self.diagonals, bool):
            raise Malformed("bad_rules", "diagonals must be true or false.")


def _check(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise Malformed(
            "bad_rules",
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, "
            f"not {ascii(value)[:24]}.",
        )
