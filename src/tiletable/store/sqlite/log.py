"""The embedded store: one file, a thread that commits appends together, and one that reads."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext, suppress
from math import inf
from pathlib import Path
from typing import Any, Self, TypeVar

from tiletable.refusal import Unavailable
from tiletable.store.log import LAST, Append, Listed, Log, Stored, disk_is_full, store_is_down
from tiletable.store.migrations import current_format
from tiletable.store.sqlite.chains import MARK_DELETED, Chains
from tiletable.store.sqlite.file import InUse, writable
from tiletable.store.sqlite.reserve import Reserve, is_out_of_space

_Result = TypeVar("_Result")


class SqliteLog(Log):
    def __init__(
        self, chains: Chains, writer: ThreadPoolExecutor, clock: float, *, read_only: bool = False
    ) -> None:
        super().__init__(clock)
        self._chains = chains
        self._writer = writer
        self._reader = writer if read_only else ThreadPoolExecutor(1, "sqlite reader")
        self._read_only = read_only
        self._journal_holds_deleted = False
        # The tables that `delete` is at work on, which `tidy` leaves to it.
        self._being_deleted: list[str] = []

    @classmethod
    async def open(cls, path: Path, *, migrate: bool) -> Self:
        thread, loop = ThreadPoolExecutor(1, "sqlite"), asyncio.get_running_loop()
        try:
            # Even reading takes some space, unless a server has the file open.
            with nullcontext() if Path(f"{path}-shm").exists() else Reserve(path).lent():
                chains = await loop.run_in_executor(thread, lambda: Chains(path, migrate=migrate))
            clock = await loop.run_in_executor(thread, chains.saved_clock)
        except sqlite3.Error as error:
            raise Unavailable("no_database", f"Cannot read {path}: {error}.") from None
        return cls(chains, thread, clock, read_only=not migrate)

    async def _write(self, batch: list[Append], written: float) -> Sequence[Exception | None]:
        return await self._call(self._chains.write, batch, self.now(), written)

    async def _call(
        self, work: Callable[..., _Result], *arguments: object, slow: bool = False
    ) -> _Result:
        thread = self._reader if slow else self._writer
        try:
            return await self._loop.run_in_executor(thread, work, *arguments)
        except sqlite3.Error as error:
            if is_out_of_space(error):
                self._out_of_space_at = time.monotonic()
            self._log_failure(str(error))
            raise store_is_down() from None

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._call(self._chains.query, sql, *values)]

    async def read(
        self, code: str, after: int | None = 0, until: int = LAST, most: int = LAST
    ) -> Stored | None:
        head, read = await self._call(self._chains.locate, code), self._chains.reader.read
        return head and await self._call(read, code, head, after, until, most, slow=True)

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        heads = await self._call(lambda: {code: self._chains.head(code) for code in codes})
        return {code: head[1] for code, head in heads.items() if head}

    async def due(self, clock: float) -> list[str]:
        return await self._column("SELECT code FROM tables WHERE wake_at <= ?", clock)

    async def find_gallery(self, key: str) -> str | None:
        codes = await self._column("SELECT code FROM tables WHERE gallery = ?", key)
        return codes[0] if codes else None

    async def codes(self) -> list[str]:
        return await self._column("SELECT code FROM tables WHERE NOT deleted")

    async def listing(self) -> list[Listed]:
        return await self._call(self._chains.reader.listing, slow=True)

    async def measure(self) -> None:
        self.used = await self._call(self._chains.reader.total_size, slow=True)

    async def unused(self, since: float, *, finished: bool) -> list[str]:
        return await self._call(self._chains.reader.unused, since, finished, slow=True)

    async def delete(self, code: str) -> bool:
        self._being_deleted.append(code)
        try:
            size = await self._call(self._chains.mark_deleted, code)
            self.used = max(0, self.used - (size or 0))
            await self._purge(code)
        finally:
            self._being_deleted.remove(code)
        return size is not None

    async def _step(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        """However many tables are being purged, an append waits for one step at most."""
        async with self._deleting:
            return await self._call(work, *arguments)

    async def _purge(self, code: str) -> None:
        if self.subscriber:
            self.subscriber.table_changed(code, 0)
        try:
            while await self._step(self._chains.purge, code):
                pass
            await self._free_space()
        finally:
            if self._chains.reserve.released:
                await self._step(self._chains.reserve.keep)

    async def _free_space(self) -> None:
        self._journal_holds_deleted = True
        with suppress(Unavailable):  # The table is gone, and `tidy` tries again.
            while await self._step(self._chains.shrink):
                pass
            self._journal_holds_deleted = not await self._step(self._chains.empty_journal)
            self._out_of_space_at = -inf

    async def tidy(self) -> None:
        """Finishes what a shell or a crash left of deleting, and keeps the reserve."""
        marked = await self._call(self._chains.find_deleted) - {*self._being_deleted}
        for code in marked:
            await self._purge(code)
        if marked:
            await self.measure()
        if self._journal_holds_deleted:
            await self._free_space()
        async with self._deleting:
            await self._call(self._chains.reserve.keep, slow=True)

    async def heartbeat(self) -> None:
        # With no timer running, an idle laptop's disk is left alone.
        if await self._column("SELECT 1 FROM tables WHERE wake_at IS NOT NULL LIMIT 1"):
            await self._column("UPDATE store SET clock = ?", self.now())
        self.clock.renew()

    async def _ping(self) -> None:
        await self._column("SELECT clock FROM store")
        if await self._call(self._chains.reserve.disk_is_full):
            raise disk_is_full()

    async def close(self) -> None:
        await super().close()
        if not self._read_only:
            with suppress(Unavailable):
                await self.heartbeat()
                await self._call(self._chains.save_heads)
            self._reader.shutdown(cancel_futures=True)
        await self._call(self._chains.close)
        self._writer.shutdown()


async def delete_table(path: Path, code: str) -> bool:
    """Deletes the table, or marks it for the server that has the file and waits for that."""
    log = await SqliteLog.open(path, migrate=False)
    try:
        if code not in await log.codes():  # A mistyped code must not upgrade the file.
            return False
    finally:
        await log.close()
    try:
        log = await SqliteLog.open(path, migrate=True)
    except InUse:
        return await _have_server_delete(path, code)
    try:
        return await log.delete(code)
    finally:
        await log.close()


async def _have_server_delete(path: Path, code: str) -> bool:
    try:
        with closing(writable(path, timeout=10)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] < current_format():
                message = f"An older Tiletable is using {path}. Stop it first."
                raise Unavailable("database_in_use", message)
            with Reserve(path).lent():
                if not database.execute(MARK_DELETED, [code]).rowcount:
                    return False
            # Nobody can open it any more, so a server that is slow to purge need not be awaited.
            for _ in range(300):
                if not database.execute("SELECT 1 FROM tables WHERE code = ?", [code]).fetchall():
                    break
                await asyncio.sleep(0.1)
            return True
    except sqlite3.Error as error:
        raise Unavailable("no_database", f"Cannot write the database {path}: {error}.") from None
