"""What a server needs of a store."""

import asyncio
import logging
import re
import struct
import time
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Mapping, Sequence
from hashlib import sha256
from typing import Any, ClassVar, Protocol

from msgspec import Struct

from tiletable.refusal import Unavailable
from tiletable.store.clock import Clock

# How an entry's events refer to a blob. Inside a JSON string the quotes would be escaped.
_BLOB_REFERENCE = re.compile(rb'{"\$blob":"([0-9a-f]+)"}')
# Above every version.
LAST = 2**31 - 1
# Under load, appends gather for this long, so that one sync serves many.
_GATHER_SECONDS = 0.008
_BUSY_APPENDS_A_SECOND = 200
_logger = logging.getLogger(__name__)


class Entry(Struct, frozen=True, gc=False):
    """One version of a table: the events of one action, and who asked for it."""

    version: int
    seat: int | None
    action_id: str | None
    events: bytes


class Summary(Struct, frozen=True, gc=False):
    """What must be found without loading the table. It follows from the log."""

    # The version of the last checkpoint.
    start: int
    wake_at: float | None
    gallery: str | None
    has_finished_game: bool


class Stored(Struct, frozen=True):
    """Some consecutive entries of a table."""

    summary: Summary
    entries: list[Entry]
    # Seconds since the epoch of the last entry.
    written: float
    # The blobs that these entries refer to, by key.
    blobs: Mapping[str, bytes] = {}
    # From `Log.load`: the packed keys of every action before these entries, and maybe of some more.
    earlier_actions: Sequence[bytes] = ()

    def action_keys(self) -> set[int]:
        earlier = {key for (key,) in struct.iter_unpack(">Q", b"".join(self.earlier_actions))}
        actions = (entry for entry in self.entries if entry.action_id is not None)
        return earlier.union(action_key(entry.seat, entry.action_id) for entry in actions)


class NoDatabase(Unavailable):
    """There is no database where one was to be read."""


class Conflict(Exception):
    """The table is not at the version that an append was decided on."""


class Append(Struct, frozen=True):
    """Consecutive entries of one table, stored all or none. Version 1 creates the table."""

    code: str
    entries: Sequence[Entry]
    # None if it is as before.
    summary: Summary | None
    # Large values that the entries refer to, by key. A table keeps each once.
    blobs: Mapping[str, bytes]

    @property
    def adds_checkpoint(self) -> bool:
        """Whether it has a checkpoint, other than the table's first entry."""
        return self.summary is not None and self.summary.start >= max(2, self.entries[0].version)


class Subscriber(Protocol):
    """Receives what other nodes publish. Any of it may be lost."""

    def table_changed(self, code: str, version: int) -> None: ...

    def message_received(self, message: bytes) -> None: ...


def store_is_down() -> Unavailable:
    return Unavailable("store_down", "The server cannot save right now. Try again in a moment.")


def action_key(seat: int | None, action_id: str | None) -> int:
    """Identifies an action at a table in 8 bytes, so that a resent copy is recognised."""
    return int.from_bytes(packed_action_key(f"{seat} {action_id}".encode()))


def packed_action_key(seat_and_id: bytes) -> bytes:
    """Part of the stored format. PostgreSQL computes the same in SQL."""
    return sha256(seat_and_id).digest()[:8]


def blob_keys(entries: Sequence[Entry]) -> list[str]:
    events = b"".join(entry.events for entry in entries)
    return list({key.decode() for key in _BLOB_REFERENCE.findall(events)})


class Log(ABC):
    """Every method raises `Unavailable` while the store is down."""

    # Whether other nodes may write too.
    shared: ClassVar[bool] = False

    def __init__(self, clock: float) -> None:
        self.clock = Clock(clock)
        self.subscriber: Subscriber | None = None
        self.commits = 0
        self.commit_seconds = 0.0
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._wake = asyncio.Event()
        self._failure_logged_at = float("-inf")
        self._spawn(self._write_batches())

    def now(self) -> float:
        """The store's clock: the seconds for which some node has served it."""
        return self.clock.now()

    async def append(
        self,
        code: str,
        entries: Sequence[Entry],
        summary: Summary | None,
        blobs: Mapping[str, bytes] | None = None,
    ) -> None:
        """Returns once the entries are on disk. Raises `Conflict`."""
        done: asyncio.Future[Exception | None] = self._loop.create_future()
        self._waiting.append((Append(code, entries, summary, blobs or {}), done))
        self._wake.set()
        if error := await done:
            raise error

    async def _write_batches(self) -> None:
        """Commits all the waiting appends together, again and again."""
        committed_at = 0.0
        while await self._wake.wait():
            self._wake.clear()
            batch, self._waiting, began_at = self._waiting, [], time.monotonic()
            try:
                errors = await self._write([append for append, _ in batch], time.time())
            except Exception as error:
                if not isinstance(error, Unavailable):
                    self._log_failure(type(error).__name__)
                errors = [store_is_down() for _ in batch]
            for (_, done), outcome in zip(batch, errors, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)
            now = time.monotonic()
            rate = len(batch) / max(now - committed_at, _GATHER_SECONDS)
            self.commits += 1
            self.commit_seconds += now - began_at
            committed_at = now
            if rate > _BUSY_APPENDS_A_SECOND:
                await asyncio.sleep(_GATHER_SECONDS)

    async def import_table(self, code: str, stored: Stored) -> None:
        """Stores a whole table from another store."""
        append = Append(code, stored.entries, stored.summary, stored.blobs)
        (conflict,) = await self._write([append], stored.written)
        if conflict:
            raise conflict

    async def load(self, code: str) -> Stored | None:
        """The entries from the table's last checkpoint on, with the keys of earlier actions."""
        return await self.read(code, after=None)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _log_failure(self, cause: str) -> None:
        if time.monotonic() - self._failure_logged_at > 10:
            self._failure_logged_at = time.monotonic()
            _logger.error("The database failed: %s", cause)

    @abstractmethod
    async def _write(self, batch: list[Append], written: float) -> Sequence[Exception | None]:
        """Commits the batch in one transaction. Returns a `Conflict` or None for each append."""

    def publish(self, message: bytes) -> None:  # noqa: B027
        """Passes a short message to the other nodes, if there are any."""

    @abstractmethod
    async def read(self, code: str, after: int | None = 0, until: int = LAST) -> Stored | None:
        """The entries above version `after` up to `until`. None if there is no such table.

        With None for `after`, what `load` returns.
        """

    @abstractmethod
    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """The last version of each of these tables that exists."""

    @abstractmethod
    async def due(self, clock: float) -> list[str]:
        """The tables with a timer that runs out by then."""

    @abstractmethod
    async def find_gallery(self, key: str) -> str | None:
        """The code of the table whose gallery has this key."""

    @abstractmethod
    async def codes(self) -> list[str]:
        """Every table."""

    @abstractmethod
    async def unused(self, since: float, *, finished: bool) -> list[str]:
        """The tables with, or without, a finished game that were last written before then."""

    @abstractmethod
    async def delete(self, code: str) -> None: ...

    @abstractmethod
    async def set_clock(self, clock: float) -> None:
        """Takes another store's clock, which the timers of imported tables count by."""

    @abstractmethod
    async def heartbeat(self) -> None:
        """Keeps the clock running, and saves it, so that timers resume from here after a stop."""

    @abstractmethod
    async def ping(self) -> None:
        """Returns if the store answers."""
