"""How long a search may go on: by the clock, by counted work, or whichever ends first.

The unit of work is one position evaluated by the network.
"""

from collections.abc import Callable, Sequence
from math import inf
from time import perf_counter
from typing import TypeVar

# What a modest core does; a search that is limited by both clock and work gets this much.
WORK_PER_SECOND = 1_500_000
_MIN_SLICE, _MAX_SLICE = 2_000, 300_000

Item = TypeVar("Item")
Result = TypeVar("Result")


class Budget:
    def __init__(self, *, seconds: float = inf, work: float = inf) -> None:
        self._deadline = perf_counter() + seconds
        self.work = work
        self._parent: Budget | None = None

    def share(self, fraction: float) -> "Budget":
        """A part of what is left. What the part spends is spent here too."""
        seconds = self._deadline - perf_counter()
        part = Budget(seconds=seconds * fraction, work=self.work * fraction)
        part._parent = self
        return part

    def next_slice(self) -> int:
        """How much to do before asking again; 0 when the budget is spent."""
        seconds = self._deadline - perf_counter()
        if seconds <= 0 or self.work <= 0:
            return 0
        # A quarter of the time left, so that a slow or busy machine ends on time too.
        by_clock = max(_MIN_SLICE, seconds * WORK_PER_SECOND / 4)
        return max(1, int(min(self.work, by_clock, _MAX_SLICE)))

    def max_work(self) -> float:
        """More than a fast core can do within the budget: for sizing memory."""
        return max(0, min(self.work, (self._deadline - perf_counter()) * WORK_PER_SECOND * 8))

    def spend(self, work: float) -> None:
        self.work -= work
        if self._parent:
            self._parent.spend(work)

    def cancel(self) -> None:
        self._deadline = -inf


def in_parallel(
    job: Callable[[Item], Result], items: Sequence[Item], threads: int, budget: Budget
) -> list[Result]:
    """Runs jobs that share a budget on a pool of threads."""
    if threads == 1:
        return [job(item) for item in items]
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        try:
            return list(pool.map(job, items))
        except BaseException:
            # After Ctrl-C the pool would otherwise wait for the whole budget.
            budget.cancel()
            raise
