"""The embedded store: one file, and one thread that commits all waiting appends together."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from tiletable.refusal import Unavailable
from tiletable.store.log import LAST, Append, Log, Stored, store_is_down
from tiletable.store.sqlite.chains import Chains

_Result = TypeVar("_Result")


class SqliteLog(Log):
    def __init__(self, chains: Chains, thread: ThreadPoolExecutor, clock: float) -> None:
        super().__init__(clock)
        self._chains = chains
        self._thread = thread

    @classmethod
    async def open(cls, path: Path, *, migrate: bool) -> Self:
        thread, loop = ThreadPoolExecutor(1, "sqlite"), asyncio.get_running_loop()
        try:
            chains = await loop.run_in_executor(thread, lambda: Chains(path, migrate=migrate))
            return cls(chains, thread, await loop.run_in_executor(thread, chains.saved_clock))
        except sqlite3.Error as error:
            raise Unavailable("no_database", f"Cannot read {path}: {error}.") from None

    async def _write(self, batch: list[Append], written: float) -> Sequence[Exception | None]:
        return await self._call(self._chains.write, batch, self.now(), written)

    async def _call(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        try:
            return await self._loop.run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            self._log_failure(str(error))
            raise store_is_down() from None

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._call(self._chains.query, sql, *values)]

    async def read(self, code: str, after: int | None = 0, until: int = LAST) -> Stored | None:
        return await self._call(self._chains.read, code, after, until)

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        heads = await self._call(lambda: {code: self._chains.head(code) for code in codes})
        return {code: head[1] for code, head in heads.items() if head}

    async def due(self, clock: float) -> list[str]:
        return await self._column("SELECT code FROM tables WHERE wake_at <= ?", clock)

    async def find_gallery(self, key: str) -> str | None:
        codes = await self._column("SELECT code FROM tables WHERE gallery = ?", key)
        return codes[0] if codes else None

    async def codes(self) -> list[str]:
        return await self._column("SELECT code FROM tables")

    async def unused(self, since: float, *, finished: bool) -> list[str]:
        await self._call(self._chains.save_heads)
        return await self._column(
            "SELECT tables.code FROM tables JOIN log ON id = head"
            " WHERE has_finished_game = ? AND written < ?",
            finished,
            since,
        )

    async def delete(self, code: str) -> None:
        await self._call(self._chains.delete, code)

    async def set_clock(self, clock: float) -> None:
        await self._column("UPDATE store SET clock = ?", clock)
        self.clock.set(clock)

    async def heartbeat(self) -> None:
        # With no timer running, an idle laptop's disk is left alone.
        if await self._column("SELECT 1 FROM tables WHERE wake_at IS NOT NULL LIMIT 1"):
            await self._column("UPDATE store SET clock = ?", self.now())
        self.clock.renew()

    async def ping(self) -> None:
        await self._column("SELECT clock FROM store")

    async def close(self) -> None:
        await super().close()
        with suppress(Unavailable):
            await self.heartbeat()
            await self._call(self._chains.save_heads)
        await self._call(self._chains.close)
        self._thread.shutdown()
