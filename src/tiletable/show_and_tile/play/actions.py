"""What a seat can ask for."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from tiletable.game import Action, SeatNumber, Signal
from tiletable.show_and_tile.play.options import GuessSeconds, Seconds
from tiletable.tangram.tiles import TILE_COUNT, Coordinate, Degrees, Placement, TileNumber

RoundNumber = Annotated[int, Meta(ge=1, le=9999)]


class Choose(Action, tag="choose", frozen=True):
    """Pick the word to picture from one's cards."""

    word: str


class DrawWord(Action, tag="draw_word", frozen=True):
    """A bot that can build no word of a custom list takes one from the deck."""


class UseCardboard(Action, tag="use_cardboard", frozen=True):
    """Build with real tiles, or on the screen."""

    cardboard: bool


class Place(Action, tag="place", frozen=True):
    """Put a tile on top of the mat."""

    tile: TileNumber
    x: Coordinate
    y: Coordinate
    turn: Degrees = 0
    flipped: bool = False

    @property
    def placement(self) -> Placement:
        return Placement(self.tile, self.x, self.y, self.turn, self.flipped)


class Remove(Action, tag="remove", frozen=True):
    """Take a tile off the mat."""

    tile: TileNumber


class Arrange(Action, tag="arrange", frozen=True):
    """Replace the whole mat, from bottom to top."""

    tiles: Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)]


class Done(Action, tag="done", frozen=True):
    """Have finished building or guessing."""


class Undone(Action, tag="undone", frozen=True):
    """Take `done` back."""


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


class Skip(Action, tag="skip", frozen=True):
    """The host ends the step without those who have not finished."""


class Approve(Action, tag="approve", frozen=True):
    """The host lets the pictures or guesses under review through, the hidden ones aside."""


class Hide(Action, tag="hide", frozen=True):
    """The host hides a picture, or with `guesser` one of its guesses, everywhere."""

    artist: SeatNumber
    round: RoundNumber | None = None
    guesser: SeatNumber | None = None
    hidden: bool = True


class AddTime(Action, tag="add_time", frozen=True):
    """The host lengthens the running timer."""

    seconds: Seconds = 30


class SetTimers(Action, tag="set_timers", frozen=True):
    """The host changes the timers of the steps to come, and switches the quick reveal at once."""

    build_seconds: Seconds | UnsetType | None = UNSET
    guess_seconds: GuessSeconds | UnsetType = UNSET
    quick_reveal: bool | UnsetType = UNSET


class End(Action, tag="end", frozen=True):
    """The host ends the game with the scores so far."""


class Drag(Signal, Place, tag="drag", frozen=True):
    """Where a tile is while a finger holds it, for the shared screen."""


class React(Signal, tag="react", frozen=True):
    """An emoji for every screen."""

    emoji: Literal["😂", "😍", "🤯", "👏", "🤔", "😭"]
