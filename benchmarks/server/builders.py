"""The load of a party: six builders and a TV at each table, sending what the web client sends.

A builder drags a tile for a second and a half at ten signals a second, drops it, and rests as long.
"""

import asyncio
import re
import statistics
import time
import zlib
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.server.measure import WARM_UP_SECONDS, cpu_seconds, seated
from benchmarks.server.players import Load, ShowAndTile
from tests.running import Server

BUILDERS = 6
# A builder does one thing in each beat of 100 ms, always in the same millisecond of it.
_SLOTS = 100
_BEATS_OF_A_DRAG = 15
_BEATS_BETWEEN_PINGS = 100
_PLACEMENT = b'"tile":%d,"x":%d.%03d1,"y":5.4321,"turn":45,"flipped":false'
_X = re.compile(rb'"x":(\d)\.(\d{3})')
_PATCHED_MAT = re.compile(rb'\["mats",(\d+),')


@dataclass
class PartyLoad(Load):
    nodes: Sequence[int] = ()
    # Whether a table's screens take turns among the nodes, or all follow its code.
    spread: bool = False
    # Whether to speak as the first release's client: an id in each signal, and no lines.
    released: bool = False
    # For each drag, the seconds until the TV had it.
    drags: list[float] = field(default_factory=list)
    # The drags that reached the TV after their drop, and those that had not reached it by then.
    late_drags: int = 0
    missed_drags: int = 0
    slots: list[list[Callable[[int], None]]] = field(
        default_factory=lambda: [[] for _ in range(_SLOTS)]
    )

    async def beat(self) -> None:
        """One timer for all builders, since one for each would saturate the generator."""
        began, done = time.perf_counter(), 0
        while self.running:
            await asyncio.sleep(0.001)
            due = int((time.perf_counter() - began) * 1000)
            for millisecond in range(done, due):
                beat, slot = divmod(millisecond, _SLOTS)
                for step in self.slots[slot]:
                    step(beat)
            done = due


class Builders(ShowAndTile):
    load: PartyLoad

    def port(self, screen: int = 0) -> int:
        """A request without a code goes to any node, as behind the proxy recipes."""
        nodes = self.load.nodes
        if self.code is None:
            return self.load.rng.choice(nodes)
        return nodes[(zlib.crc32(self.code.encode()) + screen * self.load.spread) % len(nodes)]

    async def connect(self) -> None:
        self.versions.append(-1)
        self.sent_drags = 0
        # By seat: when the last drag was sent, for each drop that the TV has yet to get.
        self.drag_ends: list[deque[float]] = [deque() for _ in range(BUILDERS)]
        # Each drag under way is known by its `x`, and has its seat and the time it was sent.
        self.dragged: dict[int, tuple[int, float]] = {}
        hello = {} if self.load.released else {"lines": True}
        for seat, token in enumerate(self.tokens):
            phone = {"token": token, "screen": False} | hello
            await self.add_socket(phone, partial(self.hear, seat))
        await self.add_socket({"token": None, "screen": True} | hello, self.watch)
        while min(self.versions) < 0:
            await asyncio.sleep(0.01)

    async def act(self, seat: int, **action: object) -> dict:
        view = await super().act(seat, **action)
        self.at = view["at"].encode()
        return view

    def begin(self) -> None:
        rng = self.load.rng
        for screen in range(BUILDERS + 1):
            rng.choice(self.load.slots).append(partial(self.step, screen, rng.randrange(300)))

    def step(self, screen: int, offset: int, beat: int) -> None:
        beat += offset
        if beat % _BEATS_BETWEEN_PINGS == 0:
            self.wires[screen].send(b'{"type":"ping"}')
        drags, progress = divmod(beat, 2 * _BEATS_OF_A_DRAG)
        if progress < _BEATS_OF_A_DRAG and screen < BUILDERS:
            self.sent_drags = number = (self.sent_drags + 1) % 8000
            where = _PLACEMENT % (drags % 14, 1 + number // 1000, number % 1000)
            self.dragged[1000 + number] = (screen, time.perf_counter())
            with_id = b',"id":"signal-%013d"' % beat if self.load.released else b""
            self.wires[screen].send(b'{"type":"drag",%b%b}' % (where, with_id))
            if progress == _BEATS_OF_A_DRAG - 1:
                self.drag_ends[screen].append(time.perf_counter())
                drop = b'"type":"place",%b,"at":"%b"' % (where, self.at)
                self.loop.call_later(self.load.rng.random() * 0.095, self.send, screen, drop)

    def hear(self, seat: int, message: bytes) -> None:
        if not message.startswith((b'{"type":"pong"', b'{"type":"ack","id":"signal')):
            super().hear(seat, message)

    def watch(self, message: bytes) -> None:
        load = self.load
        if message.startswith(b'{"type":"signal'):
            if drag := self.dragged.pop(int(b"".join(_X.search(message).groups())), None):
                load.drags.append(time.perf_counter() - drag[1])
            else:
                load.late_drags += 1
            return
        if mat := _PATCHED_MAT.search(message):
            self._forget_drags(int(mat[1]))
        self.hear(BUILDERS, message)

    def _forget_drags(self, dropper: int) -> None:
        ended_at = self.drag_ends[dropper].popleft()
        for x, (seat, sent_at) in list(self.dragged.items()):
            if seat == dropper and sent_at <= ended_at:
                del self.dragged[x]
                self.load.missed_drags += 1


@dataclass
class Outcome:
    builders: int
    seconds: float
    drops: list[float]
    drags: list[float]
    late_drags: int
    missed_drags: int
    # CPU seconds.
    nodes: float
    database: float
    generator: float

    @property
    def cpu_for_a_drop(self) -> float:
        return (self.nodes + self.database) / len(self.drops)

    @property
    def fell_behind(self) -> bool:
        """If so, the drops that were counted are not those that the CPU was spent on."""
        offered = self.builders * self.seconds * 1000 / (2 * _BEATS_OF_A_DRAG * _SLOTS)
        return len(self.drops) < 0.95 * offered or statistics.median(self.drops) > 0.5

    @property
    def remarks(self) -> str:
        remarks = {
            "the server fell behind": self.fell_behind,
            "the generator is saturated": self.generator > 0.9 * self.seconds,
            f"{self.late_drags} drags came after their drop": self.late_drags,
            f"{self.missed_drags / len(self.drags):.1%} of drags were left out": self.missed_drags,
        }
        return "".join(f"  ({remark})" for remark, applies in remarks.items() if applies)


def node(folder: Path, database: str | None = None, env: dict[str, str] | None = None) -> Server:
    """The default rate limits hold, and each table has an address of its own."""
    flags = ["--trusted-proxies", "127.0.0.1"]
    return Server(folder, *flags, database=database, rate_limit=True, env=env)


async def build(
    servers: Sequence[Server],
    builders: int,
    seconds: float,
    *,
    spread: bool = False,
    released: bool = False,
    warm_up: float = WARM_UP_SECONDS,
    database_cpu: Callable[[], float] = lambda: 0,
) -> Outcome:
    def spent() -> list[float]:
        nodes = sum(cpu_seconds(server.process.pid) for server in servers)
        return [time.perf_counter(), nodes, database_cpu(), time.process_time()]

    ports = [server.port for server in servers]
    load = PartyLoad(ports[0], 0, nodes=ports, spread=spread, released=released)
    async with seated(load, [Builders] * (builders // BUILDERS)):
        beating = asyncio.create_task(load.beat())
        await asyncio.sleep(warm_up)
        load.delays, load.drags, load.late_drags, load.missed_drags = [], [], 0, 0
        before = spent()
        await asyncio.sleep(seconds)
        took, *cpu = (now - then for now, then in zip(spent(), before, strict=True))
        load.running = False
        await beating
        if load.errors:
            raise RuntimeError(f"The server refused: {load.errors[0]!r}")
        delays = (load.delays, load.drags)
        return Outcome(builders, took, *delays, load.late_drags, load.missed_drags, *cpu)
