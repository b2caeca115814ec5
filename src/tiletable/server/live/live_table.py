"""Everyone at one table on this node: sockets, pollers and bots."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tiletable.game import Action, Broadcast, Signal
from tiletable.refusal import Refusal, TooFast
from tiletable.server import faults
from tiletable.server.limits import MAX_SOCKETS_OF_A_SEAT, MAX_SPECTATORS, SEAT_ACTIONS
from tiletable.server.live.bots import BotSeats
from tiletable.server.live.cluster import Cluster
from tiletable.server.live.drafts import Decide, Done, Job, Versions
from tiletable.server.live.presence import REPORT_LASTS_SECONDS, Presence, Report
from tiletable.server.live.room import Room
from tiletable.server.tokens import Caller, check_access
from tiletable.server.ws import broadcast
from tiletable.server.ws.connection import Connection
from tiletable.server.ws.messages import Connected, Signalled
from tiletable.table import views
from tiletable.table.state import Table


class LiveTable:
    def __init__(self, room: Room, cluster: Cluster) -> None:
        node, now = room.node, time.monotonic()
        self.room = room
        self.connections: list[Connection] = []
        self.used_at = now
        # Everyone at a table that was not in memory is absent, unless another node reports them.
        grace = REPORT_LASTS_SECONDS if node.log.shared else 0
        listening_since = max(node.serving_since, now - node.config.absent_seconds + grace)
        self.presence = Presence(node.config.absent_seconds, listening_since, grace)
        self._node = node
        self._cluster = cluster
        self._bots = BotSeats(room)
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
        self._node.limiter.spend(SEAT_ACTIONS, (self.room.table.code, caller.seat))
        if isinstance(action, Signal):
            self._signal(caller, action)
            done(None)
        else:
            self.room.submit(Job(done, caller, action, decide))

    @contextmanager
    def connected(self, connection: Connection) -> Iterator[None]:
        """Sends the socket a view, and then every change. Raises if it may not be here."""
        seat = connection.caller.seat
        if self.room.closed:
            raise self.room.closed
        check_access(self.room.table, connection.caller)
        alike = sum(other.caller.seat == seat for other in self.connections)
        if alike >= (MAX_SPECTATORS if seat is None else MAX_SOCKETS_OF_A_SEAT):
            raise TooFast("too_many_sockets", "Too many screens are watching. Close one.")
        try:
            if seat is not None:
                self.presence.socket_opened(seat)
                self.update_presence()
            self.connections.append(connection)
            clock, connected = self._node.log.now(), self.presence.connected
            with faults.reporting("making a view", self.room.table):
                broadcast.send_views([connection], self.room.table, clock, connected)
            yield
        finally:
            self.connections = [other for other in self.connections if other is not connection]
            self.used_at = time.monotonic()
            if seat is not None:
                self.presence.socket_closed(seat, connection.last_heard_at)
                self.update_presence()

    def report_presence(self) -> None:
        self._cluster.report(self.room.table.code, self.presence)

    def merge_presence(self, node: str, report: Report) -> None:
        if node not in self.presence.reports:
            self.report_presence()
        self.presence.merge(node, report, time.monotonic())
        self.update_presence()

    def relay(self, seat: int, signal: Broadcast) -> None:
        screens = self.connections
        if signal.spectators_only:
            screens = [screen for screen in screens if screen.caller.viewing_seat is None]
        broadcast.send_to_all(screens, Signalled(self.room.table.version, seat, signal.content))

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
            seats = enumerate(room.table.meta.party.seats)
            here = [
                n for n, seat in seats if not seat.left and (seat.bot or n in presence.connected)
            ]
            broadcast.send_to_all(self.connections, Connected(room.table.version, here))
            self.report_presence()
        self._bots.enabled = all(self._node.id < other for other in presence.reports)
        self._bots.update()
        if presence.absence != room.absence:
            room.absence = presence.absence
            room.tick()

    def close(self, refusal: Refusal) -> None:
        self.room.close(refusal)
        self._bots.update()
        self.update_presence()
        for connection in self.connections:
            connection.close_soon(refusal)

    def changed(self, before: Table, versions: Versions) -> None:
        table = self.room.table
        if table.meta is not before.meta:
            self._seats_changed(before, table)
        if table.paused_at != before.paused_at:
            self._node.loop.call_soon(self.update_presence)
        if self.connections:
            clock, connected = self._node.log.now(), self.presence.connected
            broadcast.send_versions(self.connections, before, versions, clock, connected)
        self._bots.update()

    def _signal(self, caller: Caller, signal: Signal) -> None:
        table = self.room.table
        check_access(table, caller)
        if table.state is None or table.game.on_signal is None or caller.seat is None:
            raise Refusal("not_playing", "The game has not begun.")
        with faults.reporting("relaying", table, signal):
            relayed = table.game.on_signal(table.state, table.meta.party, caller.seat, signal)
        self.relay(caller.seat, relayed)
        self._cluster.signal(table.code, caller.seat, relayed)

    def _seats_changed(self, before: Table, table: Table) -> None:
        """Counts a new token as presence, and closes the sockets that may no longer be here."""
        old, new = before.meta.token_hashes, table.meta.token_hashes
        for seat, token_hash in enumerate(new):
            if seat >= len(old) or token_hash != old[seat]:
                self.presence.see(seat, time.monotonic())
        for connection in self.connections[:]:
            try:
                check_access(table, connection.caller)
            except Refusal as refusal:
                self.connections.remove(connection)
                connection.close_soon(refusal)
        if table.meta.party.seats != before.meta.party.seats or new != old:
            self._node.loop.call_soon(self.update_presence)
