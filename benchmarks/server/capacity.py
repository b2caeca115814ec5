"""Delay and cost by the number of players: half play Shiho in fours, half build in sixes."""

import argparse

import uvloop

from benchmarks.server.measure import Cost, measure, memory, seated, tiletable
from benchmarks.server.players import Load, Shiho, ShowAndTile

PACE = 3


async def play(port: int, pid: int, players: int, seconds: float) -> tuple[Cost, int]:
    load = Load(port, PACE)
    async with seated(load, [Shiho] * (players // 8) + [ShowAndTile] * (players // 12)):
        return await measure(load, pid, seconds), memory(pid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[1000, 5000, 10000, 15000])
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--database", help="a postgresql:// URL, instead of a new SQLite file")
    arguments = parser.parse_args()
    print("players  actions/s  p50 ms  p99 ms  max ms  CPU ms/action  of first row  memory MB")
    first = None
    for players in arguments.players:
        with tiletable(arguments.database) as server:
            cost, used = uvloop.run(
                play(server.port, server.process.pid, players, arguments.seconds)
            )
        first = first or cost.per_cpu_second
        print(
            f"{players:7} {cost.actions / cost.seconds:10.0f} {cost.milliseconds(50):7.1f}"
            f" {cost.milliseconds(99):7.1f} {1000 * max(cost.delays):7.0f}"
            f" {1000 / cost.per_cpu_second:14.3f}"
            f" {first / cost.per_cpu_second:13.2f} {used / 1e6:10.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
