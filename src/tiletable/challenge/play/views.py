"""What each seat may see. A view is built field by field, so nothing shows unless it is named."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tiletable.challenge.play import record, scoring, solutions
from tiletable.challenge.play.options import Options
from tiletable.challenge.play.state import Solve, State, initial_state
from tiletable.game import Party, doc
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play import steps
from tiletable.tangram.tiles import COLOUR_PAIRS, Placement

ViewStep = Literal["lobby", "build", "solutions", "review", "vote", "best", "over"]

_NO_MAT = Artwork(COLOUR_PAIRS[0], ())
# What people are assumed to need for a round, in seconds: to build, and then.
_TO_BUILD = {"outline": 240, "word": 150}
_AFTER_BUILDING = {"outline": 20, "word": 55}


class Timers(Struct):
    build_seconds: int | None
    vote_seconds: int | None


class Review(Struct):
    """What the host approves before the others see it."""

    of: Literal["pictures"]


class Hints(Struct):
    tiles: Annotated[Sequence[Placement], doc("Where these tiles go. The last is the latest hint.")]
    cost: Annotated[int, doc("The points that each hint takes from solving.")]
    left: int
    ready: Annotated[bool, doc("One is left, and the latest has been laid.")]


class Roster(Struct):
    """How the builders are getting on, for the host."""

    stuck: Annotated[list[int], doc("Who has come no further for a minute.")]
    help: Annotated[Sequence[int], doc("Who asks for help, in the order of asking.")]
    hints: Annotated[list[int], doc("By seat: how many they have taken.")]
    sees_mats: Annotated[bool, doc("The host does not play, so `mats` has every mat.")]


class Ballot(Struct):
    pair: Annotated[int, doc("Its number among the viewer's pairs.")]
    pictures: tuple[Artwork, Artwork]
    choice: int | None


class Highlight(Struct):
    """A round's first solution or best picture."""

    round: int
    title: str
    artwork: Artwork
    seats: list[int]


class StateView(record.Results):
    """People are named by seat."""

    round: int
    rounds: int
    step: ViewStep
    seconds_left: float | None
    seconds_total: Annotated[int | None, doc("The length of the running countdown.")]
    closing: steps.Closing | None
    timers: Annotated[Timers, doc("As the host last set them.")]
    builders: Annotated[Sequence[int], doc("Who has a mat in this round.")]
    bots: Annotated[list[int], doc("The builders that are bots.")]
    done: Annotated[list[int], doc("The builders who have finished this step, or given up.")]
    idle: Annotated[list[int], doc("The builders whom this step does not wait for.")]
    hidden: Annotated[list[int], doc("Whose mat the host has hidden.")]
    outline: record.Task | None
    word: str | None
    mats: Annotated[list[Artwork], doc("By seat, and empty where the viewer may not look.")]
    progress: Annotated[list[int], doc("By seat: the percentage of the outline that is covered.")]
    solved: Annotated[Sequence[Solve], doc("In the order of solving.")]
    roster: Annotated[Roster | None, doc("For the host, while people build.")]
    review: Review | None
    result: Annotated[record.RoundResult | None, doc("In the steps `solutions` and `best`.")]
    highlights: Annotated[list[Highlight], doc("Empty until the game is over.")]
    part: Annotated[steps.Part, doc("The viewer's. `waiting` builds from the next round.")]
    finished: Annotated[bool, doc("Whether the viewer has finished this step.")]
    hints: Annotated[Hints | None, doc("The viewer's, while they build an outline.")]
    wants_help: bool
    pairs: Annotated[list[Ballot], doc("The viewer's, in the step `vote`.")]


class Preview(StateView):
    minutes: Annotated[int, doc("About how long the game will take.")]


def preview(options: Options, party: Party) -> Preview:
    empty = view(initial_state(options, party, {}), party, None, 0)
    limit = options.build_seconds or max(_TO_BUILD.values())
    seconds = sum(min(limit, _TO_BUILD[task]) + _AFTER_BUILDING[task] for task in options.tasks)
    return Preview(**asdict(replace(empty, step="lobby")), minutes=max(1, round(seconds / 60)))


def view(state: State, party: Party, seat: int | None, now: float) -> StateView:
    current, step = state.round, state.step
    entries = [current.entries.get(number) for number in range(len(party.seats))]
    return StateView(
        **asdict(record.results(state, party)),
        round=current.number,
        rounds=len(state.options.tasks),
        step=step,
        seconds_left=steps.seconds_left(state, now),
        seconds_total=state.timer[1],
        closing=steps.show_closing(state),
        timers=Timers(state.build_seconds, state.vote_seconds),
        builders=state.builders,
        bots=[builder for builder in state.builders if party.seats[builder].bot],
        done=steps.show_done(state),
        idle=[builder for builder in state.builders if builder in state.idle],
        hidden=[artist for artist, entry in current.entries.items() if entry.hidden],
        outline=record.task(current),
        word=current.word,
        mats=[mat(state, party, artist, seat) for artist in range(len(party.seats))],
        progress=[entry.percent if entry else 0 for entry in entries],
        solved=current.solves,
        roster=roster(state, party) if steps.is_reviewer(party, seat) else None,
        review=Review("pictures") if step == "review" else None,
        result=record.round_result(current) if step in ("solutions", "best") else None,
        highlights=list(_highlights(state)) if step == "over" else [],
        part=steps.part_of(state, party, seat),
        finished=seat in state.done,
        hints=None if seat is None else hints(state, seat),
        wants_help=step == "build" and seat in current.hands,
        pairs=_ballots(state, seat) if step == "vote" and seat is not None else [],
    )


def mat(state: State, party: Party, artist: int, seat: int | None) -> Artwork:
    entry = state.round.entries.get(artist)
    if entry is None:
        return _NO_MAT
    if seat == artist:
        visible = state.step == "build" or not entry.hidden
    elif state.step == "review":
        visible = steps.is_reviewer(party, seat)
    else:
        watched = state.step in ("build", "vote") and not entry.hidden
        visible = watched and _is_teacher(party, seat)
    return entry.artwork if visible and not entry.withdrawn else entry.blank


def _is_teacher(party: Party, seat: int | None) -> bool:
    """Whether this is a host who neither builds nor votes."""
    return (
        seat is not None
        and steps.is_reviewer(party, seat)
        and party.seats[seat].role == "presenter"
    )


def roster(state: State, party: Party) -> Roster | None:
    if state.step != "build":
        return None
    entries = state.round.entries
    trying = (n for n in state.builders if n not in state.done and not party.seats[n].bot)
    return Roster(
        stuck=[seat for seat in trying if entries[seat].stuck],
        help=state.round.hands,
        hints=[entries[n].hints_taken if n in entries else 0 for n in range(len(party.seats))],
        sees_mats=_is_teacher(party, party.host),
    )


def hints(state: State, seat: int) -> Hints | None:
    puzzle = state.round.puzzle
    if puzzle is None or state.step != "build" or seat not in state.builders:
        return None
    entry = state.round.entries[seat]
    return Hints(
        tiles=entry.hints,
        cost=scoring.hint_cost(puzzle),
        left=solutions.hints_left(puzzle, entry),
        ready=solutions.may_take_hint(puzzle, entry) and not state.round.has_solved(seat),
    )


def _ballots(state: State, seat: int) -> list[Ballot]:
    entries, choices = state.round.entries, state.round.votes.get(seat, {})
    return [
        Ballot(number, (entries[first].artwork, entries[second].artwork), choices.get(number))
        for number, (first, second) in state.round.pairs_of(seat).items()
    ]


def _highlights(state: State) -> Iterator[Highlight]:
    for shown in state.shown_rounds():
        title = shown.puzzle.name if shown.puzzle else shown.word or ""
        makers = shown.groups or [(rank.artist,) for rank in shown.ranks]
        for group in makers:
            if seats := [seat for seat in group if not shown.entries[seat].hidden]:
                yield Highlight(shown.number, title, shown.entries[seats[0]].artwork, seats)
                break
