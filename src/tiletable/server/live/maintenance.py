"""A node's periodic jobs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.live.replays import Replay, damaged
from tiletable.server.live.room import connect_again
from tiletable.server.live.tables import Tables
from tiletable.server.node import Node

_DAY = 24 * 60 * 60
_TABLES_AT_A_TIME = 100
_logger = logging.getLogger(__name__)


def start_maintenance(tables: Tables) -> None:
    node = tables.node

    async def every(
        seconds: float, job: Callable[..., Awaitable[None]], *given: object, at_once: bool = False
    ) -> None:
        await asyncio.sleep(0 if at_once else min(seconds, 2))
        while True:
            # A refusal means that the store is down, which has logged why.
            with suppress(Refusal), faults.reporting(job.__name__):
                await job(*given)
            await asyncio.sleep(seconds)

    node.spawn(every(1, node.log.heartbeat))
    node.spawn(every(1, node.log.tidy))
    node.spawn(every(1, node.workers.keep_ready))
    node.spawn(every(60 if node.log.shared else 3600, node.log.measure, at_once=True))
    node.spawn(_warn_of_a_full_store(node))
    node.spawn(every(1, _run_timers, tables))
    node.spawn(every(min(10, node.config.absent_seconds), _evict_idle_tables, tables))
    node.spawn(every(3600, _delete_expired_tables, tables))
    if node.log.shared:
        node.spawn(every(1.5, _report_presence, tables))
        node.spawn(every(2, _catch_up, tables))


async def _warn_of_a_full_store(node: Node) -> None:
    while True:
        await asyncio.sleep(1)
        if node.overdraft >= 0:
            _logger.warning("The quota is used up. Delete tables, or raise --quota-mb.")
            await asyncio.sleep(3600)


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
                # Someone may come while the log is read, so that is asked last.
                if not await _is_under_way(tables.node, code) and code not in tables.loaded:
                    await tables.delete(code)


async def _is_under_way(node: Node, code: str) -> bool:
    """Whether a clock runs, or a slow game is paused."""
    try:
        table = await Replay(node, code).last()
    except Refusal as refusal:
        return refusal.code != damaged().code
    return table.wake_at is not None or (table.is_slow and table.status == "playing")


async def _report_presence(tables: Tables) -> None:
    reported = 0
    for code, live in list(tables.loaded.items()):
        if live.room.closed:
            continue
        if live.is_served_elsewhere:  # It was only opened on this node.
            tables.drop(code, connect_again())
        else:
            live.remind_other_nodes()
        reported += live.held_elsewhere
        if live.held_elsewhere and reported % _TABLES_AT_A_TIME == 0:
            await asyncio.sleep(0.03)


async def _catch_up(tables: Tables) -> None:
    """Makes up for lost notifications."""
    codes = list(tables.loaded)
    versions = await tables.node.log.versions(codes)
    for code in codes:
        tables.table_changed(code, versions.get(code, 0))
