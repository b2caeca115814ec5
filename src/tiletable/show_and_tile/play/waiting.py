"""Who holds up a step in which everybody acts at once, and for how long."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tiletable.game import Context, Event
from tiletable.show_and_tile.play import events
from tiletable.show_and_tile.play.state import State

LAST_CALL_SECONDS = 10


def fair_until(context: Context) -> float | None:
    """A sleeping phone has as long in a new step as if it had been heard at the step's start."""
    return context.now + context.grace if context.grace else None


def wait(state: State, context: Context) -> Sequence[Event] | None:
    """What changes while the step goes on, or None if nobody holds it up any longer."""
    pending = [b for b in state.builders if b not in state.done and _has_a_task(state, b)]
    if any(_is_awaited(state, context, builder) for builder in pending):
        return [events.Reopened()] if state.closing else ()
    closing = _for_sleepers(state, context, pending) or _last_call(state, context)
    if closing is None:
        return None
    return () if closing == state.closing else [closing]


def note_the_idle(state: State, context: Context) -> list[Event]:
    """As a step ends: whoever was away and did nothing in it is not waited for in the next."""
    missed = {b for b in state.builders if b in context.absent and not _took_part(state, b)}
    return [events.Idled(tuple(sorted(state.idle | missed)))] if missed - state.idle else []


def passed_over(state: State) -> list[int]:
    """The builders whom this step does not wait for, as long as any other is there."""
    return [b for b in state.builders if b in state.idle and not _keeps_the_timer(state, b)]


def is_present(context: Context, number: int) -> bool:
    """Whether a person is in this seat."""
    seat = context.party.seats[number]
    return not (seat.bot or seat.left or number in context.absent)


def _has_a_task(state: State, builder: int) -> bool:
    if state.step == "guess":
        return any(artist != builder for artist in state.lineup())
    return state.step != "favourite" or bool(state.candidates(builder))


def _took_part(state: State, builder: int) -> bool:
    if builder in state.done or not _has_a_task(state, builder):
        return True
    if state.step == "build":
        return bool(state.pictures[builder].tiles) or state.pictures[builder].cardboard
    return state.step == "guess" and any(builder in p.guesses for p in state.pictures.values())


def _is_awaited(state: State, context: Context, builder: int) -> bool:
    # With every builder away, going on would play the whole game without them.
    if builder not in context.absent or not any(is_present(context, n) for n in state.builders):
        return True
    return _keeps_the_timer(state, builder)


def _keeps_the_timer(state: State, builder: int) -> bool:
    # Both hands are on the cardboard, so the phone has gone to sleep.
    return state.step == "build" and state.pictures[builder].cardboard and state.seconds is not None


def _for_sleepers(state: State, context: Context, absent: list[int]) -> events.Closing | None:
    seats, closing = tuple(b for b in absent if b not in state.idle), state.closing
    if not seats or state.fair_until is None:
        return None
    if closing is None or closing.waiting_for != "sleepers":
        seconds = ceil(state.fair_until - context.now)
        closing = events.Closing("sleepers", seats, state.fair_until, seconds)
    return replace(closing, seats=seats) if context.now < closing.until else None


def _last_call(state: State, context: Context) -> events.Closing | None:
    """Only for those who have begun: an audience that just watches holds nobody up."""
    begun = {seat for picture in state.pictures.values() for seat in picture.audience_guesses}
    busy = tuple(seat for seat in sorted(begun - state.done) if is_present(context, seat))
    if not busy:
        return None
    if state.closing and state.closing.waiting_for == "audience":
        return state.closing if context.now < state.closing.until else None
    return events.Closing("audience", busy, context.now + LAST_CALL_SECONDS, LAST_CALL_SECONDS)
