"""Whether cost grows with a table's games, and start-up time with the games stored."""

import asyncio
import time
from statistics import mean, median

import uvloop

from benchmarks.server.measure import cpu_seconds, seated, tiletable
from benchmarks.server.players import Load, Shiho
from tests.running import Server

TABLES = 80
SPANS = [(0, 5), (20, 25), (45, 50)]


async def play(server: Server) -> None:
    load, pid, first = Load(server.port, 0), server.process.pid, None
    async with seated(load, [Shiho] * TABLES) as tables:

        async def reach(games: int) -> tuple[int, float]:
            while mean(table.games for table in tables) < games:
                if load.errors:
                    raise RuntimeError(f"The server refused: {load.errors[0]!r}")
                await asyncio.sleep(0.1)
            return len(load.delays), cpu_seconds(pid)

        for start, end in SPANS:
            (moves, cpu), (more_moves, more_cpu) = await reach(start), await reach(end)
            cost = 1000 * (more_cpu - cpu) / (more_moves - moves)
            first = first or cost
            print(f"games {start + 1} to {end}: {cost:.3f} CPU ms a move, {cost / first:.2f}×")


def start_up_seconds(server: Server) -> float:
    times = []
    for _ in range(5):
        server.kill()
        began = time.perf_counter()
        server.start()
        times.append(time.perf_counter() - began)
    return median(times)


def main() -> None:
    with tiletable() as server:
        empty = start_up_seconds(server)
        uvloop.run(play(server))
        full = start_up_seconds(server)
    games = TABLES * SPANS[-1][1]
    print(f"start-up: {empty:.2f} s empty, {full:.2f} s with {games} games, {full / empty:.2f}×")


if __name__ == "__main__":
    main()
