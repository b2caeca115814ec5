"""One suite for both stores."""

import asyncio
import time

import pytest

from tiletable.store import open_log
from tiletable.store.log import Conflict, Entry, Summary
from tiletable.store.sqlite import chains

PLAIN = Summary(1, None, None, False)


@pytest.fixture
async def log(database):
    opened = await open_log(database)
    yield opened
    await opened.close()


def entries(*versions):
    return [Entry(n, n % 2 or None, f"id ü{n}", b'["%d"]' % n) for n in versions]


async def append(log, code, *versions, summary=None):
    summary = summary or (PLAIN if versions[0] == 1 else None)
    await log.append(code, entries(*versions), summary)


async def test_entries_come_back_in_order_and_by_table(log):
    await asyncio.gather(append(log, "AAAAAA", 1, 2), append(log, "BBBBBB", 1))
    await append(log, "AAAAAA", *range(3, 300))
    assert (await log.read("AAAAAA")).entries == entries(*range(1, 300))
    assert (await log.read("AAAAAA", 297)).entries == entries(298, 299)
    assert (await log.read("BBBBBB", 1)).entries == []
    assert await log.read("CCCCCC") is None
    assert await log.versions(["AAAAAA", "BBBBBB", "CCCCCC"]) == {"AAAAAA": 299, "BBBBBB": 1}


@pytest.mark.parametrize("versions", [(1,), (2, 3), (4,)])
async def test_an_append_that_does_not_follow_the_last_entry_changes_nothing(log, versions):
    await append(log, "AAAAAA", 1, 2)
    with pytest.raises(Conflict):
        await append(log, "AAAAAA", *versions, summary=Summary(2, 5.0, "key", True))
    stored = await log.read("AAAAAA")
    assert (stored.entries, stored.summary) == (entries(1, 2), PLAIN)


async def test_one_of_two_racing_appends_wins_and_other_tables_do_not_suffer(log):
    await append(log, "AAAAAA", 1)
    racing = [append(log, "AAAAAA", 2), append(log, "AAAAAA", 2, 3), append(log, "BBBBBB", 1)]
    results = await asyncio.gather(*racing, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Conflict, type(None)]


async def test_timers_galleries_and_old_tables_are_found_without_loading(log):
    await append(log, "AAAAAA", 1)
    await append(log, "AAAAAA", 2, summary=Summary(1, 50.0, "key", True))
    await append(log, "BBBBBB", 1)
    assert (await log.due(49), await log.due(50)) == ([], ["AAAAAA"])
    assert (await log.find_gallery("key"), await log.find_gallery("other")) == ("AAAAAA", None)
    assert await log.unused(time.time() - 3600, finished=False) == []
    assert await log.unused(time.time() + 3600, finished=False) == ["BBBBBB"]
    assert await log.unused(time.time() + 3600, finished=True) == ["AAAAAA"]


async def test_a_deleted_table_takes_no_more_and_its_code_can_be_used_again(log):
    await append(log, "AAAAAA", 1, 2)
    await log.delete("AAAAAA")
    assert await log.codes() == []
    with pytest.raises(Conflict):
        await append(log, "AAAAAA", 3)
    await append(log, "AAAAAA", 1)
    assert (await log.read("AAAAAA")).entries == entries(1)


async def test_everything_is_there_after_reopening(database, monkeypatch):
    monkeypatch.setattr(chains, "_ROWS_BETWEEN_SAVING_HEADS", 7)
    monkeypatch.setattr(chains, "_HEADS_IN_MEMORY", 1)
    codes = ["AAAAAA", "BBBBBB", "CCCCCC"]
    for first in (1, 11):
        log = await open_log(database)
        for version in range(first, first + 10):
            await asyncio.gather(*(append(log, code, version) for code in codes))
        for code in codes:
            assert (await log.read(code)).entries == entries(*range(1, first + 10))
        await log.close()
