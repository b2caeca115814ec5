"""One search on several cores."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tiletable.shiho.budget import Budget

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(
    job: Callable[[Item], Result], items: Sequence[Item], threads: int, budget: Budget
) -> list[Result]:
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
