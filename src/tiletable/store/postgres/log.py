"""The store for several nodes. The log's key (code, version) settles who was first."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, LiteralString, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tiletable.refusal import Unavailable
from tiletable.store.log import Append, Conflict, Entry, Log, Stored, Summary, store_is_down
from tiletable.store.postgres import appends, schema
from tiletable.store.postgres.pubsub import CHANNEL, PubSub

_Connection = psycopg.AsyncConnection[Any]
_CONNECTIONS = 6
_TIMEOUT_SECONDS = 8
_SCAN_TIMEOUT_SECONDS = 600
_DEFAULTS = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_SESSION = (
    "SET lock_timeout = '2s'; SET synchronous_commit = on;"
    # A node that vanishes in a transaction must not keep its tables locked.
    " SET idle_in_transaction_session_timeout = '3s'"
)
_LAST_ENTRY = (
    "FROM tiletable_tables t, LATERAL (SELECT version, written FROM tiletable_log l"
    " WHERE l.code = t.code ORDER BY version DESC LIMIT 1) last"
)
_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(%s::text[]) payload"


class PostgresLog(Log):
    shared = True

    def __init__(self, settings: dict[str, Any], clock: float) -> None:
        super().__init__(clock)
        self._settings = settings
        self._spare: list[_Connection] = []
        self._slots = asyncio.Semaphore(_CONNECTIONS)
        self._pubsub = PubSub()
        self._tasks: set[asyncio.Task[None]] = set()
        self._spawn(self._pubsub.listen(lambda: _connect(settings), lambda: self.subscriber))

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            settings: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
        except psycopg.Error:  # Its message would quote the password.
            raise Unavailable("no_database", "That PostgreSQL URL cannot be read.") from None
        try:
            async with await _connect(settings) as connection:
                return cls(settings, await schema.prepare(connection))
        except psycopg.Error as error:
            cause = str(error).strip().splitlines()[0]
            raise Unavailable("no_database", f"Cannot use PostgreSQL: {cause}") from None

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @asynccontextmanager
    async def _connection(self, timeout: float = _TIMEOUT_SECONDS) -> AsyncIterator[_Connection]:
        """Unlike a general pool, fails at once while PostgreSQL is down, and never backs off."""
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._slots.acquire()
        except TimeoutError:
            raise store_is_down() from None
        connection = None
        try:
            connection = self._spare.pop() if self._spare else await _connect(self._settings)
            # Cancelling would wait for the very server that hangs.
            watchdog = self._loop.call_later(timeout, _hang_up, connection)
            try:
                yield connection
            finally:
                watchdog.cancel()
            self._spare.append(connection)
            connection = None
        except psycopg.Error as error:
            self._log_failure(str(error).partition("\n")[0])
            await self._close_spare()  # After a restart they are all dead.
            raise store_is_down() from None
        finally:
            self._slots.release()
            if connection is not None:
                await connection.close()

    async def _close_spare(self) -> None:
        while self._spare:
            await self._spare.pop().close()

    async def _rows(
        self, sql: LiteralString, *values: object, timeout: float = _TIMEOUT_SECONDS
    ) -> list[Any]:
        async with self._connection(timeout) as connection:
            cursor = await connection.execute(sql, values)
            return await cursor.fetchall() if cursor.description else []

    def _write(self, batch: list[Append]) -> None:
        async def commit() -> None:
            errors: Sequence[Exception | None]
            try:
                errors = await self._commit(batch, time.time())
            except Exception as error:
                if not isinstance(error, Unavailable):
                    self._log_failure(type(error).__name__)
                errors = [store_is_down()] * len(batch)
            self._written(batch, errors)

        self._spawn(commit())

    async def _commit(self, batch: list[Append], written: float) -> list[Exception | None]:
        first = {append.code: append for append in reversed(batch)}
        async with self._connection() as connection, connection.transaction():
            won = await appends.write(connection, list(first.values()), written)
            versions = {append.code: append.entries[-1].version for append in won}
            await connection.execute(_NOTIFY, [self._pubsub.version_payloads(versions.items())])
        return [None if a.code in versions and a is first[a.code] else Conflict() for a in batch]

    def publish(self, message: bytes) -> None:
        async def send() -> None:
            with suppress(Unavailable):
                await self._rows(_NOTIFY, list(self._pubsub.message_payloads(message)))

        self._spawn(send())

    async def read(self, code: str, after: int = 0) -> Stored | None:
        rows = await self._rows(
            "SELECT start, wake_at, gallery, has_finished_game, version, seat, action_id, events,"
            " extract(epoch FROM written)::float8 FROM tiletable_tables t LEFT JOIN tiletable_log l"
            " ON l.code = t.code AND version > %s WHERE t.code = %s ORDER BY version",
            after,
            code,
        )
        if not rows:
            return None
        entries = [Entry(*row[4:8]) for row in rows if row[4] is not None]
        return Stored(Summary(*rows[0][:4]), entries, rows[-1][8] or 0)

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        sql = f"SELECT code, version {_LAST_ENTRY} WHERE code = ANY(%s)"
        return dict(await self._rows(sql, list(codes)))

    async def _codes(
        self, sql: LiteralString, *values: object, timeout: float = _TIMEOUT_SECONDS
    ) -> list[str]:
        rows = await self._rows(f"SELECT code {sql}", *values, timeout=timeout)
        return [code for (code,) in rows]

    async def due(self, clock: float) -> list[str]:
        return await self._codes("FROM tiletable_tables WHERE wake_at <= %s", clock)

    async def find_gallery(self, key: str) -> str | None:
        return next(iter(await self._codes("FROM tiletable_tables WHERE gallery = %s", key)), None)

    async def codes(self) -> list[str]:
        return await self._codes("FROM tiletable_tables", timeout=_SCAN_TIMEOUT_SECONDS)

    async def unused(self, since: float, *, finished: bool) -> list[str]:
        sql = f"{_LAST_ENTRY} WHERE has_finished_game = %s AND written < to_timestamp(%s)"
        return await self._codes(sql, finished, since, timeout=_SCAN_TIMEOUT_SECONDS)

    async def delete(self, code: str) -> None:
        await self._rows("DELETE FROM tiletable_tables WHERE code = %s", code)
        await self._rows(_NOTIFY, self._pubsub.version_payloads([(code, 0)]))

    async def import_table(self, code: str, stored: Stored) -> None:
        append = Append(code, stored.entries, stored.summary)
        (error,) = await self._commit([append], stored.written)
        if error:
            raise error

    async def set_clock(self, clock: float) -> None:
        await self._rows("UPDATE tiletable_store SET clock = %s, noted_at = '2000-01-01'", clock)
        self.clock.set(clock)

    async def heartbeat(self) -> None:
        ((clock,),) = await self._rows(schema.HEARTBEAT, self.now())
        # Nodes follow the one that is furthest ahead, so no clock ever runs backwards.
        self.clock.renew(at_least=clock)

    async def ping(self) -> None:
        await self._rows("SELECT 1")

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._close_spare()


def _hang_up(connection: _Connection) -> None:
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as link,
    ):
        link.shutdown(socket.SHUT_RDWR)


async def _connect(settings: dict[str, Any]) -> _Connection:
    connection = await psycopg.AsyncConnection.connect(autocommit=True, **settings)
    await connection.execute(_SESSION)
    return connection
