"""What a game of Shiho leaves in the log. Every number that names a player is a seat."""

from typing import Literal

from tiletable.game import Event

Reason = Literal["line", "resignation", "draw_limit", "agreement", "abandoned"]


class Seated(Event, tag="shiho_seated"):
    """The players, in the order of their turns."""

    players: tuple[int, ...]


class Moved(Event, tag="moved"):
    """A move of the player whose turn it was. `late`: the clock ran out, and it was drawn."""

    move: str
    late: bool = False


class PhaseTwoBegan(Event, tag="phase_two"):
    """`played` moves belong to phase 1."""

    played: int


class ClockStarted(Event, tag="move_clock"):
    due: float


class TakenBack(Event, tag="taken_back"):
    """Only the first `keep` moves stand."""

    keep: int


class DrawAgreed(Event, tag="draw_agreed"):
    seat: int


class DrawDeclined(Event, tag="draw_declined"):
    seat: int


class Resigned(Event, tag="resigned"):
    seat: int


class StandInsChanged(Event, tag="stand_ins"):
    """The seats that a bot plays for from now on."""

    seats: tuple[int, ...] = ()


class Ended(Event, tag="shiho_ended"):
    reason: Reason
    winner: int | None = None
    line: tuple[str, ...] = ()


EVENTS = (
    Seated,
    Moved,
    PhaseTwoBegan,
    ClockStarted,
    TakenBack,
    DrawAgreed,
    DrawDeclined,
    Resigned,
    StandInsChanged,
    Ended,
)
