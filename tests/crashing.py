"""Kills a server under load, again and again, and checks its log against what it acknowledged."""

import asyncio
import http.client
import itertools
import random
import threading
import time
from collections import Counter

from tests.games import choose_words, tile
from tests.running import eventually
from tiletable.store import open_log


def crash_repeatedly(server, kills, seed=1):
    """Returns how many actions were acknowledged."""
    seats, rng, acknowledged, stop = [], random.Random(seed), [], threading.Event()
    for _ in range(3):
        seats += server.party("show-and-tile", 3, build_seconds=None)
        choose_words(seats[-3:])

    def drop_tiles(seat):
        for number in itertools.count():
            while not stop.is_set():
                try:
                    seat.act("place", id=f"drop {number}", **tile(number % 14))
                except (OSError, http.client.HTTPException, ValueError):
                    time.sleep(0.02)  # No answer: the same id is sent again.
                else:
                    acknowledged.append((seat.code, seat.number, f"drop {number}"))
                    break
            else:
                return

    threads = [threading.Thread(target=drop_tiles, args=(seat,)) for seat in seats]
    for thread in threads:
        thread.start()
    try:
        for _ in range(kills):
            enough = len(acknowledged) + rng.randrange(1, 300)
            eventually(lambda: len(acknowledged) >= enough)  # noqa: B023
            server.kill()
            server.start()
        assert all(thread.is_alive() for thread in threads)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    server.kill()
    logged = asyncio.run(_logged_actions(server.database))
    assert {logged[action] for action in acknowledged} == {1}
    assert max(logged.values()) == 1
    return len(acknowledged)


async def _logged_actions(database):
    log = await open_log(database)
    tables = {code: (await log.read(code)).entries for code in await log.codes()}
    await log.close()
    for entries in tables.values():
        assert [entry.version for entry in entries] == list(range(1, len(entries) + 1))
    return Counter(
        (code, entry.seat, entry.action_id)
        for code, entries in tables.items()
        for entry in entries
        if entry.action_id
    )
