"""What the host chooses in the lobby."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from tiletable.shiho.rules import Rules


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    """A bank of `seconds` for each player, with an `increment` a move; or `days` for each move."""

    seconds: Annotated[int, Meta(ge=1, le=86_400)] | UnsetType = UNSET
    increment: Annotated[int, Meta(ge=0, le=3600)] | UnsetType = UNSET
    days: Annotated[int, Meta(ge=1, le=30)] | UnsetType = UNSET


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=3, le=7)] = 5
    diagonals: bool = False
    open_stacks: bool = False
    draw_rounds: Annotated[int, Meta(ge=1, le=1000)] | None = 30
    move_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = None
    repetition: bool = False
    clock: Clock | None = None
    stand_ins: bool = True

    @property
    def is_slow(self) -> bool:
        """Whether a move may take days."""
        return self.clock is not None and self.clock.days is not UNSET

    def rules(self, players: int) -> Rules:
        return Rules(players, self.size, self.diagonals, self.draw_rounds, self.repetition)
