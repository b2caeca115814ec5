import subprocess
import sys

# In a process of its own, since it freezes every object. The cycle is frozen before it is dropped.
SCRIPT = """
import asyncio, weakref
from tiletable.server import garbage

class Cycle:
    pass

async def main():
    garbage._TICK_SECONDS = 0.001
    collector = asyncio.create_task(garbage.collect_garbage())
    cycle = Cycle()
    cycle.itself, kept = cycle, weakref.ref(cycle)
    await asyncio.sleep(0.1)
    cycle.content = b"x" * 100_000_000
    del cycle
    while kept():
        await asyncio.sleep(0.01)

asyncio.run(main())
"""


def test_a_frozen_cycle_is_freed_once_it_has_made_memory_grow():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, timeout=60)
