"""What a game of Shiho leaves in the log. Every number that names a player is a seat."""

from tiletable.game import Event
from tiletable.shiho.result import Ending


class Seated(Event, tag="shiho_seated", frozen=True):
    """The players, in the order of their turns."""

    players: tuple[int, ...]


class Moved(Event, tag="moved", frozen=True):
    """A move of the player whose turn it was."""

    move: str
    # The clock ran out, and the move was drawn.
    late: bool = False
    # A bot made it in place of a person.
    by_bot: bool = False


class PhaseTwoBegan(Event, tag="phase_two", frozen=True):
    """`played` moves belong to phase 1."""

    played: int


class ClockStarted(Event, tag="move_clock", frozen=True):
    due: float


class BankChanged(Event, tag="bank", frozen=True):
    """What a player has left while their clock stands."""

    seat: int
    seconds: float


class TimedOut(Event, tag="timed_out", frozen=True):
    seat: int


class UndoAgreed(Event, tag="undo_agreed", frozen=True):
    """The first to agree is the one who asks."""

    seat: int


class UndoDeclined(Event, tag="undo_declined", frozen=True):
    seat: int


class TakenBack(Event, tag="taken_back", frozen=True):
    """Only the first `keep` moves stand."""

    keep: int


class DrawAgreed(Event, tag="draw_agreed", frozen=True):
    seat: int


class DrawDeclined(Event, tag="draw_declined", frozen=True):
    seat: int


class Resigned(Event, tag="resigned", frozen=True):
    seat: int


class Forfeited(Event, tag="forfeited", frozen=True):
    """A player left, or was removed from, a table without stand-ins."""

    seat: int


class StandInsChanged(Event, tag="stand_ins", frozen=True):
    """The seats that a bot plays for from now on."""

    seats: tuple[int, ...] = ()


class Awaited(Event, tag="shiho_awaited", frozen=True):
    """The absent players whom the game needs now, and when a bot will stand in, if ever."""

    seats: tuple[int, ...] = ()
    until: float | None = None


class Ended(Event, tag="shiho_ended", frozen=True):
    reason: Ending
    winner: int | None = None
    line: tuple[str, ...] = ()


EVENTS = (
    Seated,
    Moved,
    PhaseTwoBegan,
    ClockStarted,
    BankChanged,
    TimedOut,
    UndoAgreed,
    UndoDeclined,
    TakenBack,
    DrawAgreed,
    DrawDeclined,
    Resigned,
    Forfeited,
    StandInsChanged,
    Awaited,
    Ended,
)
