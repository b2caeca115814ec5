"""A step in which everybody acts at once: its timer, who has finished, and the host's controls."""

from collections.abc import Collection
from typing import Literal, Self

from msgspec import UNSET, Struct, field
from msgspec.structs import replace

from tiletable.game import Action, Broadcast, Context, Event, Party
from tiletable.refusal import Forbidden, Refusal, owner_only
from tiletable.tangram.play import actions, events


class Closing(Struct):
    """The builders who are here have finished, and these seats get a countdown."""

    waiting_for: Literal["sleepers", "audience"] = field(name="for")
    seats: list[int]


class Steps(Struct, frozen=True, kw_only=True):
    """A game's state is a subclass."""

    # Who takes part now.
    builders: tuple[int, ...] = ()
    done: frozenset[int] = frozenset()
    deadline: float | None = None
    seconds: int | None = None
    # Until then, a builder who took part in the last step is waited for even if absent.
    grace_until: float | None = None
    closing: events.Closing | None = None
    idle: frozenset[int] = frozenset()

    @property
    def timer(self) -> tuple[float | None, int | None]:
        """The end and the length of the countdown that ends first, if one is running."""
        closing = self.closing
        if closing and (self.deadline is None or closing.until < self.deadline):
            return closing.until, closing.seconds
        return self.deadline, self.seconds

    def is_due(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def begin(
        self,
        deadline: float | None = None,
        seconds: int | None = None,
        grace_until: float | None = None,
    ) -> Self:
        """As a new step begins."""
        timer = {"deadline": deadline, "seconds": seconds, "grace_until": grace_until}
        return replace(self, done=frozenset(), closing=None, **timer)

    def after(self, event: events.StepEvent) -> Self:
        match event:
            case events.Finished(done=True):
                return replace(self, done=self.done | {event.seat})
            case events.Finished():
                return replace(self, done=self.done - {event.seat})
            case events.Idled():
                return replace(self, idle=frozenset(event.seats))
            case events.Closing():
                return replace(self, closing=event)
            case events.Reopened():
                return replace(self, closing=None)
        return replace(self, deadline=event.deadline, seconds=event.seconds)


def seconds_left(state: Steps, now: float) -> float | None:
    due, _ = state.timer
    return None if due is None else round(max(0, due - now), 2)


def show_closing(state: Steps) -> Closing | None:
    if state.closing is None:
        return None
    seats = [seat for seat in state.closing.seats if seat not in state.done]
    return Closing(state.closing.waiting_for, seats)


def show_done(state: Steps) -> list[int]:
    return [builder for builder in state.builders if builder in state.done]


Part = Literal["builder", "waiting", "audience", "watcher"]


def part_of(state: Steps, party: Party, seat: int | None) -> Part:
    """A player who is no builder is waiting to become one."""
    if seat in state.builders:
        return "builder"
    if seat is None or party.seats[seat].left or party.seats[seat].role == "presenter":
        return "watcher"
    return "audience" if party.seats[seat].role == "audience" else "waiting"


def is_reviewer(party: Party, seat: int | None) -> bool:
    """Whether this seat may see what has not been approved. A stand-in may not."""
    return seat is not None and seat == party.host and not party.standing_in


def finish(state: Steps, seat: int, action: actions.Done | actions.Undone) -> list[Event]:
    done = isinstance(action, actions.Done)
    return [] if done == (seat in state.done) else [events.Finished(seat, done)]


def add_time(state: Steps, more: int) -> list[Event]:
    longer: list[Event] = []
    if state.deadline is not None and state.seconds is not None:
        longer.append(events.TimerSet(state.deadline + more, state.seconds + more))
    if closing := state.closing:
        longer.append(replace(closing, until=closing.until + more, seconds=closing.seconds + more))
    if not longer:
        raise Refusal("no_timer", "No timer is running.")
    return longer


def set_timers(kind: type[Event], timers: Struct, action: Action) -> Event:
    """An event of this kind, each field from the action if it is set, or else from `timers`."""
    names = kind.__struct_fields__
    return kind(*(getattr(timers if getattr(action, n) is UNSET else action, n) for n in names))


def react(signal: actions.React) -> Broadcast:
    return Broadcast({"type": "react", "emoji": signal.emoji})


def check_host(party: Party, seat: int) -> None:
    if seat != party.host:
        raise Forbidden("host_only", "Only the host can do that.")


def check_step(step: str, allowed: Collection[str]) -> None:
    if step not in allowed:
        raise Refusal("wrong_step", "That cannot be done in this step of the game.")


def check_builder(state: Steps, seat: int) -> None:
    if seat not in state.builders:
        raise Forbidden("not_building", "You have no mat in this round.")


def check_in_time(state: Steps, context: Context) -> None:
    if state.is_due(context.now):
        raise Refusal("time_up", "Time is up.")


def check_not_pupil(context: Context) -> None:
    """A pupil who stands in for an absent teacher keeps the game going, and no more."""
    if context.pupil_stands_in:
        raise owner_only()
