import json
import socket
import struct
import subprocess
import sys

import pytest

from tests.games import choose_words, refused, tile, win_shiho
from tests.running import eventually
from tests.server.test_sockets import masked, raw_socket
from tests.sockets import open_socket, socket_of

# In a process of its own, since it freezes every object. The cycle is frozen before it is dropped.
SCRIPT = """
import asyncio, itertools, sys, weakref
from tiletable.server import garbage

class Cycle:
    pass

async def main():
    garbage._TICK_SECONDS = 0.001
    actions, checks = itertools.count(), []

    def actions_taken():
        checks.append(None)
        return next(actions)

    collector = asyncio.create_task(garbage.collect_garbage(actions_taken))
    cycle = Cycle()
    cycle.itself, kept = cycle, weakref.ref(cycle)
    await asyncio.sleep(0.1)
    cycle.content = b"x" * 100_000_000
    del cycle
    checks.clear()
    while len(checks) < 10:
        await asyncio.sleep(0.01)
    assert kept(), "everything was scanned during play"
    if sys.argv[1] == "quiet":
        actions, garbage._QUIET_SECONDS = itertools.repeat(0), 0.05
    else:
        garbage._MAX_GROWTH_BYTES = 50_000_000
    while kept():
        await asyncio.sleep(0.01)

asyncio.run(main())
"""
WATCHED = {"Request", "WebSocketResponse", "Connection", "Feed", "LiveTable", "Room", "Table"}


@pytest.mark.parametrize("occasion", ["quiet", "large"])
def test_a_frozen_cycle_is_freed_only_when_nobody_plays_or_the_leak_is_large(occasion):
    subprocess.run([sys.executable, "-c", SCRIPT, occasion], check=True, timeout=60)


def end_sockets_in_every_way(server, seat):
    with socket_of(seat) as phone:
        phone.act("drag", **tile())
        phone.act("place", **tile())
        assert phone.act("start")["type"] == phone.act("unknown")["type"] == "error"
    with open_socket(server, seat.code) as stranger:
        stranger.send({"token": "made up"})
        stranger.receive()
    with raw_socket(server, seat.code):
        pass
    with raw_socket(server, seat.code) as reset:
        reset.sendall(masked({"token": seat.token}))
        reset.recv(1)
        reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with raw_socket(server, seat.code) as garbled:
        garbled.sendall(b"\x81\x81\0\0\0\0\xff")
        garbled.recv(1)


def have_slow_work_refused(server):
    with refused(422):
        server.call("POST", "/api/games/show-and-tile/words", {"text": "\x01"})
    with refused(422):
        server.call("POST", "/api/games/show-and-tile/guess", {"artwork": 7})
    with refused(422):
        server.create("show-and-tile", words="\x01")
    host = server.create("show-and-tile")
    with refused(422):
        host.act("options", options={"words": "\x01"})
    with socket_of(host) as phone:
        assert phone.act("options", options={"words": "\x01"})["type"] == "error"


def test_requests_sockets_and_tables_are_freed_without_the_collector(own_server, tmp_path):
    def alive():
        (tmp_path / "census").touch()
        eventually(answer.exists)
        names = set(json.loads(answer.read_text()))
        answer.unlink()
        return names & WATCHED

    answer, env = tmp_path / "census.json", {"CENSUS_FILE": str(tmp_path / "census")}
    program = [sys.executable, "-m", "tests.server.census"]
    server = own_server("--absent-seconds", "2", rate_limit=True, env=env, program=program)
    seats = server.party("show-and-tile", build_seconds=None)
    with socket_of(seats[0]) as phone, socket_of(seats[1]):
        choose_words(seats)
        assert alive() == WATCHED
        end_sockets_in_every_way(server, seats[0])
        server.call("DELETE", f"/api/tables/{seats[0].code}", token=seats[0].token)
        phone.until("error")
    seats = server.party("shiho")
    with socket_of(seats[0]), socket_of(seats[1]):
        win_shiho(seats)
        seats[0].record()
        with refused(403):
            seats[1].act("rematch")
        for action, fields in [("lobby", {}), ("add_bot", {"level": "easy"}), ("start", {})]:
            seats[0].act(action, **fields)
    for path in ("/", "/nothing", "/api/tables/AAAAAA", "/api/tables"):
        server.request("GET", path)
    server.request("POST", "/api/tables", b"{")
    have_slow_work_refused(server)
    eventually(lambda: not alive())
