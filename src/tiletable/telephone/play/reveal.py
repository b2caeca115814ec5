"""The beats of the reveal: each link, suspense before the last, a recap, and the next chain."""

from collections.abc import Sequence

from tiletable.game import Context, Event
from tiletable.tangram.play import waiting
from tiletable.tangram.play.events import TimerSet
from tiletable.telephone.play import events, pace
from tiletable.telephone.play.state import State

# With fewer links, nothing has had time to go wrong.
_LINKS_FOR_SUSPENSE = 3


def settle(state: State, context: Context) -> Sequence[Event]:
    if state.deadline is None:
        seconds = _seconds(state, context)
        return () if seconds is None else [TimerSet(context.now + seconds, seconds)]
    if not state.is_due(context.now):
        return ()
    beat, length = state.beat, len(state.chains[state.beat.chain])
    if beat.phase == "link" and beat.links == length - 1 and length >= _LINKS_FOR_SUSPENSE:
        return [events.Shown(beat.chain, beat.links, "suspense")]
    return [next_beat(state, context)]


def next_beat(state: State, context: Context) -> Event:
    """Whoever hurries the reveal does not want suspense."""
    beat = state.beat
    if beat.links < len(state.chains[beat.chain]):
        return events.Shown(beat.chain, beat.links + 1)
    if beat.phase != "recap":
        return events.Shown(beat.chain, beat.links, "recap")
    if beat.chain + 1 < len(state.chains):
        return events.Shown(beat.chain + 1, 1)
    return begin_vote(context)


def begin_vote(context: Context) -> events.VoteBegun:
    return events.VoteBegun(tuple(context.party.in_role("player")), waiting.grace_until(context))


def _seconds(state: State, context: Context) -> int | None:
    """None for a recap that lasts until the laugh is over and somebody goes on."""
    beat, chains = state.beat, len(state.chains)
    if beat.phase == "link":
        return pace.link_seconds(state.chains[beat.chain], beat.links, chains)
    if beat.phase == "suspense":
        return pace.SUSPENSE_SECONDS
    presenters = (seat for seat in (context.party.host, state.starter) if seat is not None)
    attended = any(waiting.is_present(context, seat) for seat in presenters)
    return None if attended and not state.timers.quick_reveal else pace.recap_seconds(chains)
