"""A game in progress, secrets included. Nothing in it is changed in place."""

from collections.abc import Mapping

from msgspec import Struct

from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.challenge.play.events import Ending, Pair, Rank, StepName
from tiletable.challenge.play.options import Options
from tiletable.game import Json, Party
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play.mat import Mat
from tiletable.tangram.play.steps import Steps
from tiletable.tangram.tiles import Placement
from tiletable.words.options import carried


class Entry(Mat, frozen=True, kw_only=True):
    """One builder's work in one round."""

    colours: tuple[str, str]
    began: float
    # How much of the outline is covered, the most that has been, and since when.
    percent: int = 0
    best_percent: int = 0
    improved: float
    stuck: bool = False
    hints: tuple[Placement, ...] = ()
    hints_taken: int = 0
    hidden: bool = False
    # Its builder left before it was shown.
    withdrawn: bool = False

    @property
    def artwork(self) -> Artwork:
        return Artwork(self.colours, self.tiles)

    @property
    def blank(self) -> Artwork:
        return Artwork(self.colours, ())

    @property
    def competes(self) -> bool:
        return bool(self.tiles) and not (self.hidden or self.withdrawn)


class Solve(Struct, frozen=True):
    seat: int
    points: int
    seconds: int
    hints: int


class Round(Struct, frozen=True):
    """It has a puzzle or a word. Its mappings are by seat."""

    number: int = 0
    puzzle: Puzzle | None = None
    word: str | None = None
    colours: tuple[str, str] | None = None
    entries: Mapping[int, Entry] = {}
    solves: tuple[Solve, ...] = ()
    # Who asks for help, in the order of asking.
    hands: tuple[int, ...] = ()
    groups: tuple[tuple[int, ...], ...] = ()
    pairs: Mapping[int, tuple[Pair, ...]] = {}
    # For each voter, the choice by the pair's number.
    votes: Mapping[int, Mapping[int, int]] = {}
    ranks: tuple[Rank, ...] = ()
    shown: bool = False

    def has_solved(self, seat: int) -> bool:
        return any(solve.seat == seat for solve in self.solves)

    def artists(self) -> list[int]:
        return [seat for seat, entry in self.entries.items() if entry.competes]

    def pairs_of(self, voter: int) -> dict[int, Pair]:
        """By number, without those of which a picture has been hidden or withdrawn."""
        return {
            number: (first, second)
            for number, (first, second) in enumerate(self.pairs.get(voter, ()))
            if self.entries[first].competes and self.entries[second].competes
        }

    def has_voted(self, voter: int) -> bool:
        return self.pairs_of(voter).keys() <= self.votes.get(voter, {}).keys()


class State(Steps, frozen=True, kw_only=True):
    options: Options
    build_seconds: int | None
    vote_seconds: int | None
    # How often each outline of the book and each word has been dealt, over the table's games.
    outline_uses: Mapping[str, int]
    word_uses: Mapping[str, int]
    step: StepName = "build"
    round: Round = Round()
    earlier: tuple[Round, ...] = ()
    scores: Mapping[int, int] = {}
    # Who left before the last point was scored, and so has no place.
    dropped: frozenset[int] = frozenset()
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    @property
    def in_last_round(self) -> bool:
        return self.round.number == len(self.options.tasks)

    @property
    def contenders(self) -> dict[int, int]:
        """The scores of those who have not dropped out."""
        return {seat: score for seat, score in self.scores.items() if seat not in self.dropped}

    def shown_rounds(self) -> list[Round]:
        return [each for each in (*self.earlier, self.round) if each.shown]


def initial_state(options: Options, _party: Party, carry_over: Json) -> State:
    return State(
        options=options,
        build_seconds=options.build_seconds,
        vote_seconds=options.vote_seconds,
        outline_uses=carry_over.get("outlines", {}),
        word_uses=carry_over.get("words", {}),
    )


def carry_over(state: State) -> Json:
    """What has been dealt, so that a rematch deals other tasks."""
    return {"outlines": carried(state.outline_uses), "words": carried(state.word_uses)}


def at(state: State) -> str:
    return f"{state.round.number}.{state.step}"
