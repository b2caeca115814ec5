"""What a seat can ask for, beside the actions of `tangram.play`."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from tiletable.game import Action, SeatNumber
from tiletable.tangram.play.actions import Seconds

ChainIndex = Annotated[int, Meta(ge=0, le=9999)]


class Write(Action, tag="write", frozen=True):
    """Write a phrase or a description, in place of the draft so far. It does not mean `done`."""

    text: str


class NextLink(Action, tag="next", frozen=True):
    """The host or the chain's starter moves the reveal on."""


class FavouriteChain(Action, tag="favourite", frozen=True):
    """Name the best chain of the game, in place of an earlier choice."""

    chain: ChainIndex


class HideLink(Action, tag="hide", frozen=True):
    """The host hides a seat's link: of a chain, or else the one under review or on the screen."""

    seat: SeatNumber
    chain: ChainIndex | None = None
    hidden: bool = True


class SetPace(Action, tag="set_timers", frozen=True):
    """The host changes the timers of the steps to come, and switches the quick reveal."""

    build_seconds: Seconds | UnsetType | None = UNSET
    write_seconds: Seconds | UnsetType | None = UNSET
    quick_reveal: bool | UnsetType = UNSET
