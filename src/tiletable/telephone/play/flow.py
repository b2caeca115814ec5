"""When a step ends, and which comes next."""

from collections.abc import Sequence

from tiletable.game import Context, Event
from tiletable.tangram.play import waiting
from tiletable.tangram.play.colours import deal_colours
from tiletable.telephone.play import events, passing, phrases, reveal
from tiletable.telephone.play.state import Link, State

# Two who are left of a game can still pass chains to each other.
_FEWEST_BUILDERS = 2


def settle(state: State, context: Context) -> Sequence[Event]:
    if state.step == "over":
        return ()
    if state.turn == 0:
        timing = waiting.timing(context, state.timers.write_seconds)
        return [events.TurnBegun(1, "write", (), *timing)]
    if changes := _comings_and_goings(state, context) or waiting.wake(state, context):
        return changes
    if state.step == "reveal":
        return reveal.settle(state, context)
    if state.step == "review":
        return ()
    if state.is_due(context.now):
        return end_step(state, context)
    pending = [seat for seat in state.builders if seat not in state.done]
    waited = waiting.wait(state, context, pending)
    return end_step(state, context) if waited is None else waited


def end_step(state: State, context: Context) -> Sequence[Event]:
    if state.step == "reveal":
        return [reveal.begin_vote(context)]
    if state.step == "favourite":
        return [events.Ended("played" if state.turn == state.turns else "too_few")]
    if state.step == "review":
        return _pass_on(state, context)
    absent = (seat for seat in state.builders if seat in context.absent)
    missed = (seat for seat in absent if seat not in state.done and state.drafts[seat].is_empty)
    idled = waiting.mark_idle(state, missed)
    if state.options.approve and (made := _contributors(state, context)):
        return [*idled, events.ReviewBegun(made)]
    return [*idled, *_pass_on(state, context)]


def end_game(state: State, context: Context, ending: events.Ending) -> Sequence[Event]:
    """The drafts are kept, unless they would have needed approval."""
    kept = () if state.options.approve else _contributors(state, context)
    return [events.Linked(kept), events.Ended(ending)] if kept else [events.Ended(ending)]


def is_caught(state: State, context: Context, seat: int, text: str) -> bool:
    """By the family filter, which must not refuse what the table itself has offered."""
    return text not in state.offers.get(seat, ()) and context.is_rude(text)


def _comings_and_goings(state: State, context: Context) -> Sequence[Event]:
    if gone := [seat for seat in state.builders if context.party.seats[seat].left]:
        return [events.BuilderLeft(seat) for seat in gone]
    if state.turn > 1 or state.step not in ("write", "review"):
        return ()
    newcomers = [seat for seat in context.party.in_role("player") if seat not in state.builders]
    if newcomers and state.step == "write":
        return phrases.offer(state, context, newcomers)
    return end_game(state, context, "too_few") if len(state.builders) < _FEWEST_BUILDERS else ()


def _contributors(state: State, context: Context) -> tuple[int, ...]:
    """The seats whose drafts count."""

    def counts(draft: Link) -> bool:
        seat = context.party.seats[draft.seat]
        # A first phrase needs its writer's place in the ring. A kick erases the name.
        if (state.turn == 1 and draft.seat not in state.builders) or not seat.name:
            return False
        if draft.is_empty or draft.hidden:
            return False
        # The filter is asked again, since the host may have switched it meanwhile.
        return draft.is_picture or not is_caught(state, context, draft.seat, draft.text)

    return tuple(seat for seat, draft in state.drafts.items() if counts(draft))


def _pass_on(state: State, context: Context) -> Sequence[Event]:
    made = _contributors(state, context)
    if state.turn == 1:
        return _begin_chains(state, context, made)
    players = context.party.in_role("player")
    seated = passing.fill_places(len(state.ring), state.places, state.builders, players)
    if state.turn == state.turns or len(seated) < _FEWEST_BUILDERS:
        return [events.Linked(made), events.Shown(chain=0, links=1)]
    return [events.Linked(made), _next_turn(state, context, state.ring, seated)]


def _begin_chains(state: State, context: Context, written: Sequence[int]) -> Sequence[Event]:
    rng, starters = context.rng, tuple(sorted(state.builders))
    silent = (seat for seat in starters if seat not in written)
    ring = tuple(rng.sample(range(len(starters)), len(starters)))
    return [
        *(events.PhraseDrawn(seat, rng.choice(state.offers[seat])) for seat in silent),
        events.Linked(starters),
        events.RingLaid(ring, state.options.turns(len(ring))),
        _next_turn(state, context, ring, dict(enumerate(starters))),
    ]


def _next_turn(
    state: State, context: Context, ring: Sequence[int], seated: dict[int, int]
) -> events.TurnBegun:
    turn, colours = state.turn + 1, deal_colours(context.party, state.colours)
    tasks = tuple(
        events.Task(seat, place, passing.chain_at(ring, place, turn), colours[seat])
        for place, seat in sorted(seated.items(), key=lambda item: item[1])
    )
    builds = turn % 2 == 0
    seconds = state.timers.build_seconds if builds else state.timers.write_seconds
    timing = waiting.timing(context, seconds)
    return events.TurnBegun(turn, "build" if builds else "write", tasks, *timing)
