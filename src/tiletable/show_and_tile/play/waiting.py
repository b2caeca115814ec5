"""Whom a step waits for when everybody acts at once, and for how long."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tiletable.game import Context, Event
from tiletable.show_and_tile.play import events
from tiletable.show_and_tile.play.state import State

LAST_CALL_SECONDS = 10
# To guess in, when no person among the builders types.
SECONDS_FOR_THE_AUDIENCE = 30


def grace_until(context: Context) -> float | None:
    """Until when a step that begins now waits for an absent builder."""
    return context.now + context.grace if context.grace else None


def wait(state: State, context: Context) -> Sequence[Event] | None:
    """What changes while the step goes on, or None if it waits for nobody."""
    pending = [b for b in state.builders if b not in state.done and _has_a_task(state, b)]
    if any(_is_awaited(state, context, builder) for builder in pending):
        return [events.Reopened()] if state.closing else ()
    closing = _grace_period(state, context, pending) or _last_call(state, context)
    if closing is None:
        return None
    return () if closing == state.closing else [closing]


def missed_step(state: State, context: Context) -> list[int]:
    """The builders who are absent and have done nothing in this step."""
    if state.step not in ("choose", "build", "guess"):
        return []
    return [b for b in state.builders if b in context.absent and not _took_part(state, b)]


def skipped_builders(state: State) -> list[int]:
    """The builders whom this step does not wait for, as long as any other is there."""
    return [
        b for b in state.builders if b in state.idle and not _is_awaited_until_deadline(state, b)
    ]


def is_present(context: Context, number: int) -> bool:
    """Whether a person is in this seat."""
    seat = context.party.seats[number]
    return not (seat.bot or seat.left or number in context.absent)


def _has_a_task(state: State, builder: int) -> bool:
    if state.sits_out(builder):
        return False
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
    return _is_awaited_until_deadline(state, builder)


def _is_awaited_until_deadline(state: State, builder: int) -> bool:
    # The phone of someone who builds with real tiles goes to sleep, though they are there.
    return state.step == "build" and state.pictures[builder].cardboard and state.seconds is not None


def _grace_period(state: State, context: Context, absent: list[int]) -> events.Closing | None:
    """A countdown for absent builders who took part in the last step."""
    seats, closing = tuple(b for b in absent if b not in state.idle), state.closing
    if not seats or state.grace_until is None:
        return None
    if closing is None or closing.waiting_for != "sleepers":
        seconds = ceil(state.grace_until - context.now)
        closing = events.Closing("sleepers", seats, state.grace_until, seconds)
    return replace(closing, seats=seats) if context.now < closing.until else None


def _last_call(state: State, context: Context) -> events.Closing | None:
    """A countdown for audience members who have begun to guess, or had no time to begin."""
    called = {seat for picture in state.pictures.values() for seat in picture.audience_guesses}
    seconds = LAST_CALL_SECONDS
    people = tuple(b for b in state.builders if not context.party.seats[b].bot)
    if state.step == "guess" and people and people == state.speakers:
        called, seconds = set(context.party.in_role("audience")), SECONDS_FOR_THE_AUDIENCE
    busy = tuple(seat for seat in sorted(called - state.done) if is_present(context, seat))
    if not busy:
        return None
    if state.closing and state.closing.waiting_for == "audience":
        return state.closing if context.now < state.closing.until else None
    return events.Closing("audience", busy, context.now + seconds, seconds)
