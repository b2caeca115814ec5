"""How long a bystander waits while another party, at the same address, does something costly."""

import argparse
import multiprocessing
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, cycle
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server.costly import CASES, Deed
from tests.postgres import Postgres
from tests.running import Server
from tests.sockets import socket_of

PAUSE_SECONDS = 0.04
PUBLIC = ("--public-url", "https://games.example/")
# For a server that has just started to have a worker ready.
SETTLE_SECONDS = 2
SERVICES = {"shiho/puzzle": {}, "show-and-tile/words": {"text": "kite, boat, tent"}}
Process = multiprocessing.get_context("fork").Process


# Each bystander yields before each request, and its first yield ends its preparation.
def play(server: Server) -> Iterator[None]:
    host, _ = server.party("shiho")
    with socket_of(host) as phone:
        for number in count():
            yield
            assert phone.act("rename", seat=1, name=f"Ben {number}")["type"] == "ack"


def open_tables(server: Server) -> Iterator[None]:
    while True:
        yield
        server.create("shiho")


def begin_games(server: Server) -> Iterator[None]:
    host, _ = server.party("show-and-tile")
    for number in count():
        yield
        host.act("lobby")
        yield
        host.act("options", options={"rounds": 1 + number % 2})
        yield
        host.act("start")


def use_services(server: Server) -> Iterator[None]:
    for number, (name, body) in enumerate(cycle(SERVICES.items())):
        if number >= len(SERVICES):
            yield
        server.call("POST", f"/api/games/{name}", body)


def stand_by(requests: Iterator[None], parent: Connection) -> None:
    """In a process of its own, so that the party's script cannot delay it. A refusal ends it."""
    longest = 0.0
    parent.send(next(requests))
    parent.recv()
    while not parent.poll(PAUSE_SECONDS):
        began = time.perf_counter()
        next(requests)
        longest = max(longest, time.perf_counter() - began)
    parent.send(longest)


def longest_waits(server: Server, deed: Deed) -> tuple[list[float], float]:
    """Of each kind of bystander, and how long the deed took."""
    pipes = []
    for prepare in (play, open_tables, begin_games, use_services):
        pipe, childs_end = multiprocessing.Pipe()
        Process(target=stand_by, args=(prepare(server), childs_end), daemon=True).start()
        childs_end.close()
        pipe.recv()
        pipes.append(pipe)
    time.sleep(SETTLE_SECONDS)
    for pipe in pipes:
        pipe.send("go")
    # A real party's phones take none of the server's cores, so its script gives way.
    party, began = Process(target=lambda: (os.nice(10), deed())), time.perf_counter()
    party.start()
    party.join()
    seconds = time.perf_counter() - began
    if party.exitcode:
        raise RuntimeError("The party's script failed.")
    for pipe in pipes:
        pipe.send("stop")
    return [pipe.recv() for pipe in pipes], seconds


def main() -> None:
    cases = {case.__name__: case for case in CASES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"default: all of {', '.join(cases)}")
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    print("Longest wait in ms, and as a multiple of the wait while nothing else happens")
    print("      action     new table      new game       service   took  while")
    with ExitStack() as stack:
        postgres, baseline = arguments.postgres and stack.enter_context(Postgres()), None
        for name in dict.fromkeys(["idle", *(arguments.cases or cases)]):
            database = postgres.new_database() if postgres else None
            with (
                TemporaryDirectory() as folder,
                Server(Path(folder), *PUBLIC, database=database) as server,
            ):
                waits, seconds = longest_waits(server, cases[name](server))
            baseline = baseline or waits
            cells = (f"{1000 * w:5.0f} {w / b:5.1f}×" for w, b in zip(waits, baseline, strict=True))
            print(*cells, f"{seconds:6.1f} s", cases[name].__doc__, sep="  ", flush=True)


if __name__ == "__main__":
    main()
