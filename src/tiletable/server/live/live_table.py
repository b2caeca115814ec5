"""Everyone around one table on this node: sockets, pollers and bots."""

import asyncio
import time
from collections.abc import Callable

from tiletable.game import Action, Broadcast, Signal
from tiletable.refusal import Refusal
from tiletable.server.limits import SEAT_ACTIONS, TokenBucket
from tiletable.server.live.bots import BotSeats
from tiletable.server.live.cluster import Notes
from tiletable.server.live.drafts import Decide, Job
from tiletable.server.live.presence import REPORT_LASTS_SECONDS, Presence, Report
from tiletable.server.live.room import Room, Versions
from tiletable.server.tokens import Caller, check_welcome
from tiletable.server.ws import broadcast
from tiletable.table import views
from tiletable.table.state import Table


class LiveTable:
    def __init__(self, room: Room, notes: Notes) -> None:
        node, now = room.node, time.monotonic()
        self.room = room
        self.viewers: list[broadcast.Viewer] = []
        self.used_at = now
        # A table leaves memory only when all are absent, but another node may know better.
        grace = REPORT_LASTS_SECONDS if node.log.shared else 0
        seen_at = max(node.serving_since, now - node.config.absent_seconds + grace)
        self.presence = Presence(node.config.absent_seconds, seen_at, grace)
        self._node = node
        self._notes = notes
        self._bots = BotSeats(room)
        self._leads_bots = True
        self._noticed: set[int] = set()
        self._buckets: dict[int | None, TokenBucket] = {}
        self._review_timer: asyncio.TimerHandle | None = None
        room.on_change = self._changed
        self._warm_up()

    def view(self, caller: Caller) -> views.View:
        table, clock, invited = self.room.table, self._node.log.now(), caller.seat is not None
        return views.view(
            table, caller.viewing_seat, clock, self.presence.connected, invited=invited
        )

    async def notice(self, caller: Caller, *, polling: bool = False) -> None:
        """Counts a request as presence, and waits for what follows from a return."""
        self.used_at = time.monotonic()
        if caller.seat is None:
            return
        absence = self.room.absence
        self.presence.see(caller.seat, self.used_at, polling=polling)
        self._notes.report(self.room.table.code, self.presence)
        self.review()
        # The log may hold the outcome of an absence from before this table was loaded.
        if self.room.absence != absence or caller.seat not in self._noticed:
            self._noticed.add(caller.seat)
            await self.room.run()

    def act(
        self,
        caller: Caller,
        action: Action,
        done: Callable[[Refusal | None], None],
        decide: Decide | None = None,
    ) -> None:
        """Raises a refusal that is plain at once, and hands any other to `done`."""
        if self._node.limiter.enabled:
            if caller.seat not in self._buckets:
                self._buckets[caller.seat] = TokenBucket(SEAT_ACTIONS)
            self._buckets[caller.seat].spend(time.monotonic())
        if isinstance(action, Signal):
            self._signal(caller, action)
            done(None)
        else:
            self.room.submit(Job(done, caller, action, decide))

    def add(self, viewer: broadcast.Viewer) -> None:
        broadcast.check_room(self.viewers, viewer.caller)
        if viewer.caller.seat is not None:
            self.presence.socket_opened(viewer.caller.seat)
            self.review()
        self.viewers.append(viewer)
        broadcast.send_views(
            [viewer], self.room.table, self._node.log.now(), self.presence.connected
        )

    def remove(self, viewer: broadcast.Viewer, last_heard_at: float) -> None:
        self.viewers = [other for other in self.viewers if other is not viewer]
        self.used_at = time.monotonic()
        if viewer.caller.seat is not None:
            self.presence.socket_closed(viewer.caller.seat, last_heard_at)
            self.review()

    def hear(self, node: str, report: Report) -> None:
        if node not in self.presence.other_nodes:
            self._notes.report(self.room.table.code, self.presence)
        self.presence.hear(node, report, time.monotonic())
        self.review()

    def relay(self, seat: int, relay: Broadcast) -> None:
        version = self.room.table.version
        message = {"type": "signal", "version": version, "seat": seat, "content": relay.content}
        broadcast.send_to_all(self.viewers, message, spectators_only=relay.spectators_only)

    def review(self) -> None:
        """Acts on any change in who is here."""
        room, presence, now = self.room, self.presence, time.monotonic()
        if self._review_timer is not None:
            self._review_timer.cancel()
        if room.gone:
            return
        connected, party = presence.connected, room.table.meta.party
        again = presence.review(room.table, now)
        self._review_timer = self._node.loop.call_later(again - now, self.review) if again else None
        if presence.connected != connected:
            seats = [n for n, seat in enumerate(party.seats) if not seat.left]
            here = [n for n in seats if n in presence.connected or party.seats[n].bot]
            message = {"type": "presence", "version": room.table.version, "connected": here}
            broadcast.send_to_all(self.viewers, message)
            self._notes.report(room.table.code, presence)
        self._leads_bots = all(self._node.id < other for other in presence.other_nodes)
        self._bots.update(in_charge=self._leads_bots)
        if presence.absence != room.absence:
            room.absence = presence.absence
            room.tick()

    def close(self, refusal: Refusal) -> None:
        self.room.close()
        self._bots.update(in_charge=False)
        self.review()
        for viewer in self.viewers:
            viewer.dismiss(refusal)

    def _signal(self, caller: Caller, signal: Signal) -> None:
        table = self.room.table
        check_welcome(table, caller)
        if table.state is None or table.game.on_signal is None or caller.seat is None:
            raise Refusal("not_playing", "The game has not begun.")
        relay = table.game.on_signal(table.state, table.meta.party, caller.seat, signal)
        self.relay(caller.seat, relay)
        self._notes.signal(table.code, caller.seat, relay)

    def _changed(self, before: Table, versions: Versions) -> None:
        table, audience = self.room.table, self.viewers
        if table.meta is not before.meta:
            audience = self._see_to_comings_and_goings(before, table)
        if table.paused_at != before.paused_at:
            self._node.loop.call_soon(self.review)
        if table.start != before.start:
            self._warm_up()
        if audience and not broadcast.send_versions(audience, before, versions):
            broadcast.send_views(audience, table, self._node.log.now(), self.presence.connected)
        self._bots.update(in_charge=self._leads_bots)

    def _warm_up(self) -> None:
        table, node = self.room.table, self._node
        if table.game.load is not None and table.status == "playing":
            node.spawn(node.off_loop("warming up", table.game.load, table.options))

    def _see_to_comings_and_goings(self, before: Table, table: Table) -> list[broadcast.Viewer]:
        old, new = before.meta.token_hashes, table.meta.token_hashes
        for seat, token_hash in enumerate(new):
            if seat >= len(old) or token_hash != old[seat]:
                self.presence.see(seat, time.monotonic())
        unwelcome = broadcast.unwelcome(self.viewers, table)
        for viewer, refusal in unwelcome.items():
            # Soon, so that someone who leaves gets the answer to that first.
            self._node.loop.call_soon(viewer.dismiss, refusal)
        if table.meta.party.seats != before.meta.party.seats or new != old:
            self._node.loop.call_soon(self.review)
        self.viewers = [viewer for viewer in self.viewers if viewer not in unwelcome]
        return self.viewers
