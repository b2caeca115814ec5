"""A game in progress, secrets included. Nothing in it is changed in place."""

from collections.abc import Mapping

from msgspec import Struct

from tiletable.game import Json, Party
from tiletable.show_and_tile.play.events import Ending, Ruling, StepName
from tiletable.show_and_tile.play.options import GuessSeconds, Options
from tiletable.tangram.play.mat import Mat
from tiletable.tangram.play.steps import Steps
from tiletable.words.deck import Card, Word
from tiletable.words.options import carried


class PictureId(Struct, frozen=True):
    round: int
    artist: int


class Picture(Mat, frozen=True):
    """All that belongs to one builder's round. The numbers in it are seats."""

    round: int
    artist: int
    colours: tuple[str, str]
    cards: tuple[Card, ...]
    cardboard: bool = False
    word: Word | None = None
    drawn: bool = False
    from_deck: bool = False
    choices: tuple[str, ...] = ()
    guesses: Mapping[int, str] = {}
    audience_guesses: Mapping[int, str] = {}
    # Who guesses this picture aloud.
    speakers: tuple[int, ...] = ()
    heard: bool = False
    review_put_off: bool = False
    groups: tuple[tuple[int, ...], ...] = ()
    rude: frozenset[int] = frozenset()
    hidden_guesses: frozenset[int] = frozenset()
    rulings: Mapping[int, Ruling] = {}
    right: frozenset[int] = frozenset()
    points: Mapping[int, int] = {}
    audience_points: Mapping[int, int] = {}
    shown: bool = False
    hidden: bool = False
    withdrawn: bool = False

    @property
    def id(self) -> PictureId:
        return PictureId(self.round, self.artist)

    @property
    def listening(self) -> bool:
        """Whether spoken guesses are still to come, which the typed ones would give away."""
        return bool(self.speakers) and not self.heard

    @property
    def waits_for_speakers(self) -> bool:
        """Whether only a person moves the reveal on: to hear guesses, or to credit them."""
        return self.listening or (bool(self.speakers) and self.shown)

    def hides_guess(self, seat: int) -> bool:
        return seat in self.rude or seat in self.hidden_guesses

    @property
    def secret(self) -> Word:
        """The word, from the build step on."""
        assert self.word is not None
        return self.word


class State(Steps, frozen=True):
    options: Options
    build_seconds: int | None
    guess_seconds: GuessSeconds
    quick_reveal: bool
    # How often each word has been in a hand and been pictured, over the table's games.
    dealt: Mapping[str, int]
    chosen: Mapping[str, int]
    round: int = 0
    step: StepName = "choose"
    pictures: Mapping[int, Picture] = {}
    earlier: tuple[Picture, ...] = ()
    # Builders who share a device take turns. A turn is a choose step and a build step.
    turn: int = 1
    queued: tuple[int, ...] = ()
    built: frozenset[int] = frozenset()
    speakers: tuple[int, ...] = ()
    revealing: int | None = None
    scores: Mapping[int, int] = {}
    audience_scores: Mapping[int, int] = {}
    favourites: Mapping[int, PictureId] = {}
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    # Who left only after the last point was scored, and so keeps their place.
    left_at_the_end: frozenset[int] = frozenset()

    @property
    def in_review(self) -> bool:
        return self.step in ("review_pictures", "review_guesses")

    def sits_out(self, seat: int) -> bool:
        """Whether this builder has no part in the step, because a device is shared."""
        if self.step in ("choose", "build"):
            return seat in self.queued or seat in self.built
        return self.step == "guess" and seat in self.speakers

    @property
    def all_scored(self) -> bool:
        """Whether the game's last word has been shown."""
        if self.step == "reveal" and self.round == self.options.rounds:
            return all(self.pictures[artist].shown for artist in self.lineup())
        return self.step == "favourite"

    @property
    def current_picture(self) -> Picture:
        """The picture being revealed."""
        assert self.revealing is not None
        return self.pictures[self.revealing]

    def lineup(self) -> list[int]:
        """The artists whose pictures are guessed and revealed this round, in order."""
        return [
            artist
            for artist, picture in self.pictures.items()
            if not picture.withdrawn
            and (not picture.hidden or picture.shown or artist == self.revealing)
        ]

    def gallery(self) -> list[Picture]:
        """Every picture whose word has been shown."""
        return [*self.earlier, *(picture for picture in self.pictures.values() if picture.shown)]

    def candidates(self, seat: int) -> list[PictureId]:
        """The pictures that may be this seat's favourite."""
        return [p.id for p in self.gallery() if p.artist != seat and not p.hidden]


def initial_state(options: Options, _party: Party, carry_over: Json) -> State:
    return State(
        options,
        options.build_seconds,
        options.guess_seconds,
        options.quick_reveal,
        dealt=carry_over.get("dealt", {}),
        chosen=carry_over.get("chosen", {}),
    )


def carry_over(state: State) -> Json:
    """How often each word was dealt and chosen, so that a rematch deals other words."""
    return {"dealt": carried(state.dealt), "chosen": carried(state.chosen)}


def at(state: State) -> str:
    if state.turn > 1 and state.step in ("choose", "build"):
        return f"{state.round}.{state.step}.{state.turn}"
    if state.revealing is None:
        return f"{state.round}.{state.step}"
    if state.current_picture.listening:
        return f"{state.round}.aloud.{state.revealing}"
    return f"{state.round}.{'word' if state.current_picture.shown else 'reveal'}.{state.revealing}"


def in_audience(party: Party, seat: int) -> bool:
    return party.seats[seat].role == "audience"
