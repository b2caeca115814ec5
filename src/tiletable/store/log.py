"""What a server needs of a store."""

import asyncio
import logging
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Mapping, Sequence
from copy import copy
from hashlib import sha256
from typing import Any, ClassVar, Protocol

from msgspec import Struct

from tiletable.refusal import Unavailable
from tiletable.store.clock import Clock

# How an entry's events refer to a blob. Inside a JSON string the quotes would be escaped.
_BLOB_REFERENCE = re.compile(rb'{"\$(?:blob|part)":"([0-9a-f]+)"}')
# Above every version.
LAST = 2**31 - 1
# What an entry counts for in a table's size, beside its events.
ENTRY_OVERHEAD = 64
# A table is read this many entries at a time, so that no read takes long.
PAGE = 1000
# For how long after a write failed for lack of space, with none stored since, the disk is full.
_FULL_SECONDS = 10
# A store is under load when it gets more appends than this in the time that they may gather.
_BUSY_APPENDS = 1.6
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
    # From the last checkpoint: the packed keys of every earlier action, and maybe of some more.
    earlier_actions: bytes = b""
    # The table's size in bytes, if these entries reach its end.
    size: int = 0
    # Whether there are more entries than were asked for.
    more: bool = False

    def action_keys(self) -> set[bytes]:
        """Of these entries alone."""
        return {action_key(e.seat, e.action_id) for e in self.entries if e.action_id is not None}


class Listed(Struct, frozen=True, array_like=True, gc=False):
    code: str
    # In bytes.
    size: int
    # Seconds since the epoch of the last entry.
    written: float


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
    # The table's size with all this.
    size: int

    @property
    def adds_checkpoint(self) -> bool:
        """Whether it has a checkpoint, other than the table's first entry."""
        return self.summary is not None and self.summary.start >= max(2, self.entries[0].version)

    @classmethod
    def of_whole(cls, code: str, stored: Stored) -> "Append":
        size = size_of(stored.entries, stored.blobs)
        return cls(code, stored.entries, stored.summary, stored.blobs, size)


class Subscriber(Protocol):
    """Receives what other nodes publish. Any of it may be lost."""

    def table_changed(self, code: str, version: int) -> None: ...

    def message_received(self, message: bytes) -> None: ...

    def is_held_elsewhere(self, code: str) -> bool:
        """Only such a table's versions are announced."""


def store_is_down() -> Unavailable:
    return Unavailable("store_down", "The server cannot save right now. Try again in a moment.")


def disk_is_full() -> Unavailable:
    return Unavailable("disk_full", "The database's disk is full. Free space, or delete tables.")


def size_of(entries: Sequence[Entry], blobs: Mapping[str, bytes]) -> int:
    events = sum(len(entry.events) + ENTRY_OVERHEAD for entry in entries)
    return events + sum(map(len, blobs.values()))


def action_key(seat: int | None, action_id: str | None) -> bytes:
    """Identifies an action at a table in 8 bytes, so that a resent copy is recognised."""
    return packed_action_key(f"{seat} {action_id}".encode())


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
    # Under load, appends gather for this long, so that one commit serves many.
    gather_seconds: ClassVar[float] = 0.008

    def __init__(self, clock: float) -> None:
        self.clock = Clock(clock)
        self.subscriber: Subscriber | None = None
        # The sizes of all tables: as last measured, with this node's changes since.
        self.used = 0
        self.commits = 0
        self.commit_seconds = 0.0
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._wake = asyncio.Event()
        self._deleting = asyncio.Lock()
        self._failure_logged_at = self._out_of_space_at = float("-inf")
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
        size_before: int = 0,
    ) -> int:
        """Returns the table's size once the entries are on disk. Raises `Conflict`."""
        blobs = blobs or {}
        added = size_of(entries, blobs)
        done: asyncio.Future[Exception | None] = self._loop.create_future()
        self._waiting.append((Append(code, entries, summary, blobs, size_before + added), done))
        self._wake.set()
        if error := await done:
            raise copy(error)  # Or this frame and the traceback would hold each other.
        self.used += added
        return size_before + added

    async def _write_batches(self) -> None:
        """Commits all the waiting appends together, again and again."""
        committed_at = 0.0
        while await self._wake.wait():
            self._wake.clear()
            batch, self._waiting, began_at = self._waiting, [], time.monotonic()
            try:
                errors = await self._write([append for append, _ in batch], time.time())
                self._out_of_space_at = float("-inf")
            except Exception as error:
                if not isinstance(error, Unavailable):
                    self._log_failure(type(error).__name__)
                errors = [store_is_down() for _ in batch]
            for (_, done), outcome in zip(batch, errors, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)
            now = time.monotonic()
            rate = len(batch) / max(now - committed_at, self.gather_seconds)
            self.commits += 1
            self.commit_seconds += now - began_at
            committed_at = now
            if rate * self.gather_seconds > _BUSY_APPENDS:
                await asyncio.sleep(self.gather_seconds)

    async def ping(self) -> None:
        """Returns if the store answers and has space."""
        await self._ping()
        if time.monotonic() - self._out_of_space_at < _FULL_SECONDS:
            raise disk_is_full()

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
    async def read(
        self, code: str, after: int | None = 0, until: int = LAST, most: int = LAST
    ) -> Stored | None:
        """The first `most` entries above version `after` up to `until`. None without the table.

        With None for `after`, they begin with the table's last checkpoint.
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
    async def listing(self) -> list[Listed]:
        """Every table, in no order."""

    @abstractmethod
    async def measure(self) -> None:
        """Brings `used` up to date."""

    @abstractmethod
    async def unused(self, since: float, *, finished: bool) -> list[str]:
        """The tables with, or without, a finished game that were last written before then."""

    @abstractmethod
    async def delete(self, code: str) -> bool:
        """Returns whether there was such a table, once all of it is gone."""

    async def tidy(self) -> None:  # noqa: B027
        """A server calls this every second."""

    @abstractmethod
    async def heartbeat(self) -> None:
        """Keeps the clock running, and saves it, so that timers resume from here after a stop."""

    @abstractmethod
    async def _ping(self) -> None: ...
