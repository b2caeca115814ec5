"""Deleting a table: in steps, from a shell, after a crash and on a full disk."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.games import refused
from tests.running import eventually
from tests.store.test_log import PLAIN, append, entries
from tests.store.test_migrations import contents, restore, tables_in
from tiletable.refusal import Unavailable
from tiletable.store import delete_table, open_log
from tiletable.store.log import Conflict, Entry
from tiletable.store.sqlite.chains import MARK_DELETED, Chains

SECRET = b"a rude picture"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tables.sqlite"


async def filled(path):
    log = await open_log(str(path))
    large = [Entry(n, None, None, SECRET * 30) for n in range(1, 3001)]
    await log.append("LARGE", large, PLAIN, {"a1": SECRET * 10_000})
    await append(log, "SMALL", 1)
    await log.tidy()
    return log


@pytest.fixture
async def log(path):
    opened = await filled(path)
    yield opened
    await opened.close()


def on_disk(path):
    return path.read_bytes() + Path(f"{path}-wal").read_bytes()


async def test_others_append_while_a_table_is_purged_and_its_space_goes_back(log, path):
    size, version = len(on_disk(path)), 1
    deleting = asyncio.create_task(log.delete("LARGE"))
    while not deleting.done():
        version += 1
        await append(log, "SMALL", version)
        assert await log.read("LARGE") is None
    assert deleting.result() and version > 4
    assert (await log.read("SMALL")).entries == entries(*range(1, version + 1))
    assert SECRET not in on_disk(path)
    assert len(on_disk(path)) < size / 5


async def test_tidying_leaves_a_table_to_the_deletion_that_is_under_way(log):
    changes = []
    log.subscriber = SimpleNamespace(table_changed=lambda *change: changes.append(change))
    assert await asyncio.gather(log.delete("LARGE"), log.tidy()) == [True, None]
    assert (changes, await log.codes()) == ([("LARGE", 0)], ["SMALL"])


async def test_deleting_twice_at_once_frees_the_quota_once(database):
    log = await open_log(database)
    sizes = [await log.append(code, entries(*range(1, 900)), PLAIN) for code in ("AAA", "BBB")]
    assert sorted(await asyncio.gather(log.delete("AAA"), log.delete("AAA"))) == [False, True]
    assert log.used == sizes[1]
    await log.close()


async def test_a_server_hears_of_a_shells_mark_even_if_it_deletes_another_table_first(log, path):
    changes = []
    log.subscriber = SimpleNamespace(table_changed=lambda *change: changes.append(change))
    with closing(sqlite3.connect(path, isolation_level=None)) as shell:
        shell.execute(MARK_DELETED, ["LARGE"])
    await log.delete("SMALL")
    await log.tidy()
    assert (changes, log.used) == ([("SMALL", 0), ("LARGE", 0)], 0)


async def test_a_shell_upgrades_an_old_file_only_to_delete_and_names_the_copy(path, caplog):
    restore(str(path))
    assert not await delete_table(str(path), "TYPO")
    assert contents(path)[0] == 1
    assert await delete_table(str(path), next(iter(await tables_in(str(path)))))
    assert "tables.sqlite.format-1" in caplog.text


async def test_a_purge_that_a_crash_cut_short_is_finished_and_the_table_never_returns(path):
    await (await filled(path)).close()
    with closing(Chains(path)) as chains:
        chains.mark_deleted("LARGE")
        chains.purge("LARGE")
    log = await open_log(str(path))
    assert (await log.codes(), await log.read("LARGE")) == (["SMALL"], None)
    for version in (1, 2801, 3001):
        with pytest.raises(Conflict):
            await append(log, "LARGE", version)
    await log.tidy()
    assert SECRET not in on_disk(path)
    await log.close()


async def test_a_backups_reader_delays_only_the_emptying_of_the_journal(log, path):
    snapshot = await open_log(str(path), migrate=False)
    assert await log.delete("LARGE")
    assert len((await snapshot.read("LARGE")).entries) == 3000
    await snapshot.close()
    await log.tidy()
    assert SECRET not in on_disk(path)


async def test_a_full_disk_fails_the_health_check_and_the_reserve_lets_a_table_go(
    log, path, monkeypatch
):
    reserve, commit = Path(f"{path}-reserve"), Chains._commit
    size = reserve.stat().st_size

    def commit_on_a_full_disk(chains, *statements):
        if reserve.exists():
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        commit(chains, *statements)

    with monkeypatch.context() as patched:
        patched.setattr(Chains, "_commit", commit_on_a_full_disk)
        with pytest.raises(Unavailable):
            await append(log, "SMALL", 2)
        with pytest.raises(Unavailable, match="disk is full"):
            await log.ping()
        assert await log.delete("LARGE")
    assert reserve.stat().st_size == size > 0
    await append(log, "SMALL", 2)
    await log.ping()


def test_a_shell_deletes_with_or_without_a_server(own_server, database):
    server = own_server(database=database)
    (ann, _), ben, cy = server.party("shiho"), server.create("shiho"), server.create("shiho")
    assert asyncio.run(delete_table(database, ann.code))
    eventually(lambda: server.request("GET", f"/api/tables/{ann.code}")[0] == 404)
    assert not asyncio.run(delete_table(database, ann.code))
    server.kill()
    assert asyncio.run(delete_table(database, ben.code))
    server.start()
    with refused(404):
        ben.view()
    assert cy.view()["status"] == "lobby"
