"""Telling every socket at a table what it may know, as a whole view or a patch."""

from collections.abc import Container, Sequence
from typing import Any

import msgspec

from tiletable.game import Change, Changes, Event
from tiletable.server.assets import build
from tiletable.server.ws.connection import Connection, encode
from tiletable.server.ws.messages import Patch, Snapshot
from tiletable.table import views
from tiletable.table.events import TableEvent
from tiletable.table.state import Table


def send_to_all(connections: Sequence[Connection], message: msgspec.Struct) -> None:
    encoded = encode(message)
    for connection in connections:
        connection.send(encoded)


def send_views(
    connections: Sequence[Connection], table: Table, clock: float, connected: Container[int]
) -> None:
    view_of = views.view_builder(table, clock, connected)
    encoded: dict[tuple[int | None, bool], bytes] = {}
    for connection in connections:
        seat, invited = connection.caller.viewing_seat, connection.caller.seat is not None
        if (seat, invited) not in encoded:
            view = view_of(seat, invited)
            encoded[seat, invited] = encode(Snapshot(table.version, build(), view))
        connection.send(encoded[seat, invited])


def send_versions(
    connections: Sequence[Connection],
    before: Table,
    versions: Sequence[tuple[Table, list[Event]]],
    clock: float,
    connected: Container[int],
) -> None:
    """Sends a patch for each version after `before`, or else a whole view of the last."""
    last = versions[-1][0]
    for after, events in versions:
        table_changed = any(isinstance(event, TableEvent) for event in events)
        state_alone = after.status == before.status and not table_changed
        if state_alone and (changes := _written_changes(before, after, events)):
            _send_changes(connections, after, changes)
        elif state_alone and after is last:
            _send_diffs(connections, before, after, clock)
        else:  # One view also costs less than a diff for each of several versions.
            send_views(connections, last, clock, connected)
            return
        before = after


def _written_changes(before: Table, after: Table, events: list[Event]) -> Changes | None:
    if not events:
        return Changes()
    if len(events) > 1:
        return None
    return after.game.changes(before.state, after.state, after.meta.party, events[0])


def _send_changes(connections: Sequence[Connection], table: Table, changes: Changes) -> None:
    version, at = table.version, table.at
    common = encode(Patch(version, at, changes.everyone))
    for connection in connections:
        seat = connection.caller.viewing_seat
        if seat is not None and seat in changes.seats:
            connection.send(encode(Patch(version, at, [*changes.everyone, *changes.seats[seat]])))
        else:
            connection.send(common)


def _send_diffs(
    connections: Sequence[Connection], before: Table, after: Table, clock: float
) -> None:
    """Both views are taken at one time, so a countdown differs only if its end has moved."""
    encoded: dict[int | None, bytes] = {}
    for connection in connections:
        seat = connection.caller.viewing_seat
        if seat not in encoded:
            old, new = (_state_as_json(table, seat, after.time(clock)) for table in (before, after))
            encoded[seat] = encode(Patch(after.version, after.at, diff(old, new)))
        connection.send(encoded[seat])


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
