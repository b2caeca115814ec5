"""The tables that this node has in memory, and how one gets there."""

import asyncio
import re
import time

from tiletable.refusal import Refusal, Unavailable
from tiletable.server.live.cluster import Cluster, decode_message
from tiletable.server.live.drafts import Decide, summarise
from tiletable.server.live.live_table import LiveTable
from tiletable.server.live.room import Room, connect_again, damaged, no_table, rebuild, wait_for
from tiletable.server.node import Node
from tiletable.store.log import Conflict, Entry, Summary
from tiletable.table import lobby, rules
from tiletable.table.events import Checkpoint, restore
from tiletable.table.replay import encode
from tiletable.table.state import Finished, Table

_CODE = re.compile(f"[A-Za-z]{{{lobby.CODE_LENGTH}}}")
_DAMAGED_RETRY_SECONDS = 60
# For other nodes to say who is with them.
_FIRST_REPORT_SECONDS = 0.15


class Tables:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.loaded: dict[str, LiveTable] = {}
        self._cluster = Cluster(node)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._damaged_until: dict[str, float] = {}
        node.log.subscriber = self
        node.log.clock.on_resume = self.clock_resumed

    async def create(self, opening: Checkpoint, first: Decide) -> LiveTable:
        """A new table and whatever `first` decides there, stored as one entry."""
        node, env = self.node, self.node.env
        while True:
            code, clock = lobby.new_code(env.rng), node.log.now()
            table = restore(env.games, code, 0, opening)
            context = rules.context_at(env, table, clock, rules.Absence())
            events = [opening, *first(table, context)]
            table, events = rules.apply_and_settle(env, table, clock, rules.Absence(), events)
            blobs: dict[str, bytes] = {}
            entries, summary = [Entry(1, None, None, encode(events, blobs))], summarise(table)
            try:
                await node.log.append(code, entries, summary, blobs)
            except Conflict:
                continue  # The code is taken.
            return self._register(table, summary, set(), new=True)

    async def find(self, code: str) -> LiveTable:
        """The table as the store has it now."""
        if not _CODE.fullmatch(code):
            raise no_table()
        code = code.upper()
        live = self.loaded.get(code)
        if live is None:
            if code not in self._loading:
                self._loading[code] = self.node.spawn(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            live = await asyncio.shield(self._loading[code])
        live.used_at = time.monotonic()
        if self.node.log.shared:
            await wait_for(live.room.refresh)
        return live

    async def at_end_of(self, table: Table, game: Finished) -> Table:
        """The table as it was when that game was last on it."""
        if game.end is None:
            return table
        node = self.node
        stored = await node.log.read(table.code, game.start - 1, game.end)
        if stored is None:
            raise no_table()
        versions = await node.off_loop("loading", rebuild, node, table.code, None, stored)
        return versions[-1][0]

    async def delete(self, code: str) -> None:
        await self.node.log.delete(code)
        self.drop(code, no_table())

    def drop(self, code: str, refusal: Refusal) -> None:
        if live := self.loaded.pop(code, None):
            live.close(refusal)

    def table_changed(self, code: str, version: int) -> None:
        """Another node wrote this version; 0 if it deleted the table."""
        live = self.loaded.get(code)
        if live and (version == 0 or version > live.room.table.version):
            live.room.refresh()

    def clock_resumed(self, stopped_at: float) -> None:
        """The process was frozen or the store was down, which is nobody's absence."""
        now = self.node.serving_since = time.monotonic()
        for live in list(self.loaded.values()):
            live.presence.resume_after_outage(live.room.table, stopped_at, now)
            live.update_presence()

    def message_received(self, encoded: bytes) -> None:
        message = decode_message(encoded)
        for code, report in message.reports.items():
            if live := self.loaded.get(code):
                live.merge_presence(message.node, report)
        for code, seat, signal in message.signals:
            if live := self.loaded.get(code):
                live.relay(seat, signal)

    async def _load(self, code: str) -> LiveTable:
        node = self.node
        if self._damaged_until.get(code, 0) > time.monotonic():
            raise damaged()
        stored = await node.log.load(code)
        if stored is None:
            raise no_table()
        try:
            versions = await node.off_loop("loading", rebuild, node, code, None, stored)
        except Unavailable:
            self._damaged_until[code] = time.monotonic() + _DAMAGED_RETRY_SECONDS
            raise
        table = versions[-1][0]
        keys = await node.off_loop("loading", stored.action_keys)
        live = self._register(table, stored.summary, keys, new=False)
        if node.log.shared:
            await asyncio.sleep(_FIRST_REPORT_SECONDS)
        if table.wake_at is not None and table.wake_at <= node.log.now():
            await live.room.decide()
        return live

    def _register(self, table: Table, summary: Summary, keys: set[int], *, new: bool) -> LiveTable:
        if table.code in self.loaded:
            return self.loaded[table.code]
        room = Room(self.node, table, summary, keys)
        live = self.loaded[table.code] = LiveTable(room, self._cluster)
        self.node.spawn(self._run(live))
        if new:
            live.presence.see(0, time.monotonic())
        live.update_presence()
        live.report_presence()
        return live

    async def _run(self, live: LiveTable) -> None:
        code = live.room.table.code
        try:
            await live.room.run(live.changed)
        finally:
            if self.loaded.get(code) is live:
                self.drop(code, live.room.closed or connect_again())
