"""Upgrading a database: whole or not at all, and never behind the back of a copy or a node."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.postgres import execute
from tests.running import eventually
from tests.store.test_log import all_keys
from tiletable.refusal import Refusal, Unavailable
from tiletable.store import is_postgres, open_log
from tiletable.store.backup import copy_tables
from tiletable.store.log import Entry, action_key, size_of
from tiletable.store.migrations import MIGRATIONS, Migration, current_format

FORMATS = Path(__file__).parent / "formats"
KEPT_FORMATS = sorted({path.stem for path in FORMATS.glob("*.sql")})
WIPE = Migration("UPDATE log SET events = '';", "UPDATE tiletable_log SET events = '';")


def restore(database, name="1"):
    if is_postgres(database):
        execute(database, (FORMATS / f"{name}.sql").read_text("utf-8"))
    else:
        shutil.copy(FORMATS / f"{name}.sqlite", database)
    return database


@pytest.fixture
def old(database):
    return restore(database)


@pytest.fixture
def old_file(tmp_path):
    return Path(restore(str(tmp_path / "tables.sqlite")))


def contents(database):
    """The format, and every table with its columns and rows."""
    if not is_postgres(str(database)):
        with closing(sqlite3.connect(database)) as file:
            return file.execute("PRAGMA user_version").fetchone()[0], list(file.iterdump())
    names = execute(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = {n: sorted(execute(database, f"SELECT to_json(t)::text FROM {n} t")) for (n,) in names}
    return execute(database, "SELECT format FROM tiletable_store")[0][0], rows


@contextmanager
def next_release(*migrations):
    MIGRATIONS.extend(migrations)
    try:
        yield
    finally:
        del MIGRATIONS[-len(migrations) :]


async def upgrade(database):
    await (await open_log(str(database))).close()


async def tables_in(database):
    log = await open_log(database, migrate=False)
    tables = {code: await log.read(code) for code in await log.codes()}
    await log.close()
    return {code: (stored.summary, stored.entries, stored.blobs) for code, stored in tables.items()}


async def check_knows_every_action(database, tables):
    log = await open_log(database)
    for code, (summary, entries, _) in tables.items():
        stored = await log.read(code, None)
        assert stored.entries == entries[summary.start - 1 :] != entries
        actions = {action_key(e.seat, e.action_id) for e in entries if e.action_id}
        assert all_keys(stored) == actions
    await log.close()


async def test_an_upgrade_stamps_the_format_and_keeps_every_entry_and_action(old):
    tables = await tables_in(old)
    await upgrade(old)
    assert contents(old)[0] == current_format()
    assert await tables_in(old) == tables
    await check_knows_every_action(old, tables)


@pytest.mark.parametrize("name", KEPT_FORMATS)
async def test_the_tables_of_any_format_are_listed_and_get_their_true_size(name, database):
    tables = await tables_in(restore(database, name))
    sizes = {code: size_of(entries, blobs) for code, (_, entries, blobs) in tables.items()}
    for migrate in (False, True):
        log = await open_log(database, migrate=migrate)
        listed = {table.code: table.size for table in await log.listing()}
        await log.close()
        assert listed.keys() == sizes.keys()
    assert listed == sizes


async def test_a_migration_that_fails_halfway_changes_nothing(old):
    before = contents(old)
    failing = Migration("SELECT * FROM missing;", "SELECT * FROM missing;")
    with next_release(WIPE, failing), pytest.raises(Unavailable, match=r"missing.*left as it was"):
        await upgrade(old)
    assert contents(old) == before
    await upgrade(old)


def test_a_migration_that_is_killed_halfway_changes_nothing(old):
    before = contents(old)
    endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i FROM n)"
    slow = Migration(
        f"CREATE TABLE filler AS {endless} SELECT zeroblob(1000) FROM n LIMIT 10000;"
        f"{endless} SELECT count(*) FROM n;",
        "SELECT pg_sleep(3);",
    )
    program = f"""
import asyncio
from tiletable.store import open_log
from tiletable.store.migrations import MIGRATIONS, Migration
MIGRATIONS += {[WIPE, slow]!r}
asyncio.run(open_log({old!r}))
"""

    def is_halfway():
        if is_postgres(old):
            return execute(old, "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
        journal = Path(f"{old}-wal")
        return journal.exists() and journal.stat().st_size > 5_000_000

    process = subprocess.Popen([sys.executable, "-c", program])
    try:
        eventually(is_halfway)
    finally:
        process.kill()
        process.wait()
    assert contents(old) == before
    asyncio.run(upgrade(old))
    assert contents(old)[0] == current_format()


async def test_a_whole_copy_of_a_file_is_kept_first(old_file):
    old_file.chmod(0o600)
    with closing(sqlite3.connect(old_file, isolation_level=None)) as crashed:
        crashed.execute("UPDATE store SET clock = 1234")  # Only in the write-ahead file.
        before = contents(old_file)
        await upgrade(old_file)
    await upgrade(old_file)
    (copy,) = old_file.parent.glob("*.format-*")
    assert (copy.name, contents(copy)) == ("tables.sqlite.format-1", before)
    assert stat.S_IMODE(copy.stat().st_mode) == stat.S_IMODE(old_file.stat().st_mode)


async def test_a_kept_copy_is_neither_lost_nor_repeated(old_file):
    earlier = Path(f"{old_file}.format-1")
    earlier.write_text("another copy")
    before = contents(old_file)
    for _ in range(3):
        with next_release(WIPE, Migration("nonsense;", "")), pytest.raises(Unavailable):
            await upgrade(old_file)
    await upgrade(old_file)
    first, second = sorted(old_file.parent.glob("*.format-*"))
    assert (first.read_text(), contents(second)) == ("another copy", before)


async def test_without_a_copy_there_is_no_upgrade(old_file):
    before = contents(old_file)
    Path(f"{old_file}.partial").mkdir()
    with pytest.raises(Unavailable, match="a copy must be kept beside it"):
        await upgrade(old_file)
    assert contents(old_file) == before


async def test_a_new_file_needs_no_copy(tmp_path):
    await upgrade(tmp_path / "new")
    assert contents(tmp_path / "new")[0] == current_format()
    assert not list(tmp_path.glob("*.format-*"))


async def test_nodes_that_start_together_migrate_once(postgres):
    url = restore(postgres.new_database())
    # Longer than any other statement waits for a lock.
    once = Migration("", "CREATE TABLE once AS SELECT 1 FROM pg_sleep(2.5);")
    with next_release(once):
        await asyncio.gather(*(upgrade(url) for _ in range(3)))
        assert contents(url)[0] == current_format()


async def test_a_running_node_stops_writing_once_a_newer_one_has_migrated(postgres):
    url = restore(postgres.new_database())
    log = await open_log(url)
    code, version = (await log.versions(await log.codes())).popitem()
    with next_release(Migration("", "SELECT 1;")):
        await upgrade(url)
    before = contents(url)
    with pytest.raises(Unavailable):
        await log.append(code, [Entry(version + 1, None, None, b"[]")], None)
    for call in (log.ping, log.heartbeat):
        with pytest.raises(Unavailable):
            await call()
    await log.close()
    assert contents(url) == before


async def test_a_migration_gives_way_to_a_write_that_is_under_way(postgres):
    import psycopg

    url = restore(postgres.new_database())
    async with await psycopg.AsyncConnection.connect(url) as node:
        await node.execute("UPDATE tiletable_tables SET wake_at = 7")
        migration = asyncio.create_task(upgrade(url))
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        await asyncio.to_thread(eventually, lambda: execute(url, waiting))
        await node.execute("UPDATE tiletable_log SET seat = seat")
    await migration
    assert contents(url)[0] == current_format()
    assert set(execute(url, "SELECT wake_at FROM tiletable_tables")) == {(7,)}


@pytest.mark.parametrize("name", KEPT_FORMATS)
async def test_a_copy_of_any_format_is_whole_and_leaves_its_source_alone(name, database, tmp_path):
    source, target = restore(database, name), str(tmp_path / "backup")
    before = contents(source)
    assert await copy_tables(source, target) == {"6": 3, "7": 5}.get(name, 2)
    assert contents(source) == before
    assert contents(target)[0] == current_format()
    assert not list(tmp_path.glob("*.format-*"))
    tables = await tables_in(source)
    assert await tables_in(target) == tables
    await check_knows_every_action(target, tables)


async def test_a_target_that_has_tables_is_refused_without_an_upgrade(old, old_file):
    with pytest.raises(Refusal, match="already has tables"):
        await copy_tables(str(old_file), old)
    assert contents(old)[0] == 1


async def test_an_empty_postgres_source_is_refused_and_stays_empty(postgres, tmp_path):
    url = postgres.new_database()
    with pytest.raises(Unavailable, match="no database"):
        await copy_tables(url, str(tmp_path / "backup"))
    assert execute(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
