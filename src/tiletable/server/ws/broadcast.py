"""What each socket is told of a table's news: whole views, patches, signals and presence."""

from collections.abc import Callable, Container, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from tiletable.game import Change, Changes, Event
from tiletable.server.assets import build
from tiletable.server.tokens import Caller
from tiletable.server.ws.connection import encode
from tiletable.server.ws.messages import Connected, Patch, Snapshot
from tiletable.table import views
from tiletable.table.events import TableEvent
from tiletable.table.state import Table

# More news than this, which is also more messages than that for the table's sockets, is a backlog.
_MAX_NEWS = 16
_MAX_MESSAGES = 4096


class Step(Struct):
    before: Table
    after: Table
    events: list[Event]


# Encodes what one socket gets. The work is done when it is first needed, and then shared.
Message = Callable[[Caller], Sequence[bytes]]


class Batch(Struct, gc=False):
    """A `Message` of signals that have the same audience, and no change between them."""

    spectators_only: bool
    signals: list[bytes]

    def __call__(self, caller: Caller) -> Sequence[bytes]:
        return () if self.spectators_only and caller.viewing_seat is not None else self.signals


def messages(
    news: list[Step | Batch], sockets: int, last_view: Message, clock: float
) -> list[Message]:
    """A patch for each version, with the signals in their places.

    The last view replaces a version that has no patch, and all that follows up to the last one.
    A backlog is cut short: it becomes that view and the latest signals.
    """
    count = sum([len(item.signals) if isinstance(item, Batch) else 1 for item in news])
    is_backlog = count > _MAX_NEWS and count * sockets > _MAX_MESSAGES
    last_step = next((item for item in reversed(news) if isinstance(item, Step)), None)
    found: list[Message] = []
    skipping = is_backlog and last_step is not None
    for item in news:
        if isinstance(item, Batch):
            if is_backlog:
                del item.signals[:-_MAX_NEWS]
            if not skipping:
                found.append(item)
        # One view costs less than a diff for each of several versions.
        elif not skipping and (patch := _patch(item, clock, may_diff=item is last_step)):
            found.append(patch)
        elif item is last_step:
            found.append(last_view)
            skipping = False
        else:
            skipping = True
    return found


def view(table: Table, clock: float, connected: Container[int]) -> Message:
    view_of = None
    encoded: dict[tuple[int | None, bool], list[bytes]] = {}

    def message(caller: Caller) -> list[bytes]:
        nonlocal view_of
        viewer = (caller.viewing_seat, caller.seat is not None)
        if viewer not in encoded:
            view_of = view_of or views.view_builder(table, clock, connected)
            encoded[viewer] = [encode(Snapshot(table.version, build(), view_of(*viewer)))]
        return encoded[viewer]

    return message


def presence(table: Table, connected: Container[int]) -> Message:
    seats = enumerate(table.meta.party.seats)
    here = [n for n, seat in seats if not seat.left and (seat.bot or n in connected)]
    encoded = [encode(Connected(table.version, here))]
    return lambda _: encoded


def _patch(step: Step, clock: float, *, may_diff: bool) -> Message | None:
    before, after, events = step.before, step.after, step.events
    if after.status != before.status or any(isinstance(event, TableEvent) for event in events):
        return None
    if changes := _written_changes(before, after, events):
        return _written_patch(after, changes)
    return _diffed_patch(before, after, clock) if may_diff else None


def _written_changes(before: Table, after: Table, events: list[Event]) -> Changes | None:
    if not events:
        return Changes()
    if len(events) > 1:
        return None
    return after.game.changes(before.state, after.state, after.meta.party, events[0])


def _written_patch(table: Table, changes: Changes) -> Message:
    version, at = table.version, table.at
    common = [encode(Patch(version, at, changes.everyone))]
    if not changes.seats:
        return lambda _: common
    own: dict[int | None, list[bytes]] = {
        seat: [encode(Patch(version, at, [*changes.everyone, *more]))]
        for seat, more in changes.seats.items()
    }
    return lambda caller: own.get(caller.viewing_seat, common)


def _diffed_patch(before: Table, after: Table, clock: float) -> Message:
    """Both views are taken at one time, so a countdown differs only if its end has moved."""
    encoded: dict[int | None, list[bytes]] = {}

    def message(caller: Caller) -> list[bytes]:
        seat = caller.viewing_seat
        if seat not in encoded:
            old, new = (_state_as_json(table, seat, after.time(clock)) for table in (before, after))
            encoded[seat] = [encode(Patch(after.version, after.at, diff(old, new)))]
        return encoded[seat]

    return message


def _state_as_json(table: Table, seat: int | None, now: float) -> Any:
    view = table.game.view(table.state, table.meta.party, seat, now)
    return msgspec.to_builtins(view, str_keys=True)


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    """Of two objects, or lists of one length. A part that is mostly new is replaced whole."""
    changes: list[Change] = []
    if isinstance(new, dict):
        changes += [((*path, key),) for key in old if key not in new]
        changes += [((*path, key), value) for key, value in new.items() if key not in old]
        changed = [key for key, value in new.items() if key in old and old[key] != value]
    else:
        changed = [index for index, value in enumerate(new) if old[index] != value]
    if path and len(changes) + len(changed) > len(new) / 2:
        return [(path, new)]
    for key in changed:
        if _same_shape(old[key], new[key]):
            changes += diff(old[key], new[key], (*path, key))
        else:
            changes.append(((*path, key), new[key]))
    return changes


def _same_shape(old: Any, new: Any) -> bool:
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return len(old) == len(new)
    return isinstance(old, dict) and isinstance(new, dict)
