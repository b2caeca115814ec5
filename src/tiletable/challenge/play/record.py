"""What is public of a round once it is shown, and of a game once it is over."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from tiletable.challenge.outlines.puzzle import Grade, Rings
from tiletable.challenge.play.events import Ending, Rank
from tiletable.challenge.play.state import Round, Solve, State
from tiletable.game import Party, doc
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play.mat import History
from tiletable.tangram.play.standings import Standing, standings
from tiletable.tangram.tiles import COLOUR_PAIRS
from tiletable.words.options import Language

PLACES_SHOWN = 3


class Task(Struct):
    """An outline, without its solution."""

    name: str
    grade: Grade | None
    rings: Annotated[Rings, doc("Its edges on the mat, filled by the even-odd rule.")]
    pieces: Annotated[Sequence[int], doc("The numbers of the tiles in the tray.")]


class Solution(Struct):
    artwork: Artwork
    seats: Annotated[list[int], doc("Who found it, the first one first.")]
    hidden: Annotated[bool, doc("By the host, so the artwork has no tiles.")]


class RankedPicture(Struct):
    artist: int
    place: Annotated[int, doc("From 1. A tie shares a place.")]
    points: int
    won: Annotated[int, doc("The votes for it.")]
    seen: Annotated[int, doc("The votes for or against it.")]
    artwork: Artwork
    history: History
    hidden: Annotated[bool, doc("By the host, so the artwork has no tiles.")]


class RoundResult(Struct):
    round: int
    outline: Task | None
    word: str | None
    solved: Annotated[Sequence[Solve], doc("In the order of solving.")]
    solutions: Annotated[list[Solution], doc("The different ones, in the order of finding.")]
    answer: Annotated[Artwork | None, doc("A solution, if no builder's can be shown.")]
    pictures: Annotated[list[RankedPicture], doc("Of a word, best first.")]


class Results(Struct):
    scores: Annotated[list[int], doc("By seat.")]
    winners: Annotated[Sequence[int], doc("Empty until the game is over, or if nobody scored.")]
    standings: Annotated[list[Standing], doc("Best first. Empty while a round is being played.")]
    ending: Annotated[Ending | None, doc("Why the game is over.")]


class Record(Results):
    language: Language
    rounds: list[RoundResult]


def record(state: State, party: Party) -> Record:
    return Record(
        **asdict(results(state, party)),
        language=state.options.language,
        rounds=[round_result(each, replays=len(each.ranks)) for each in state.shown_rounds()],
    )


def results(state: State, party: Party) -> Results:
    return Results(
        scores=[state.scores.get(seat, 0) for seat in range(len(party.seats))],
        winners=state.winners,
        standings=standings(state.contenders) if state.round.shown or state.ending else [],
        ending=state.ending,
    )


def task(current: Round) -> Task | None:
    puzzle = current.puzzle
    return Task(puzzle.name, puzzle.grade, puzzle.rings, puzzle.pieces) if puzzle else None


def round_result(shown: Round, replays: int = PLACES_SHOWN) -> RoundResult:
    """Pictures down to the place `replays` come with their history."""
    solutions, puzzle = list(_solutions(shown)), shown.puzzle
    unanswered = all(solution.hidden for solution in solutions)
    return RoundResult(
        round=shown.number,
        outline=task(shown),
        word=shown.word,
        solved=shown.solves,
        solutions=solutions,
        answer=Artwork(COLOUR_PAIRS[0], puzzle.solution) if puzzle and unanswered else None,
        pictures=[_picture(shown, rank, rank.place <= replays) for rank in shown.ranks],
    )


def _solutions(shown: Round) -> Iterator[Solution]:
    for group in shown.groups:
        if seats := [seat for seat in group if not shown.entries[seat].hidden]:
            yield Solution(shown.entries[seats[0]].artwork, seats, hidden=False)
        if seats := [seat for seat in group if shown.entries[seat].hidden]:
            yield Solution(shown.entries[seats[0]].blank, seats, hidden=True)


def _picture(shown: Round, rank: Rank, with_history: bool) -> RankedPicture:
    entry = shown.entries[rank.artist]
    return RankedPicture(
        **asdict(rank),
        artwork=entry.blank if entry.hidden else entry.artwork,
        history=entry.history if with_history and not entry.hidden else (),
        hidden=entry.hidden,
    )
