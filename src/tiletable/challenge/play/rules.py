"""What each action leads to, or why it is refused."""

from collections.abc import Sequence

from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.challenge.play import actions, events, flow, scoring, solutions
from tiletable.challenge.play.permissions import check_allowed
from tiletable.challenge.play.state import Round, State
from tiletable.game import Action, Broadcast, Context, Event, Party
from tiletable.refusal import Refusal
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play import steps
from tiletable.tangram.play.events import MatEvent

Events = Sequence[Event]


def decide(state: State, context: Context, seat: int, action: Action) -> Events:
    check_allowed(state, context.party, seat, action)
    steps.check_in_time(state, context)
    current = state.round
    match action:
        case shared.Place() | shared.Remove() | shared.Arrange():
            _check_unsolved(current, seat)
            edits = current.entries[seat].decide(seat, action)
            if current.puzzle is None:
                return edits
            return [_judge(current, current.puzzle, edit, context.now) for edit in edits]
        case shared.Done():
            return steps.finish(state, seat, action)
        case shared.Undone():
            _check_unsolved(current, seat)
            return steps.finish(state, seat, action)
        case actions.Hint():
            return _hint(current, context, seat)
        case actions.Help():
            return _help(state, context.party, seat, action)
        case actions.Vote():
            _own_pair(current, seat, action.pair)
            return [events.Voted(seat, action.pair, action.choice)]
        case actions.Next() | shared.Skip() | shared.Approve():
            if state.step == "review":
                steps.check_not_pupil(context)
            return flow.end_step(state, context)
        case actions.Hide():
            return _hide(state, context, action)
        case actions.HidePair():
            artist = _own_pair(current, seat, action.pair)[action.choice]
            return [events.Hid(current.number, artist)]
        case shared.AddTime():
            return steps.add_time(state, action.seconds)
        case actions.SetTimers():
            return [steps.set_timers(events.TimersChanged, state, action)]
        case shared.End():
            steps.check_not_pupil(context)
            return flow.end_game(state, "host")
    raise TypeError(f"{type(action).__name__} is not an action of Challenge")


def on_signal(state: State, party: Party, seat: int, signal: shared.React) -> Broadcast:
    check_allowed(state, party, seat, signal)
    return steps.react(signal)


def _check_unsolved(current: Round, seat: int) -> None:
    if current.has_solved(seat):
        raise Refusal("already_solved", "You have solved this outline.")


def _judge(current: Round, puzzle: Puzzle, edit: MatEvent, now: float) -> events.Judged:
    from tiletable.challenge.outlines.geometry import fills, progress

    entry = current.entries[edit.seat].after(edit)
    if any(placement.tile not in puzzle.pieces for placement in entry.tiles):
        raise Refusal("not_in_tray", "That tile is not one of those for this outline.")
    if fills(puzzle.rings, entry.tiles):
        points = scoring.solving_points(puzzle, len(current.solves), entry.hints_taken)
        return events.Judged(edit, 100, now, points)
    return events.Judged(edit, min(99, round(100 * progress(puzzle.rings, entry.tiles))), now)


def _hint(current: Round, context: Context, seat: int) -> Events:
    if current.puzzle is None:
        raise Refusal("no_hint", "There are hints only for outlines.")
    _check_unsolved(current, seat)
    entry = current.entries[seat]
    if not solutions.may_take_hint(current.puzzle, entry):
        return []
    tiles = solutions.next_hints(current.puzzle, entry.tiles, entry.hints, context.rng)
    return [events.Hinted(seat, tiles)] if tiles else []


def _help(state: State, party: Party, seat: int, action: actions.Help) -> Events:
    asker = seat if action.seat is None or action.wanted else action.seat
    if asker != seat:
        steps.check_host(party, seat)
    else:
        steps.check_builder(state, seat)
    if action.wanted == (asker in state.round.hands):
        return []
    return [events.HelpWanted(asker, action.wanted)]


def _own_pair(current: Round, seat: int, number: int) -> events.Pair:
    pair = current.pairs_of(seat).get(number)
    if pair is None:
        raise Refusal("no_pair", "You have no such pair to vote on.")
    return pair


def _hide(state: State, context: Context, action: actions.Hide) -> Events:
    if not action.hidden:
        steps.check_not_pupil(context)
    number = action.round or state.round.number
    rounds = (*state.earlier, state.round)
    if not any(each.number == number and action.artist in each.entries for each in rounds):
        raise Refusal("no_picture", "There is no such picture in this game.")
    return [events.Hid(number, action.artist, action.hidden)]
