"""What has happened, beside the events of `tangram.play`. Chains are named by their index."""

from typing import Literal

from msgspec import Struct

from tiletable.game import Event
from tiletable.tangram.play import events as shared

StepName = Literal["write", "build", "review", "reveal", "favourite", "over"]
Phase = Literal["link", "suspense", "recap"]
Ending = Literal["played", "host", "too_few"]


class Task(Struct, frozen=True, array_like=True):
    seat: int
    place: int
    chain: int
    colours: tuple[str, str]


class TurnBegun(Event, tag="turn_begun", frozen=True):
    """Everybody makes one link. The first turn has no tasks: `Offered` brings its builders."""

    turn: int
    step: Literal["write", "build"]
    tasks: tuple[Task, ...]
    deadline: float | None = None
    seconds: int | None = None
    grace_until: float | None = None


class Offered(Event, tag="offered", frozen=True):
    """A player joins the first turn, with phrases that are made of these words."""

    seat: int
    phrases: tuple[str, ...]
    words: tuple[str, ...]


class Written(Event, tag="written", frozen=True):
    seat: int
    text: str
    # By the family filter.
    caught: bool = False
    # Whether it still says what the chain's first phrase does.
    survived: bool = False


class PhraseDrawn(Event, tag="phrase_drawn", frozen=True):
    """One of the offers stands in for a first phrase that is missing."""

    seat: int
    text: str


class ReviewBegun(Event, tag="review_begun", frozen=True):
    """The host looks at the drafts of these seats. The others are dropped."""

    seats: tuple[int, ...]


class Linked(Event, tag="linked", frozen=True):
    """The drafts of these seats join their chains, or in the first turn begin one each."""

    seats: tuple[int, ...]


class RingLaid(Event, tag="ring_laid", frozen=True):
    """The order in which the chains lie, and the number of turns."""

    chains: tuple[int, ...]
    turns: int


class BuilderLeft(Event, tag="builder_left", frozen=True):
    seat: int


class Shown(Event, tag="shown", frozen=True):
    """A beat of the reveal, with so many links of the chain on the screen."""

    chain: int
    links: int
    phase: Phase = "link"


class VoteBegun(Event, tag="vote_begun", frozen=True):
    voters: tuple[int, ...]
    grace_until: float | None = None


class FavouriteNamed(Event, tag="favourite_named", frozen=True):
    seat: int
    chain: int
    audience: bool = False


class Hid(Event, tag="hid", frozen=True):
    """A seat's link of a chain, or with none its draft under review."""

    seat: int
    chain: int | None = None
    hidden: bool = True


class TimersChanged(Event, tag="timers_changed", frozen=True):
    build_seconds: int | None
    write_seconds: int | None
    quick_reveal: bool


class Ended(Event, tag="ended", frozen=True):
    ending: Ending


EVENTS = (
    *shared.EVENTS,
    TurnBegun,
    Offered,
    Written,
    PhraseDrawn,
    ReviewBegun,
    Linked,
    RingLaid,
    BuilderLeft,
    Shown,
    VoteBegun,
    FavouriteNamed,
    Hid,
    TimersChanged,
    Ended,
)
