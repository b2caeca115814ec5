"""Many sockets that do all that they may at once. For `bystander.py`."""

import asyncio
import json
import resource
from collections.abc import Callable
from itertools import count

import uvloop

from benchmarks.server.wire import Wire
from tests.games import choose_words
from tests.running import Seat, Server
from tiletable.server.limits import MAX_SOCKETS_OF_A_SEAT, MAX_SPECTATORS, SEAT_ACTIONS

BUILDERS = 12
AUDIENCE = 100
_ANSWERS = (b'{"type":"ack"', b'{"type":"error"', b'{"type":"pong"')
_ids = count()


class Screen:
    wire: Wire

    def __init__(self) -> None:
        self.unanswered = 1
        # Other than that the table is too busy, which its own bursts may make it.
        self.refusal = b""

    async def open(self, seat: Seat) -> "Screen":
        self.wire = await Wire.open(seat.server.port, f"/api/tables/{seat.code}/ws", self.hear)
        self.wire.send(json.dumps({"token": seat.token, "lines": True}).encode())
        self.wire.send(b'{"type":"ping"}')
        return self

    def send(self, **action: object) -> None:
        self.unanswered += 1
        self.wire.send(json.dumps({"id": str(next(_ids))} | action).encode())

    def hear(self, message: bytes) -> None:
        if message.startswith(b'{"type":"error"') and b'"too_fast"' not in message:
            self.refusal = message
        self.unanswered -= message.startswith(_ANSWERS)


async def _answered(screens: list[Screen], phase: str) -> None:
    while any(screen.unanswered > 0 for screen in screens):
        await asyncio.sleep(0.05)
    if refusal := max(screen.refusal for screen in screens):
        raise RuntimeError(f"The server refused while {phase}: {refusal!r}")


def _drop_in_a_burst(phones: list[Screen]) -> None:
    for number in range(SEAT_ACTIONS.burst):
        for phone in phones:
            phone.send(type="place", tile=number % 14, x=1 + number / 50, y=5)


async def _storm(seats: list[Seat], sockets_of_a_seat: int) -> None:
    host, server = seats[0], seats[0].server
    callers = seats * sockets_of_a_seat + [server.spectator(host.code)] * MAX_SPECTATORS
    screens = await asyncio.gather(*(Screen().open(seat) for seat in callers))
    phones, burst = screens[: len(seats)], range(SEAT_ACTIONS.burst)
    await _answered(screens, "everybody connects")
    for number in range(len(seats), BUILDERS + AUDIENCE):
        await asyncio.to_thread(server.join, host.code, f"Guest {number}", "audience")
    await _answered(screens, "guests join")
    _drop_in_a_burst(phones[:BUILDERS])
    await _answered(screens, "each builder sends a burst of drops")
    for number in burst:
        phones[0].send(type="resume" if number % 2 else "pause")
    await _answered(screens, "the host sends a burst of actions that change every view")
    for _ in range(10):
        phones[0].send(type="add_time", seconds=10)
        await _answered(screens, "the host's actions need a diff for each seat")
    phones[0].send(type="skip")
    await _answered(screens, "the step changes")
    for number in burst:
        for phone in phones[BUILDERS:]:
            phone.send(type="guess", artist=number % BUILDERS, text=f"guess {number}")
    await _answered(screens, "the whole audience sends bursts of guesses")
    phones[0].send(type="skip")
    await _answered(screens, "the step changes")
    for _ in burst:
        for phone in phones:
            phone.send(type="react", emoji="👏")
    await _answered(screens, "everybody sends a burst of reactions")
    for screen in screens:
        screen.wire.transport.abort()
    await asyncio.sleep(1)


def _full_table(server: Server, sockets_of_a_seat: int) -> Callable[[], None]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    seats = server.party("show-and-tile", BUILDERS, build_seconds=600, guess_seconds=None)
    for seat in seats:
        seat.act("choose", word=seat.state()["cards"][0][0]["word"])
    # Some places stay free, for guests who join while everybody watches.
    seats += [server.join(seats[0].code, f"Guest {n}", "audience") for n in range(BUILDERS, 102)]
    return lambda: uvloop.run(_storm(seats, sockets_of_a_seat))


def crowd(server: Server) -> Callable[[], None]:
    """12 builders, an audience of 100 and 500 spectators connect, send bursts and hang up"""
    return _full_table(server, 1)


def crowd_of_sockets(server: Server) -> Callable[[], None]:
    """The same crowd has 16 sockets a seat"""
    return _full_table(server, MAX_SOCKETS_OF_A_SEAT)


def many_tables(server: Server) -> Callable[[], None]:
    """Both seats of 40 tables send a burst of drops"""
    tables = [server.party("show-and-tile", build_seconds=None) for _ in range(40)]
    for seats in tables:
        choose_words(seats)

    async def drop() -> None:
        phones = [await Screen().open(seat) for seats in tables for seat in seats]
        await _answered(phones, "everybody connects")
        _drop_in_a_burst(phones)
        await _answered(phones, "each builder sends a burst of drops")

    return lambda: uvloop.run(drop())
