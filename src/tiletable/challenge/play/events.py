"""What happened. Events hold outcomes, so a log replays the same under a later book or judge."""

from typing import Literal

from msgspec import Struct

from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.game import Event
from tiletable.tangram.play import events as shared
from tiletable.tangram.tiles import Placement

StepName = Literal["build", "solutions", "review", "vote", "best", "over"]
Ending = Literal["played", "host", "too_few"]
# The seats of two artists.
Pair = tuple[int, int]


class Dealt(Event, tag="dealt", frozen=True):
    """A round with no builders yet. It has a puzzle, or a word and everybody's colours."""

    round: int
    puzzle: Puzzle | None = None
    word: str | None = None
    colours: tuple[str, str] | None = None


class Joined(Event, tag="joined", frozen=True):
    """A player gets a mat in this round."""

    seat: int
    colours: tuple[str, str]
    now: float


class BuilderLeft(Event, tag="builder_left", frozen=True):
    seat: int


class StepBegun(Event, tag="step_begun", frozen=True):
    step: StepName
    deadline: float | None = None
    seconds: int | None = None
    grace_until: float | None = None


class Judged(Event, tag="judged", frozen=True):
    """An edit in an outline round, and its verdict. As one event, it makes one small patch."""

    edit: shared.MatEvent
    percent: int
    now: float
    # If the edit solved the outline.
    points: int | None = None


class Hinted(Event, tag="hinted", frozen=True):
    """The last tile is the new hint. The others are earlier ones that still hold."""

    seat: int
    tiles: tuple[Placement, ...]


class HelpWanted(Event, tag="help_wanted", frozen=True):
    seat: int
    wanted: bool = True


class Stalled(Event, tag="stalled", frozen=True):
    """These builders have come no further for a while."""

    seats: tuple[int, ...]


class SolutionsShown(Event, tag="solutions_shown", frozen=True):
    """For each different solution, who found it."""

    groups: tuple[tuple[int, ...], ...]


class PairsDealt(Event, tag="pairs_dealt", frozen=True):
    # By voter.
    pairs: dict[int, tuple[Pair, ...]]


class Voted(Event, tag="voted", frozen=True):
    seat: int
    pair: int
    choice: int


class Rank(Struct, frozen=True):
    artist: int
    place: int
    points: int
    won: int
    seen: int


class Ranked(Event, tag="ranked", frozen=True):
    ranks: tuple[Rank, ...]


class Hid(Event, tag="hid", frozen=True):
    round: int
    artist: int
    hidden: bool = True


class TimersChanged(Event, tag="timers_changed", frozen=True):
    build_seconds: int | None
    vote_seconds: int | None


class Ended(Event, tag="ended", frozen=True):
    ending: Ending
    winners: tuple[int, ...]


EVENTS = (
    *shared.EVENTS,
    Dealt,
    Joined,
    BuilderLeft,
    StepBegun,
    Judged,
    Hinted,
    HelpWanted,
    Stalled,
    SolutionsShown,
    PairsDealt,
    Voted,
    Ranked,
    Hid,
    TimersChanged,
    Ended,
)
