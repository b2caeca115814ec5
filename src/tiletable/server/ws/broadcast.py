"""Telling every socket at a table what it may know."""

from collections.abc import Container, Sequence
from typing import Protocol

import msgspec

from tiletable.game import Change, Changes, Event, Json
from tiletable.refusal import Refusal, TooFast
from tiletable.server.assets import build
from tiletable.server.limits import MAX_SOCKETS_OF_A_SEAT, MAX_SPECTATORS
from tiletable.server.tokens import Caller, check_welcome
from tiletable.server.ws.frames import frame
from tiletable.table import views
from tiletable.table.events import TableEvent
from tiletable.table.state import Table

_encode = msgspec.json.Encoder().encode


class Viewer(Protocol):
    caller: Caller

    def send(self, framed: bytes) -> None: ...

    def dismiss(self, refusal: Refusal) -> None: ...


class Patch(msgspec.Struct, tag="patch", gc=False):
    version: int
    at: str
    changes: Sequence[Change]


def check_room(viewers: list[Viewer], caller: Caller) -> None:
    alike = sum(viewer.caller.seat == caller.seat for viewer in viewers)
    if alike >= (MAX_SPECTATORS if caller.seat is None else MAX_SOCKETS_OF_A_SEAT):
        raise TooFast("too_many_sockets", "Too many screens are watching. Close one.")


def send_versions(
    viewers: list[Viewer], before: Table, versions: list[tuple[Table, list[Event]]]
) -> bool:
    """Sends a small message for each version. False if one of them needs whole views instead."""
    for table, events in versions:
        changes = _changes(before, table, events)
        if changes is None:
            return False
        version, at, everyone = table.version, table.at, changes.everyone
        common = frame(_encode(Patch(version, at, everyone)))
        for viewer in viewers:
            own = changes.seats.get(viewer.caller.viewing_seat)  # type: ignore[arg-type]
            viewer.send(frame(_encode(Patch(version, at, [*everyone, *own]))) if own else common)
        before = table
    return True


def _changes(before: Table, after: Table, events: list[Event]) -> Changes | None:
    if not events:
        return Changes()
    if len(events) > 1 or isinstance(events[0], TableEvent):
        return None
    return after.game.changes(before.state, after.state, after.meta.party, events[0])


def send_views(
    viewers: Sequence[Viewer], table: Table, clock: float, connected: Container[int]
) -> None:
    view_of = views.view_builder(table, clock, connected)
    frames: dict[tuple[int | None, bool], bytes] = {}
    for viewer in viewers:
        viewing_seat, invited = viewer.caller.viewing_seat, viewer.caller.seat is not None
        if (viewing_seat, invited) not in frames:
            view = view_of(viewing_seat, invited)
            message = {"type": "view", "version": table.version, "build": build(), "view": view}
            frames[viewing_seat, invited] = frame(_encode(message))
        viewer.send(frames[viewing_seat, invited])


def send_to_all(viewers: list[Viewer], message: Json, *, spectators_only: bool = False) -> None:
    framed = frame(_encode(message))
    for viewer in viewers:
        if not spectators_only or viewer.caller.viewing_seat is None:
            viewer.send(framed)


def unwelcome(viewers: list[Viewer], table: Table) -> dict[Viewer, Refusal]:
    found = {}
    for viewer in viewers:
        try:
            check_welcome(table, viewer.caller)
        except Refusal as refusal:
            found[viewer] = refusal
    return found
