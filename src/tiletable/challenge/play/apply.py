"""How each event changes the state. No rule lives here, and no meaning ever changes."""

from typing import Any

from msgspec.structs import asdict, replace

from tiletable.challenge.play import events
from tiletable.challenge.play.state import Entry, Round, Solve, State
from tiletable.game import Event
from tiletable.tangram.play.events import MatEvent, StepEvent
from tiletable.words.options import counted


def apply(state: State, event: Event) -> State:
    if isinstance(event, MatEvent):
        return _with_entry(state, event.seat, state.round.entries[event.seat].after(event))
    if isinstance(event, StepEvent):
        return state.after(event)
    match event:
        case events.Judged():
            return _judge(state, event)
        case events.Voted():
            own = {**state.round.votes.get(event.seat, {}), event.pair: event.choice}
            state = _update_round(state, votes={**state.round.votes, event.seat: own})
            return _finish_voters(state, event.seat)
        case events.Dealt():
            return _deal(state, event)
        case events.Joined():
            return _join(state, event)
        case events.BuilderLeft():
            return _leave(state, event.seat)
        case events.StepBegun():
            begun = state.begin(event.deadline, event.seconds, event.grace_until)
            return replace(begun, step=event.step)
        case events.Hinted():
            taken = state.round.entries[event.seat].hints_taken + 1
            return _update_entry(state, event.seat, hints=event.tiles, hints_taken=taken)
        case events.HelpWanted(wanted=True):
            return _update_round(state, hands=(*state.round.hands, event.seat))
        case events.HelpWanted():
            return _lower_hand(state, event.seat)
        case events.Stalled():
            for seat in event.seats:
                state = _update_entry(state, seat, stuck=True)
            return state
        case events.SolutionsShown():
            return _update_round(state, groups=event.groups, shown=True)
        case events.PairsDealt():
            return _finish_voters(_update_round(state, pairs=event.pairs), *state.builders)
        case events.Ranked():
            scores = {rank.artist: state.scores[rank.artist] + rank.points for rank in event.ranks}
            state = replace(state, scores={**state.scores, **scores})
            return _update_round(state, ranks=event.ranks, shown=True)
        case events.Hid():
            return _hide(state, event)
        case events.TimersChanged():
            return replace(state, **asdict(event))
        case events.Ended():
            return replace(state.begin(), step="over", **asdict(event))
    raise TypeError(f"{event!r} is not an event of Challenge")


def _update_round(state: State, **fields: Any) -> State:
    return replace(state, round=replace(state.round, **fields))


def _with_entry(state: State, seat: int, entry: Entry) -> State:
    return _update_round(state, entries={**state.round.entries, seat: entry})


def _update_entry(state: State, seat: int, **fields: Any) -> State:
    return _with_entry(state, seat, replace(state.round.entries[seat], **fields))


def _lower_hand(state: State, seat: int) -> State:
    return _update_round(state, hands=tuple(hand for hand in state.round.hands if hand != seat))


def _deal(state: State, event: events.Dealt) -> State:
    outlines = [event.puzzle.id] if event.puzzle and event.puzzle.id else []
    return replace(
        state,
        round=Round(event.round, event.puzzle, event.word, event.colours),
        earlier=tuple(state.shown_rounds()),
        builders=(),
        outline_uses=counted(state.outline_uses, outlines),
        word_uses=counted(state.word_uses, [event.word] if event.word else []),
    )


def _join(state: State, event: events.Joined) -> State:
    """Someone who has left and got their seat back finds their mat as it was."""
    seat, new = event.seat, Entry(colours=event.colours, began=event.now, improved=event.now)
    entry = replace(state.round.entries.get(seat, new), withdrawn=False)
    return replace(
        _with_entry(state, seat, entry),
        builders=(*state.builders, seat),
        done=state.done | {seat} if state.round.has_solved(seat) else state.done,
        scores={seat: 0, **state.scores},
        dropped=state.dropped - {seat},
    )


def _leave(state: State, seat: int) -> State:
    if not (state.round.shown and state.in_last_round):
        state = replace(state, dropped=state.dropped | {seat})
    if not state.round.shown:
        state = _update_entry(state, seat, withdrawn=True)
    builders = tuple(builder for builder in state.builders if builder != seat)
    state = _finish_voters(_lower_hand(state, seat), *state.round.pairs)
    return replace(state, builders=builders, done=state.done - {seat})


def _judge(state: State, event: events.Judged) -> State:
    seat = event.edit.seat
    entry = replace(state.round.entries[seat].after(event.edit), percent=event.percent)
    if event.percent > entry.best_percent:
        entry = replace(entry, best_percent=event.percent, improved=event.now, stuck=False)
    state = _with_entry(state, seat, entry)
    if event.points is None:
        return state
    solve = Solve(seat, event.points, round(event.now - entry.began), entry.hints_taken)
    return replace(
        _lower_hand(_update_round(state, solves=(*state.round.solves, solve)), seat),
        done=state.done | {seat},
        scores={**state.scores, seat: state.scores[seat] + event.points},
    )


def _finish_voters(state: State, *voters: int) -> State:
    """Those of the voters who have no pair left are done."""
    if state.step != "vote":
        return state
    return replace(state, done=state.done.union(filter(state.round.has_voted, voters)))


def _hide(state: State, event: events.Hid) -> State:
    def with_hidden(each: Round) -> Round:
        if each.number != event.round:
            return each
        entry = replace(each.entries[event.artist], hidden=event.hidden)
        return replace(each, entries={**each.entries, event.artist: entry})

    earlier = tuple(map(with_hidden, state.earlier))
    state = replace(state, round=with_hidden(state.round), earlier=earlier)
    return _finish_voters(state, *state.round.pairs)
