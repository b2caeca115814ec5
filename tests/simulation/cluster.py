"""Real nodes on one real SQLite file, with faults between them and it.

Two nodes share the file as they would share PostgreSQL, and hear of each other's writes by notices
that may be late or lost. PostgreSQL's own statements are tested in tests/server/test_nodes.py.
"""

import asyncio
import logging
import sqlite3
from collections import Counter
from random import Random

from aiohttp import web
from msgspec.structs import replace

from tiletable.catalog import GAMES
from tiletable.server.config import Config
from tiletable.server.http.app import make_app
from tiletable.server.live.maintenance import start_maintenance
from tiletable.server.live.room import connect_again
from tiletable.server.live.tables import Tables
from tiletable.server.node import Node
from tiletable.server.workers import Workers
from tiletable.store.log import Conflict, Log, store_is_down
from tiletable.store.sqlite.chains import Chains
from tiletable.store.sqlite.log import SqliteLog

# aiohttp logs every connection that is cut, and the real server turns that log off too.
_UNREAD = logging.Logger("unread", logging.CRITICAL)


class FaultyLog(SqliteLog):
    def __init__(self, cluster):
        super().__init__(cluster.disk, None, cluster.disk.saved_clock())
        self.shared = len(cluster.processes) > 1
        self.cluster = cluster
        self.dead = False
        self._catch_up_with_the_others()

    async def _write(self, batch, written):
        cluster = self.cluster
        await asyncio.sleep(cluster.rng.uniform(0, 0.006))
        fails = self.dead or cluster.is_down or cluster.rng.random() < cluster.failure_rate
        errors = [store_is_down()] * len(batch)
        if not fails or (not cluster.is_down and cluster.rng.random() < 0.5):
            outcomes = cluster.disk.write(batch, self.now(), written)
            for append, outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Conflict):
                    cluster.faults["race lost"] += 1
                elif self.subscriber.is_held_elsewhere(append.code):
                    self._tell_the_others("table_changed", append.code, append.entries[-1].version)
            errors = errors if fails else outcomes
            cluster.faults["append failed on disk"] += fails
        else:
            cluster.faults["append failed"] += 1
        await asyncio.sleep(cluster.rng.uniform(0, 0.004))
        return errors

    async def _call(self, work, *arguments, slow=False):
        def reach_the_disk():
            if self.dead or self.cluster.is_down:
                raise sqlite3.OperationalError("simulated outage")
            return work(*arguments)

        return await super()._call(reach_the_disk)

    def _log_failure(self, cause):
        assert cause == "simulated outage", cause

    async def heartbeat(self):
        await self.ping()
        self._catch_up_with_the_others()
        await super().heartbeat()

    def _catch_up_with_the_others(self):
        for other in self._others():
            if other.clock.running and other.now() > self.now() + 0.01:
                self.clock.renew(at_least=other.now())

    def publish(self, message):
        self._tell_the_others("message_received", message)

    def _others(self):
        logs = (process.node.log for process in self.cluster.processes if process)
        return [log for log in logs if log is not self]

    def _tell_the_others(self, what, *arguments):
        rng = self.cluster.rng
        for other in self._others():
            if not self.dead and not self.cluster.is_down and rng.random() >= self.cluster.loss:
                self._loop.call_later(
                    rng.uniform(0, 0.02), getattr(other.subscriber, what), *arguments
                )


class InlineWorkers(Workers):
    """The queues are real, and the processes are seeded delays."""

    async def _call(self, work, *arguments):
        return await asyncio.get_running_loop().run_in_executor(None, work, *arguments)

    async def keep_ready(self):
        pass


class Process:
    """One node, as `tiletable serve` puts it together."""

    def __init__(self, cluster):
        self.node = node = Node(cluster.config, FaultyLog(cluster), GAMES)
        node.env = replace(node.env, rng=Random(cluster.rng.random()))
        node.workers = InlineWorkers()
        self.tables = Tables(node)
        self.runner = web.AppRunner(
            make_app(self.tables), access_log=None, logger=_UNREAD, shutdown_timeout=0.1
        )
        self.wires = {}

    async def start(self):
        await self.runner.setup()
        start_maintenance(self.tables)
        return self

    def evict(self):
        """As maintenance does, but without waiting for the table to be forgotten."""
        for code, live in list(self.tables.loaded.items()):
            if live.room.idle:
                self.tables.drop(code, connect_again())

    async def kill(self):
        """No answer gets out from here on. A write that is under way may still reach the disk."""
        self.node.log.dead = True
        for wire in list(self.wires):
            wire.abort()
        await asyncio.sleep(0.2)
        for code in list(self.tables.loaded):
            self.tables.drop(code, store_is_down())
        await self.runner.cleanup()
        await self.node.stop()
        await Log.close(self.node.log)  # Its tasks alone: the disk outlives the node.


class Cluster:
    def __init__(self, rng, path, nodes=1, absent_seconds=60):
        self.rng = rng
        self.config = Config(
            host="", port=0, database=str(path), rate_limit=False, absent_seconds=absent_seconds
        )
        self.processes = [None] * nodes
        self.is_down = False
        self.failure_rate = 0
        self.loss = 0
        self.faults = Counter()
        self._path = path
        self._open_the_disk()

    def _open_the_disk(self):
        self.disk = Chains(self._path)
        self.disk.query("PRAGMA synchronous = OFF")

    async def __aenter__(self):
        for number in range(len(self.processes)):
            self.processes[number] = await Process(self).start()
        return self

    async def __aexit__(self, *_):
        for process in filter(None, self.processes):
            await process.kill()
        self.disk.close()

    async def restart(self, number):
        process, self.processes[number] = self.processes[number], None
        await process.kill()
        if len(self.processes) == 1:  # The heads of the chains are lost with the process.
            self.disk.close()
            self._open_the_disk()
        self.processes[number] = await Process(self).start()
