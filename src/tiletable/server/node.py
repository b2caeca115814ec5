"""What all the tables of one server process share."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from random import SystemRandom
from typing import Any, TypeVar

from tiletable.refusal import Refusal
from tiletable.server import faults, limits
from tiletable.server.config import Config
from tiletable.server.limits import Limiter
from tiletable.server.sharing import Pacer, Queues
from tiletable.server.workers import AT_ONCE, Workers
from tiletable.store.log import Log
from tiletable.table.events import Games
from tiletable.table.profanity import ProfanityFilter
from tiletable.table.rules import Environment
from tiletable.tangram.guessing import Guesser

_Result = TypeVar("_Result")


class Node:
    def __init__(
        self, config: Config, log: Log, games: Games, guesser: Guesser | None = None
    ) -> None:
        self.id = secrets.token_hex(6)
        self.config = config
        self.log = log
        self.guesser = guesser or Guesser()
        profanity = ProfanityFilter(config.blocked_words)
        self.env = Environment(games, SystemRandom(), profanity, config.absent_seconds)
        self.limiter = Limiter(enabled=config.rate_limit)
        self.loop = asyncio.get_running_loop()
        # Since when this node has served without a break.
        self.serving_since = time.monotonic()
        self.entries_written = 0
        self.refusals: Counter[int] = Counter()
        # Two queues for the loop's time, so that no table's burst waits behind long replays.
        self.replay_pacer = Pacer()
        self.burst_pacer = Pacer()
        self.workers = Workers()
        self._turns = Queues(AT_ONCE)
        self._pools: dict[str, tuple[ThreadPoolExecutor, asyncio.Semaphore]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def overdraft(self) -> float:
        """How many margins the store is beyond its quota. Negative while there is room."""
        quota = self.config.quota_bytes
        if quota is None:
            return -inf
        margin = max(limits.QUOTA_MARGIN * quota, limits.MIN_QUOTA_MARGIN_BYTES)
        return (self.log.used - quota) / margin

    def spawn(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal):
            faults.report(error, "working in the background")

    async def on_thread(
        self,
        caller: Hashable,
        kind: str,
        work: Callable[[], _Result],
        *,
        threads: int = AT_ONCE + 1,
        longest_queue: float = inf,
    ) -> _Result:
        """For slow work that needs this process's memory. Callers take turns."""
        if kind not in self._pools:
            self._pools[kind] = ThreadPoolExecutor(threads, kind), asyncio.Semaphore(threads)
        pool, free_thread = self._pools[kind]
        async with self._turns.turn((caller, kind), longest_queue), free_thread:
            running = self.loop.run_in_executor(pool, work)
            try:
                return await asyncio.shield(running)
            finally:
                if not running.done():  # A thread cannot be stopped, so it keeps its turn.
                    await asyncio.wait([running])
                del running  # It holds its error, whose traceback holds this frame.

    async def stop(self) -> None:
        self.workers.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for pool, _ in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
