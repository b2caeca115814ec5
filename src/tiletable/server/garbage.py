"""Collecting reference cycles without stalling ten thousand players.

Python starts a collection once the number of objects has grown. Here new states replace old ones,
so that is seldom, and by then every table's state is new and the pause is long. Instead the young
are collected often, survivors are set aside, and all is looked through only once memory has grown.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.2
_YOUNG_COLLECTIONS_BETWEEN_CHECKS = 25
_GROWTH = 1.5


async def collect_garbage() -> None:
    gc.freeze()
    gc.set_threshold(20_000)
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_COLLECTIONS_BETWEEN_CHECKS):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
            gc.freeze()
        now = sys.getallocatedblocks()
        if now > _GROWTH * blocks:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            blocks = sys.getallocatedblocks()
        blocks = min(blocks, now)
