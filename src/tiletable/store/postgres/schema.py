"""Finding and migrating our tables in a PostgreSQL database, which may hold other things too."""

import logging
from typing import Any

import psycopg
from psycopg import AsyncConnection

from tiletable.refusal import Unavailable
from tiletable.store.migrations import MIGRATIONS, current_format, migration_failed, refuse_newer
from tiletable.store.postgres.connections import cause_of

_MIGRATION_LOCK = int.from_bytes(b"Tile")
_NAMES = ["tiletable_store", "tiletable_tables", "tiletable_log"]
_LOCK_ATTEMPTS = 20
_logger = logging.getLogger(__name__)


async def stored_format(connection: AsyncConnection[Any]) -> int:
    """Zero if our tables are not there. Refuses a newer format."""
    found = await connection.execute(
        "SELECT table_name::text, array_agg(column_name::text) FROM information_schema.columns"
        " WHERE table_schema = current_schema() AND table_name = ANY(%s) GROUP BY 1",
        [_NAMES],
    )
    columns = dict(await found.fetchall())
    if not columns:
        return 0
    formats = []
    if "format" in columns.get("tiletable_store", ()):
        formats = await (await connection.execute("SELECT format FROM tiletable_store")).fetchall()
    if len(formats) != 1:
        message = "This database has tiletable_* tables that are not ours. It was left alone."
        raise Unavailable("not_ours", message)
    refuse_newer("This database", formats[0][0])
    return int(formats[0][0])


async def migrate(connection: AsyncConnection[Any]) -> None:
    """Of nodes that start together one migrates, and the others wait for it."""
    async with connection.transaction():
        await connection.execute("SET LOCAL lock_timeout = 0")
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        found = await stored_format(connection)
        if found == current_format():
            return
        try:
            if found:
                await _lock_out_running_nodes(connection)
            for migration in MIGRATIONS[found:]:
                await connection.execute(migration.postgres)
            await connection.execute("UPDATE tiletable_store SET format = %s", [current_format()])
        except psycopg.Error as error:
            if not found:
                raise
            raise migration_failed("this database", found, cause_of(error)) from None
    if found:
        _logger.info("Upgraded the database to format %d.", current_format())


async def _lock_out_running_nodes(connection: AsyncConnection[Any]) -> None:
    """They take their locks in another order, so each attempt gives way before a deadlock."""
    for attempts_left in reversed(range(_LOCK_ATTEMPTS)):
        try:
            async with connection.transaction():
                await connection.execute("SET LOCAL lock_timeout = '500ms'")
                await connection.execute("LOCK tiletable_log, tiletable_tables, tiletable_store")
            return
        except (psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
            if not attempts_left:
                raise
