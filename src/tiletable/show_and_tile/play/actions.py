"""What a seat can ask for, beside the actions of `tangram.play`."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from tiletable.game import Action, SeatNumber
from tiletable.show_and_tile.play.options import GuessSeconds
from tiletable.tangram.play.actions import Seconds

RoundNumber = Annotated[int, Meta(ge=1, le=9999)]


class Choose(Action, tag="choose", frozen=True):
    """Pick the word to picture from one's cards."""

    word: str


class DrawWord(Action, tag="draw_word", frozen=True):
    """A bot that can build no word of a custom list takes one from the deck."""


class UseCardboard(Action, tag="use_cardboard", frozen=True):
    """Build with real tiles, or on the screen."""

    cardboard: bool


class Guess(Action, tag="guess", frozen=True):
    """Guess a picture, in place of an earlier guess. An empty text takes it back."""

    artist: SeatNumber
    text: str


class Next(Action, tag="next", frozen=True):
    """The artist or the host shows the word, or goes on from it."""


class Accept(Action, tag="accept", frozen=True):
    """The artist or the host counts a guess as right."""

    guesser: SeatNumber


class Reject(Action, tag="reject", frozen=True):
    """The host counts a guess as wrong."""

    guesser: SeatNumber


class Credit(Action, tag="credit", frozen=True):
    """Count a guess that was said aloud as right, or take that back."""

    guesser: SeatNumber
    right: bool = True


class Favourite(Action, tag="favourite", frozen=True):
    """Name the best picture of the game, other than one's own."""

    round: RoundNumber
    artist: SeatNumber


class Hide(Action, tag="hide", frozen=True):
    """The host hides a picture, or with `guesser` one of its guesses, everywhere."""

    artist: SeatNumber
    round: RoundNumber | None = None
    guesser: SeatNumber | None = None
    hidden: bool = True


class SetTimers(Action, tag="set_timers", frozen=True):
    """The host changes the timers of the steps to come, and switches the quick reveal at once."""

    build_seconds: Seconds | UnsetType | None = UNSET
    guess_seconds: GuessSeconds | UnsetType = UNSET
    quick_reveal: bool | UnsetType = UNSET
