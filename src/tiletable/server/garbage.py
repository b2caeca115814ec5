"""Collecting reference cycles in short pauses.

Python collects when the number of objects has grown. Here new states replace old ones, so that is
seldom, and by then every table's state is new and the pause is long. Instead, young objects are
frozen on a timer, and everything is scanned only once memory has grown.
"""

import asyncio
import gc
import sys
import time

import psutil

_TICK_SECONDS = 0.2
_TICKS_BETWEEN_GROWTH_CHECKS = 25
_GROWTH = 1.5
# Young objects are scanned before they are frozen, for at most this share of the time.
_SCANNING_SHARE = 0.01


async def collect_garbage() -> None:
    gc.freeze()
    gc.set_threshold(50_000)
    baseline, next_scan_at = _memory(), 0.0
    while True:
        for _ in range(_TICKS_BETWEEN_GROWTH_CHECKS):
            await asyncio.sleep(_TICK_SECONDS)
            if (began_at := time.monotonic()) > next_scan_at:
                gc.collect(0)
                next_scan_at = began_at + (time.monotonic() - began_at) / _SCANNING_SHARE
            gc.freeze()
        used = _memory()
        if any(now > _GROWTH * then for now, then in zip(used, baseline, strict=True)):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            baseline = _memory()
        else:
            baseline = list(map(min, used, baseline))


def _memory() -> list[int]:
    """Objects and bytes: the count overlooks large buffers, and freed bytes may stay resident."""
    return [sys.getallocatedblocks(), psutil.Process().memory_info().rss]
