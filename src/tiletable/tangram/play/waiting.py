"""Whom a step waits for when everybody acts at once, and for how long.

An absent builder gets a grace time in each step. One who misses a step becomes idle, and is not
waited for until they are back.
"""

from collections.abc import Collection, Iterable, Sequence
from math import ceil

from msgspec.structs import replace

from tiletable.game import Context, Event
from tiletable.tangram.play.events import Closing, Idled, Reopened
from tiletable.tangram.play.steps import Steps

LAST_CALL_SECONDS = 10


def timing(context: Context, seconds: int | None) -> tuple[float | None, int | None, float | None]:
    """The arguments of `Steps.begin` for a step that begins now, for its event to record."""
    return None if seconds is None else context.now + seconds, seconds, grace_until(context)


def grace_until(context: Context) -> float | None:
    """Until when a step that begins now waits for an absent builder."""
    return context.now + context.grace if context.grace else None


def is_present(context: Context, number: int) -> bool:
    """Whether a person is in this seat."""
    seat = context.party.seats[number]
    return not (seat.bot or seat.left or number in context.absent)


def wait(
    state: Steps,
    context: Context,
    pending: Sequence[int],
    *,
    unwatched: Collection[int] = (),
    audience: Collection[int] = (),
    audience_seconds: int = LAST_CALL_SECONDS,
) -> Sequence[Event] | None:
    """What changes while the step goes on, or None if it waits for nobody.

    The `pending` builders have something left to do, and the `unwatched` are waited for though
    their phones are silent. After the builders, the `audience` get a last call.
    """
    # With every builder away, going on would play the whole game without them.
    deserted = not any(is_present(context, builder) for builder in state.builders)
    if any(deserted or seat in unwatched or seat not in context.absent for seat in pending):
        return [Reopened()] if state.closing else ()
    closing = _grace_period(state, context, pending) or _last_call(
        state, context, audience, audience_seconds
    )
    if closing is None:
        return None
    return () if closing == state.closing else [closing]


def mark_idle(state: Steps, missed: Iterable[int]) -> list[Event]:
    """As a step ends, for the builders who are absent and did nothing in it."""
    idle = state.idle.union(missed)
    return [Idled(tuple(sorted(idle)))] if idle != state.idle else []


def wake(state: Steps, context: Context) -> list[Event]:
    """Whoever is back is idle no longer."""
    still = state.idle & context.absent
    return [Idled(tuple(sorted(still)))] if still != state.idle else []


def _grace_period(state: Steps, context: Context, absent: Sequence[int]) -> Closing | None:
    """A countdown for absent builders who took part in the last step."""
    seats, closing = tuple(b for b in absent if b not in state.idle), state.closing
    if not seats or state.grace_until is None:
        return None
    if closing is None or closing.waiting_for != "sleepers":
        seconds = ceil(state.grace_until - context.now)
        closing = Closing("sleepers", seats, state.grace_until, seconds)
    return replace(closing, seats=seats) if context.now < closing.until else None


def _last_call(
    state: Steps, context: Context, called: Collection[int], seconds: int
) -> Closing | None:
    busy = tuple(s for s in sorted(called) if s not in state.done and is_present(context, s))
    if not busy:
        return None
    if state.closing and state.closing.waiting_for == "audience":
        return state.closing if context.now < state.closing.until else None
    return Closing("audience", busy, context.now + seconds, seconds)
