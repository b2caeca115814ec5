"""A node's periodic jobs."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.live.room import connect_again
from tiletable.server.live.tables import Tables

_DAY = 24 * 60 * 60
_TABLES_AT_A_TIME = 100


def start_maintenance(tables: Tables) -> None:
    jobs: list[tuple[float, Callable[[Tables], Awaitable[None]]]] = [
        (1, _heartbeat),
        (1, _run_timers),
        (min(10, tables.node.config.absent_seconds), _evict_idle_tables),
        (3600, _delete_expired_tables),
    ]
    if tables.node.log.shared:
        jobs += [(1.5, _report_presence), (2, _catch_up)]
    for seconds, job in jobs:
        tables.node.spawn(_repeat(seconds, job, tables))


async def _repeat(seconds: float, job: Callable[[Tables], Awaitable[None]], tables: Tables) -> None:
    await asyncio.sleep(min(seconds, 2))
    while True:
        try:
            await job(tables)
        except Refusal:
            pass  # The store is down, and has said so in the log.
        except Exception as error:
            faults.report(error, job.__name__)
        await asyncio.sleep(seconds)


async def _heartbeat(tables: Tables) -> None:
    await tables.node.log.heartbeat()


async def _run_timers(tables: Tables) -> None:
    """Finds the timers of tables that are not in memory, or whose end could not be stored."""
    log = tables.node.log
    for code in await log.due(log.now()):
        with suppress(Refusal):
            (await tables.find(code)).room.tick()


async def _evict_idle_tables(tables: Tables) -> None:
    since = time.monotonic() - 2 * tables.node.config.absent_seconds
    for code, live in list(tables.loaded.items()):
        if live.used_at < since and not live.connections and live.room.idle:
            tables.drop(code, connect_again())
    tables.node.limiter.prune()


async def _delete_expired_tables(tables: Tables) -> None:
    config = tables.node.config
    for finished, days in ((False, config.keep_unfinished_days), (True, config.keep_finished_days)):
        if days is not None:
            for code in await tables.node.log.unused(time.time() - days * _DAY, finished=finished):
                if code not in tables.loaded:
                    await tables.delete(code)


async def _report_presence(tables: Tables) -> None:
    for count, live in enumerate(list(tables.loaded.values()), 1):
        live.report_presence()
        if count % _TABLES_AT_A_TIME == 0:
            await asyncio.sleep(0.03)


async def _catch_up(tables: Tables) -> None:
    """Makes up for lost notifications."""
    codes = list(tables.loaded)
    versions = await tables.node.log.versions(codes)
    for code in codes:
        tables.table_changed(code, versions.get(code, 0))
