"""The tables that this node has in memory, and how one gets there."""

import asyncio
import re
import time
from functools import partial

from tiletable.refusal import Refusal, Unavailable
from tiletable.server.live.cluster import Cluster, decode_message
from tiletable.server.live.drafts import Decide, Job, store_full, summarise
from tiletable.server.live.latest import LatestVersions
from tiletable.server.live.live_table import LiveTable
from tiletable.server.live.replays import LogIndex, Replay, damaged, no_table
from tiletable.server.live.room import Room, connect_again, wait_for
from tiletable.server.node import Node
from tiletable.server.sharing import Queues
from tiletable.server.ws.sender import Sender
from tiletable.store.log import Conflict, Entry
from tiletable.table import ending, lobby, rules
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
        # By address, which looks at one table at a time.
        self.glancers = Queues(1)
        self._cluster = Cluster(node)
        self._sender = Sender(node)
        self._latest = LatestVersions(node)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._damaged_until: dict[str, float] = {}
        self._readers = Queues(1)
        # By code: the finished game that was last opened, as the table was at its end.
        self._last_opened: dict[str, Table] = {}
        node.log.subscriber = self
        node.log.clock.on_resume = self.clock_resumed

    async def create(self, opening: Checkpoint, first: Decide) -> LiveTable:
        """A new table and whatever `first` decides there, stored as one entry."""
        node, env = self.node, self.node.env
        if node.overdraft >= 0:
            raise store_full()
        while True:
            code, clock = lobby.new_code(env.rng), node.log.now()
            table = restore(env.games, code, 0, opening)
            context = rules.context_at(env, table, clock, rules.Absence())
            events = [opening, *first(table, context)]
            table, events = rules.apply_and_settle(env, table, clock, rules.Absence(), events)
            blobs: dict[str, bytes] = {}
            entries, summary = [Entry(1, None, None, encode(events, blobs))], summarise(table)
            try:
                size = await node.log.append(code, entries, summary, blobs)
            except Conflict:
                continue  # The code is taken.
            return self._register(table, LogIndex(summary, size, blob_keys={*blobs}), new=True)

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
            latest = await self._latest.of(code)
            if latest is None or latest > live.room.table.version:
                await wait_for(live.room.refresh)
        return live

    async def peek(self, code: str, version: int) -> tuple[Table, frozenset[int]]:
        """The table at this version or a later one, and who is connected. It is not loaded."""
        live = self.loaded.get(code)
        if live and live.room.table.version >= version:
            return live.room.table, live.presence.connected
        return await self._replay(Replay(self.node, code), code), frozenset()

    async def at_end_of(self, table: Table, game: Finished) -> Table:
        """The table as it was when that game was last on it. A whole party reads it once."""
        code = table.code
        async with self._readers.turn(code):
            # What the caller makes of it takes time too.
            await self.node.replay_pacer.wait_for_slice()
            if game.end is None:
                return table
            ended = self._last_opened.get(code)
            if ended is None or ended.version != game.end:
                ended = await Replay(self.node, code, game.start, game.end).last()
                if code in self.loaded:
                    self._last_opened[code] = ended
            return ended

    async def end(self, code: str) -> None:
        room = (await self.find(code)).room
        job = partial(Job, decide=lambda table, _: ending.end(table), by_operator=True)
        await wait_for(lambda done: room.submit(job(done)))

    async def delete(self, code: str) -> bool:
        """Returns whether there was such a table."""
        found = await self.node.log.delete(code)
        self.drop(code, no_table())
        return found

    def drop(self, code: str, refusal: Refusal) -> None:
        self._last_opened.pop(code, None)
        if live := self.loaded.pop(code, None):
            live.close(refusal)

    def table_changed(self, code: str, version: int) -> None:
        """Another node wrote this version; 0 if the table has been deleted."""
        live = self.loaded.get(code)
        if live and version == 0:
            live.room.refresh()
        elif live:
            live.catch_up_to(version)

    def clock_resumed(self, stopped_at: float) -> None:
        """The process was frozen or the store was down, which is nobody's absence."""
        now = self.node.serving_since = time.monotonic()
        for live in list(self.loaded.values()):
            live.presence.resume_after_outage(live.room.table, stopped_at, now)
            live.update_presence()

    def message_received(self, encoded: bytes) -> None:
        message, loaded = decode_message(encoded), self.loaded
        for code in loaded.keys() & message.released:
            loaded[code].forget_node(message.node)
        for code in loaded.keys() & message.alone:
            loaded[code].announce()
        for code in loaded.keys() & message.reports:
            loaded[code].merge_presence(message.node, message.reports[code])
        for code, version in message.versions.items():
            self.table_changed(code, version)
        for relay in message.relays:
            if live := loaded.get(relay.code):
                live.relay(relay)

    def is_held_elsewhere(self, code: str) -> bool:
        return code in self.loaded and self.loaded[code].held_elsewhere

    async def _replay(self, read: Replay, code: str) -> Table:
        if self._damaged_until.get(code, 0) > time.monotonic():
            raise damaged()
        try:
            return await read.last()
        except Unavailable as refusal:
            if refusal.code == damaged().code:
                self._damaged_until[code] = time.monotonic() + _DAMAGED_RETRY_SECONDS
            raise

    async def _load(self, code: str) -> LiveTable:
        node = self.node
        read = Replay(node, code)
        table = await self._replay(read, code)
        live = self._register(table, read.index, new=False)
        if node.log.shared:
            await asyncio.sleep(_FIRST_REPORT_SECONDS)
        if table.wake_at is not None and table.wake_at <= node.log.now():
            await live.room.decide()
        return live

    def _register(self, table: Table, index: LogIndex, *, new: bool) -> LiveTable:
        if table.code in self.loaded:
            return self.loaded[table.code]
        room = Room(self.node, table, index)
        live = self.loaded[table.code] = LiveTable(room, self._cluster, self._sender)
        self.node.spawn(self._run(live))
        if new:
            live.presence.see(0, time.monotonic())
        else:
            live.announce()
        live.update_presence()
        return live

    async def _run(self, live: LiveTable) -> None:
        code = live.room.table.code
        try:
            await live.room.run(live.changed)
        finally:
            if self.loaded.get(code) is live:
                self.drop(code, live.room.closed or connect_again())
