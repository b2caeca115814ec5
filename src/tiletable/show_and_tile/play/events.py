"""What happened. Events hold outcomes, so a log replays the same under later decks and rules."""

from typing import Literal

from msgspec import Struct, field

from tiletable.game import Event
from tiletable.tangram.play import events as shared
from tiletable.words.deck import Card, Word

StepName = Literal[
    "choose", "build", "review_pictures", "guess", "review_guesses", "reveal", "favourite", "over"
]
Ruling = Literal["accepted", "upheld", "rejected"]
Ending = Literal["played", "host", "too_few"]


class Hand(Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: tuple[Card, ...]
    colours: tuple[str, str]
    cardboard: bool = False


class Dealt(Event, tag="dealt", frozen=True):
    round: int
    hands: tuple[Hand, ...]
    grace_until: float | None = field(default=None, name="fair_until")


class Chosen(Event, tag="chosen", frozen=True):
    seat: int
    word: Word
    drawn: bool = False
    from_deck: bool = False


class CardboardUsed(Event, tag="cardboard_used", frozen=True):
    seat: int
    cardboard: bool


class StepBegun(Event, tag="step_begun", frozen=True):
    step: StepName
    deadline: float | None = None
    seconds: int | None = None
    # Until then, a builder who took part in the last step is waited for even if absent.
    grace_until: float | None = field(default=None, name="fair_until")


class Queued(Event, tag="queued", frozen=True):
    """The builders who choose and build in a later turn, because their device is in use."""

    seats: tuple[int, ...] = ()


class TurnBegun(Event, tag="turn_begun", frozen=True):
    """All but the queued have built. The round goes back to choosing for the rest."""

    grace_until: float | None = None


class ChoicesDealt(Event, tag="choices_dealt", frozen=True):
    artist: int
    words: tuple[str, ...]


class SpeakersNamed(Event, tag="speakers_named", frozen=True):
    """The builders who type nothing this round, and guess aloud at the reveal."""

    seats: tuple[int, ...]


class Guessed(Event, tag="guessed", frozen=True):
    seat: int
    artist: int
    text: str


class GuessesSorted(Event, tag="guesses_sorted", frozen=True):
    """Who wrote the same for a picture, and whose guess the family filter caught."""

    artist: int
    groups: tuple[tuple[int, ...], ...]
    rude: tuple[int, ...] = ()


class RevealBegun(Event, tag="reveal_begun", frozen=True):
    artist: int


class Heard(Event, tag="heard", frozen=True):
    """The guesses at the picture being revealed have been said, so the typed ones may be seen."""


class ReviewPutOff(Event, tag="review_put_off", frozen=True):
    """The host guesses aloud, so each picture's typed guesses are reviewed once that is done."""


class ReviewBegun(Event, tag="review_begun", frozen=True):
    """Interrupts a picture's reveal, for the review that was put off."""


class Ruled(Event, tag="ruled", frozen=True):
    guesser: int
    ruling: Ruling


class Scored(Event, tag="scored", frozen=True):
    """The word is shown. Who was right and what they get replaces any earlier verdict."""

    right: tuple[int, ...] = ()
    points: tuple[tuple[int, int], ...] = ()
    audience_points: tuple[tuple[int, int], ...] = ()


class FavouriteNamed(Event, tag="favourite_named", frozen=True):
    seat: int
    round: int
    artist: int


class Hid(Event, tag="hid", frozen=True):
    round: int
    artist: int
    guesser: int | None = None
    hidden: bool = True


class TimersChanged(Event, tag="timers_changed", frozen=True):
    build_seconds: int | None
    guess_seconds: int | Literal["auto"] | None


class QuickRevealSet(Event, tag="quick_reveal_set", frozen=True):
    """A reveal that is under way loses its countdown."""

    quick: bool


class BuilderLeft(Event, tag="builder_left", frozen=True):
    seat: int


class Withdrawn(Event, tag="withdrawn", frozen=True):
    """This picture will be neither guessed nor revealed."""

    artist: int


class Ended(Event, tag="ended", frozen=True):
    ending: Ending
    winners: tuple[int, ...] = ()
    # Who left before the last point was scored.
    dropped: tuple[int, ...] = ()


EVENTS = (
    *shared.EVENTS,
    Dealt,
    Chosen,
    CardboardUsed,
    StepBegun,
    Queued,
    TurnBegun,
    ChoicesDealt,
    SpeakersNamed,
    Guessed,
    GuessesSorted,
    RevealBegun,
    Heard,
    ReviewPutOff,
    ReviewBegun,
    Ruled,
    Scored,
    FavouriteNamed,
    Hid,
    TimersChanged,
    QuickRevealSet,
    BuilderLeft,
    Withdrawn,
    Ended,
)
