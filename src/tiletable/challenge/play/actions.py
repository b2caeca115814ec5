"""What a seat can ask for, beside the actions of `tangram.play`."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from tiletable.game import Action, SeatNumber
from tiletable.tangram.play.actions import Seconds

PairNumber = Annotated[int, Meta(ge=0, le=99)]
Side = Literal[0, 1]


class Hint(Action, tag="hint", frozen=True):
    """Be shown where one tile goes. Does nothing until the last hinted tile has been laid."""


class Help(Action, tag="help", frozen=True):
    """Ask the host for help, or take that back. The host may take it back for a `seat`."""

    wanted: bool = True
    seat: SeatNumber | None = None


class Vote(Action, tag="vote", frozen=True):
    """Prefer the first or the second picture of one's pair, in place of an earlier choice."""

    pair: PairNumber
    choice: Side


class Next(Action, tag="next", frozen=True):
    """The host goes on from a round's result."""


class Hide(Action, tag="hide", frozen=True):
    """The host hides a builder's mat everywhere."""

    artist: SeatNumber
    round: Annotated[int, Meta(ge=1, le=9999)] | None = None
    hidden: bool = True


class HidePair(Action, tag="hide_pair", frozen=True):
    """A host who votes hides a picture of their own pair, without knowing whose it is."""

    pair: PairNumber
    choice: Side


class SetTimers(Action, tag="set_timers", frozen=True):
    """The host changes the timers of the steps to come."""

    build_seconds: Seconds | UnsetType | None = UNSET
    vote_seconds: Seconds | UnsetType | None = UNSET
