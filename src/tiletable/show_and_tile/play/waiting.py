"""Who holds up a step in which everybody acts at once, and for how long."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tiletable.game import Event, Moment
from tiletable.show_and_tile.play import events
from tiletable.show_and_tile.play.state import State

LAST_CALL_SECONDS = 10


def fair_until(moment: Moment) -> float | None:
    """A sleeping phone has as long in a new step as if it had been heard at the step's start."""
    return moment.now + moment.grace if moment.grace else None


def wait(state: State, moment: Moment) -> Sequence[Event] | None:
    """What changes while the step goes on, or None if nobody holds it up any longer."""
    pending = [b for b in state.builders if b not in state.done and _has_a_task(state, b)]
    if any(_is_awaited(state, moment, builder) for builder in pending):
        return [events.Reopened()] if state.closing else ()
    closing = _for_sleepers(state, moment, pending) or _last_call(state, moment)
    if closing is None:
        return None
    return () if closing == state.closing else [closing]


def note_the_idle(state: State, moment: Moment) -> list[Event]:
    """As a step ends: whoever was away and did nothing in it is not waited for in the next."""
    missed = {b for b in state.builders if b in moment.absent and not _took_part(state, b)}
    return [events.Idled(tuple(sorted(state.idle | missed)))] if missed - state.idle else []


def passed_over(state: State) -> list[int]:
    """The builders whom this step does not wait for, as long as any other is there."""
    return [b for b in state.builders if b in state.idle and not _keeps_the_timer(state, b)]


def is_present(moment: Moment, number: int) -> bool:
    """Whether a person is in this seat."""
    seat = moment.party.seats[number]
    return not (seat.bot or seat.left or number in moment.absent)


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


def _is_awaited(state: State, moment: Moment, builder: int) -> bool:
    # With every builder away, going on would play the whole game without them.
    if builder not in moment.absent or not any(is_present(moment, n) for n in state.builders):
        return True
    return _keeps_the_timer(state, builder)


def _keeps_the_timer(state: State, builder: int) -> bool:
    # Both hands are on the cardboard, so the phone has gone to sleep.
    return state.step == "build" and state.pictures[builder].cardboard and state.seconds is not None


def _for_sleepers(state: State, moment: Moment, absent: list[int]) -> events.Closing | None:
    seats, closing = tuple(b for b in absent if b not in state.idle), state.closing
    if not seats or state.fair_until is None:
        return None
    if closing is None or closing.waiting_for != "sleepers":
        seconds = ceil(state.fair_until - moment.now)
        closing = events.Closing("sleepers", seats, state.fair_until, seconds)
    return replace(closing, seats=seats) if moment.now < closing.until else None


def _last_call(state: State, moment: Moment) -> events.Closing | None:
    """Only for those who have begun: an audience that just watches holds nobody up."""
    begun = {seat for picture in state.pictures.values() for seat in picture.audience_guesses}
    busy = tuple(seat for seat in sorted(begun - state.done) if is_present(moment, seat))
    if not busy:
        return None
    if state.closing and state.closing.waiting_for == "audience":
        return state.closing if moment.now < state.closing.until else None
    return events.Closing("audience", busy, moment.now + LAST_CALL_SECONDS, LAST_CALL_SECONDS)
