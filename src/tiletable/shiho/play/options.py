"""What the host chooses in the lobby."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from tiletable.game import doc
from tiletable.shiho.rules import Rules

Automatic = Literal["size", "diagonals", "draw_rounds", "elements", "stand_ins"]

_DAY_SECONDS = 86_400
# With more than this for a move, nobody is expected to stay at the table.
_UNHURRIED_SECONDS = 600


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    """A bank of `seconds` for each player, with an `increment` a move; or `days` for each move."""

    seconds: Annotated[int, Meta(ge=1, le=86_400)] | UnsetType = UNSET
    increment: Annotated[int, Meta(ge=0, le=3600)] | UnsetType = UNSET
    days: Annotated[int, Meta(ge=1, le=30)] | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.days is UNSET and self.seconds is UNSET:
            raise ValueError("A clock needs `seconds` or `days`")
        if self.days is not UNSET and (self.seconds, self.increment) != (UNSET, UNSET):
            raise ValueError("A clock has either `seconds` and `increment`, or `days`")


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=3, le=7)] = 5
    diagonals: bool = False
    open_stacks: bool = False
    draw_rounds: Annotated[int, Meta(ge=1, le=1000)] | None = 30
    move_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = None
    repetition: bool = False
    clock: Clock | None = None
    stand_ins: bool = True
    games: Annotated[int, Meta(ge=1, le=50)] = 1
    elements: Annotated[int, Meta(ge=1, le=2)] = 1
    automatic: Annotated[
        tuple[Automatic, ...],
        Meta(max_length=16),
        doc("The options that follow the recommendation as players come and go."),
    ] = ()

    @property
    def is_slow(self) -> bool:
        """Whether a move may take days."""
        return self.clock is not None and self.clock.days is not UNSET

    @property
    def bank(self) -> int | None:
        """The seconds that each player begins with."""
        return (self.clock.seconds or None) if self.clock else None

    @property
    def increment(self) -> int:
        return (self.clock.increment or 0) if self.clock else 0

    @property
    def seconds_a_move(self) -> int | None:
        """A `clock` overrides `move_seconds`, whichever was set first."""
        if self.clock is None:
            return self.move_seconds
        return None if self.clock.days is UNSET else self.clock.days * _DAY_SECONDS

    @property
    def is_unhurried(self) -> bool:
        """Whether players may be away between their moves without being missed."""
        return (self.seconds_a_move or 0) > _UNHURRIED_SECONDS

    @property
    def has_stand_ins(self) -> bool:
        return self.stand_ins and not self.is_slow

    @property
    def loses_on_time(self) -> bool:
        """Otherwise a random move is played for whoever runs out."""
        return self.clock is not None or not self.stand_ins

    def rules(self, players: int) -> Rules:
        board = self.size, self.diagonals
        return Rules(players, *board, self.draw_rounds, self.repetition, self.elements)
