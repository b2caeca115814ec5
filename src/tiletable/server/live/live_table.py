"""Everyone at one table on this node: sockets, pollers and bots."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial

from tiletable.game import Action, Signal
from tiletable.refusal import Refusal, TooFast
from tiletable.server import faults
from tiletable.server.limits import MAX_SOCKETS_OF_A_SEAT, MAX_SPECTATORS, SEAT_ACTIONS, TokenBucket
from tiletable.server.live.bots import BotSeats
from tiletable.server.live.cluster import Cluster, Relay
from tiletable.server.live.drafts import Decide, Done, Job, Versions
from tiletable.server.live.presence import REPORT_LASTS_SECONDS, Presence, Report
from tiletable.server.live.room import Room
from tiletable.server.tokens import Caller, check_access, check_seated
from tiletable.server.ws.connection import Connection
from tiletable.server.ws.feed import Feed
from tiletable.server.ws.intake import message_intake, socket_intake
from tiletable.server.ws.sender import Sender
from tiletable.table import views
from tiletable.table.state import Table

# Longer than one request counts as presence.
_HAND_OVER_SECONDS = 10


class LiveTable:
    def __init__(self, room: Room, cluster: Cluster, sender: Sender) -> None:
        node, now = room.node, time.monotonic()
        self.room = room
        self.feed = Feed(node, sender, room.table)
        self.message_intake = message_intake(node)
        self.socket_intake = socket_intake(node)
        self.connections = self.feed.connections.keys()
        self.used_at = now
        # Everyone at a table that was not in memory is absent, unless another node reports them.
        grace = REPORT_LASTS_SECONDS if node.log.shared else 0
        listening_since = max(node.serving_since, now - node.config.absent_seconds + grace)
        self.presence = Presence(node.config.absent_seconds, listening_since, grace)
        self._node = node
        self._cluster = cluster
        self._bots = BotSeats(room)
        self._sockets: Counter[int | None] = Counter()
        self._buckets: dict[int | None, TokenBucket] = defaultdict(
            partial(node.limiter.bucket, SEAT_ACTIONS)
        )
        self._reading_up_to = 0
        # Signals from other nodes that wait for the version that they follow.
        self._early: list[Relay] = []
        self._seen_since_loading: set[int] = set()
        self._presence_timer: asyncio.TimerHandle | None = None

    def view(self, caller: Caller) -> views.View:
        view_of = views.view_builder(self.room.table, self._node.log.now(), self.presence.connected)
        return view_of(caller.viewing_seat, caller.seat is not None)

    async def mark_present(self, caller: Caller, *, polling: bool = False) -> None:
        """Counts a request as presence, and waits for what follows from a return."""
        self.used_at = time.monotonic()
        if caller.seat is None:
            return
        absence = self.room.absence
        self.presence.see(caller.seat, self.used_at, polling=polling)
        self.report_presence()
        self.update_presence()
        # The log may hold the outcome of an absence from before this table was loaded.
        if self.room.absence != absence or caller.seat not in self._seen_since_loading:
            self._seen_since_loading.add(caller.seat)
            await self.room.decide()

    def act(self, caller: Caller, action: Action, done: Done, decide: Decide | None = None) -> None:
        """Raises a refusal that is plain at once, and hands any other to `done`."""
        if isinstance(action, Signal):
            self.signal(caller, action)
            done(None)
        else:
            self._buckets[caller.seat].spend()
            self.room.submit(Job(done, caller, action, decide))

    def signal(self, caller: Caller, signal: Signal) -> None:
        """Passes it on, or raises a refusal."""
        table, seat = self.room.table, caller.seat
        check_seated(caller)
        self._buckets[seat].spend()
        check_access(table, caller)
        if table.state is None or table.game.on_signal is None or seat is None:
            raise Refusal("not_playing", "The game has not begun.")
        try:
            shown = table.game.on_signal(table.state, table.meta.party, seat, signal)
        except Exception as error:
            raise faults.as_refusal(error, "relaying", table, signal) from None
        self.feed.signal(seat, shown)
        if self._node.log.shared and self.held_elsewhere:
            self._cluster.relay(Relay(table.code, seat, table.version, shown))

    def relay(self, relay: Relay) -> None:
        """Another node's signal travels apart from the log, and is put back in order with it."""
        if relay.version > self.room.table.version or self._early:
            self._early.append(relay)
            self.catch_up_to(relay.version)
        elif not self.room.has_acted_since(relay.seat, relay.version):
            self.feed.signal(relay.seat, relay.signal)
            self.feed.send_soon()

    def catch_up_to(self, version: int) -> None:
        """Reads what another node has written, unless that is under way."""
        if version > max(self.room.table.version, self._reading_up_to):
            self._reading_up_to = version
            self.room.refresh(partial(self._caught_up, version))

    def _caught_up(self, version: int, _: Refusal | None) -> None:
        if version == self._reading_up_to:
            self._reading_up_to = 0
        early, self._early = self._early, []
        for relay in early:
            # One that this read should have reached, and did not, is lost.
            if relay.version > version or relay.version <= self.room.table.version:
                self.relay(relay)

    @contextmanager
    def connected(self, connection: Connection) -> Iterator[None]:
        """Sends the socket a view, and then every change. Raises if it may not be here."""
        seat = connection.caller.seat
        if self.room.closed:
            raise copy(self.room.closed)  # Or the room would hold the traceback.
        check_access(self.room.table, connection.caller)
        if self._sockets[seat] >= (MAX_SPECTATORS if seat is None else MAX_SOCKETS_OF_A_SEAT):
            raise TooFast("too_many_sockets", "Too many screens are watching. Close one.")
        self._sockets[seat] += 1
        try:
            if seat is not None:
                self.presence.socket_opened(seat)
                self.update_presence()
            self.feed.add(connection)
            yield
        finally:
            self.feed.remove(connection)
            self._sockets[seat] -= 1
            self.used_at = time.monotonic()
            if seat is not None:
                self.presence.socket_closed(seat, connection.last_heard_at)
                if not self._sockets[seat]:
                    self.update_presence()

    @property
    def held_elsewhere(self) -> bool:
        return bool(self.presence.reports)

    @property
    def is_served_elsewhere(self) -> bool:
        """Whether its people have all gone to another node, so that this one can forget it."""
        unused = time.monotonic() - self.used_at > _HAND_OVER_SECONDS
        return unused and not self.connections and self.room.idle and self.presence.is_all_elsewhere

    def announce(self) -> None:
        """Reports to any node that may hold the table too, which then reports back."""
        self._cluster.report(self.room, self.presence)

    def report_presence(self) -> None:
        if self.held_elsewhere:
            self.announce()

    def remind_other_nodes(self) -> None:
        if self.held_elsewhere:
            self.announce()
        else:
            self._cluster.hold_alone(self.room.table.code)

    def merge_presence(self, node: str, report: Report) -> None:
        if node not in self.presence.reports:
            self.announce()
        self.presence.merge(node, report, time.monotonic())
        self.update_presence()

    def forget_node(self, node: str) -> None:
        self.presence.reports.pop(node, None)
        self.update_presence()

    def update_presence(self) -> None:
        """Acts on any change in who is here."""
        room, presence, now = self.room, self.presence, time.monotonic()
        if self._presence_timer is not None:
            self._presence_timer.cancel()
        if room.closed:
            return
        connected = presence.connected
        if again := presence.update(room.table, now):
            self._presence_timer = self._node.loop.call_later(again - now, self.update_presence)
        if presence.connected != connected:
            self.feed.presence_changed(presence.connected)
            self.report_presence()
        self._bots.enabled = all(self._node.id < other for other in presence.reports)
        self._bots.update()
        if presence.absence != room.absence:
            room.absence = presence.absence
            room.tick()

    def close(self, refusal: Refusal) -> None:
        self.room.close(refusal)
        if self.held_elsewhere:
            self._cluster.release(self.room.table.code)
        self._bots.update()
        self.update_presence()
        for connection in self.connections:
            connection.close_soon(refusal)

    def changed(self, before: Table, versions: Versions) -> None:
        table = self.room.table
        self.feed.changed(versions)
        if table.meta is not before.meta:
            self._seats_changed(before, table)
        if table.paused_at != before.paused_at:
            self._node.loop.call_soon(self.update_presence)
        self._bots.update()

    def _seats_changed(self, before: Table, table: Table) -> None:
        """Counts a new token as presence, and closes the sockets that may no longer be here."""
        old, new = before.meta.token_hashes, table.meta.token_hashes
        for seat, token_hash in enumerate(new):
            if seat >= len(old) or token_hash != old[seat]:
                self.presence.see(seat, time.monotonic())
        for connection in list(self.connections):
            try:
                check_access(table, connection.caller)
            except Refusal as refusal:
                self.feed.remove(connection)
                connection.close_soon(refusal)
        if table.meta.party.seats != before.meta.party.seats or new != old:
            self._node.loop.call_soon(self.update_presence)
