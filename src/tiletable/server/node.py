"""What all the tables of one server process share."""

import asyncio
import os
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom
from typing import Any, TypeVar

from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.config import Config
from tiletable.server.limits import Limiter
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
        is_rude = ProfanityFilter(config.blocked_words).is_rude
        self.env = Environment(games, SystemRandom(), is_rude, config.absent_seconds)
        self.limiter = Limiter(enabled=config.rate_limit)
        self.loop = asyncio.get_running_loop()
        # Since when this node has served without a break.
        self.serving_since = time.monotonic()
        self.entries_written = 0
        self.refusals: Counter[int] = Counter()
        self._pools: dict[str, ThreadPoolExecutor] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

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

    async def off_loop(self, queue: str, work: Callable[..., _Result], *args: object) -> _Result:
        """Runs slow work on a thread. Each queue waits for its own kind, and leaves a core free."""
        if queue not in self._pools:
            workers = max(1, min(4, (os.cpu_count() or 1) - 1))
            self._pools[queue] = ThreadPoolExecutor(workers, queue)
        return await self.loop.run_in_executor(self._pools[queue], work, *args)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
