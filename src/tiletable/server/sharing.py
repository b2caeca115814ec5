"""Sharing out what is scarce: places to run slow work, and the event loop's own time."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from tiletable.refusal import TooFast

_Step = TypeVar("_Step")
_SLICE_SECONDS = 0.002
# A pause between two slices ends at either limit.
_TURNS_OF_A_PAUSE = 16
_SECONDS_OF_A_PAUSE = 0.01


@dataclass
class _Queue:
    places: asyncio.Semaphore
    length: int = 0


class Queues:
    """A first-come, first-served queue for each key.

    A job that passes through its caller's queue and then a common one makes callers take turns,
    since no caller can have more than `at_once` jobs in the common queue.
    """

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._queues: dict[Hashable, _Queue] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable, longest: float = inf) -> AsyncIterator[None]:
        queue = self._queues.setdefault(key, _Queue(asyncio.Semaphore(self._at_once)))
        if queue.length >= longest:
            raise TooFast("too_busy", "The server is busy. Try again in a moment.")
        queue.length += 1
        try:
            async with queue.places:
                yield
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[key]


async def let_others_pass() -> None:
    """A request takes a dozen turns of the loop, and should not meet a slice in each of them."""
    # On Windows `monotonic` may tick only every 16 ms.
    ends_at = time.perf_counter() + _SECONDS_OF_A_PAUSE
    for _ in range(_TURNS_OF_A_PAUSE):
        await asyncio.sleep(0)
        if time.perf_counter() > ends_at:
            return


class Pacer:
    """Lets long jobs run on the event loop a slice at a time, in turn, with pauses between."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def wait_for_slice(self) -> None:
        async with self._lock:
            await let_others_pass()

    async def paced(self, steps: Iterable[_Step]) -> AsyncIterator[_Step]:
        """The first slice begins at once, so a short job never waits."""
        ends_at = time.perf_counter() + _SLICE_SECONDS
        for step in steps:
            if time.perf_counter() > ends_at:
                await self.wait_for_slice()
                ends_at = time.perf_counter() + _SLICE_SECONDS
            yield step
