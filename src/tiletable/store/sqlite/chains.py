"""The log in SQLite, as one chain of rows for each table.

An index on (code, version) would make each append write a page of its own. Here every row
points to its table's previous one instead, so a batch fills the last page of the file. Each
table's newest row, its head, is kept in memory and saved now and then; the rows since
`store.heads_until` give the rest back after a crash.

A segment ends at each checkpoint and every 1,000 versions. It has its newest row, from where an
earlier part of the chain is read, and the keys of its actions.

All of this runs on one thread.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import astuple, replace

from tiletable.store.log import LAST, Append, Conflict, Entry, Stored, Summary, blob_keys
from tiletable.store.sqlite.file import connect

_ROWS_BETWEEN_SAVING_HEADS = 20_000
_HEADS_IN_MEMORY = 50_000
_COLUMNS = 9
_ROWS_IN_A_STATEMENT = 100
_VERSIONS_IN_A_SEGMENT = 1000
# The rows from `:head` back to version `:after`, which is left out.
_CHAIN = """
WITH RECURSIVE chain AS (
    SELECT id, previous, version, seat, action_id FROM log WHERE id = :head AND version > :after
    UNION ALL
    SELECT log.id, log.previous, log.version, log.seat, log.action_id
    FROM chain JOIN log ON log.id = chain.previous
    WHERE log.version > :after AND log.id < chain.id
)
"""
_ENTRIES = f"""{_CHAIN}
SELECT version, seat, action_id, CAST(events AS BLOB) FROM log
WHERE id IN (SELECT id FROM chain WHERE version <= :until) ORDER BY id
"""
_SAVE_SUMMARIES = """
INSERT INTO tables VALUES {} ON CONFLICT (code) DO UPDATE SET
start = excluded.start, wake_at = excluded.wake_at, gallery = excluded.gallery,
has_finished_game = excluded.has_finished_game
"""
_SEGMENT_WITH = "SELECT head FROM segments WHERE code = ? AND version >= ? ORDER BY version LIMIT 1"
_NEW_SEGMENTS = f"""{_CHAIN}
INSERT INTO segments
SELECT :code, max(version), max(id), action_keys(group_concat(hex(seat || ' ' || action_id)))
FROM chain GROUP BY version / {_VERSIONS_IN_A_SEGMENT}
"""


class Chains:
    def __init__(self, path: Path, *, migrate: bool = True) -> None:
        self._database, self._lock = connect(path, migrate=migrate)
        # The row and version of the newest entry, by code.
        self._heads: dict[str, tuple[int, int]] = {}
        self._unsaved: set[str] = set()
        self._last_row = self._heads_until = 0
        self._in_doubt = True
        try:
            self._recover()
        except BaseException:
            self.close()
            raise

    def _recover(self) -> None:
        if not self._in_doubt:
            return
        (self._heads_until,) = self.query("SELECT heads_until FROM store")[0]
        recent = self.query(
            "SELECT code, max(id), version FROM log WHERE id > ? GROUP BY code", self._heads_until
        )
        self._heads = {code: (row, version) for code, row, version in recent}
        self._unsaved = set(self._heads)
        self._last_row = max((row for _, row, _ in recent), default=self._heads_until)
        self._in_doubt = False

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._database.execute(sql, values).fetchall()

    def saved_clock(self) -> float:
        last = self.query("SELECT clock FROM log ORDER BY id DESC LIMIT 1")
        return float(max(self.query("SELECT clock FROM store") + last)[0])

    def head(self, code: str) -> tuple[int, int] | None:
        self._recover()
        if code not in self._heads:
            sql = (
                "SELECT head, version FROM tables LEFT JOIN log ON id = head WHERE tables.code = ?"
            )
            for row, version in self.query(sql, code):
                self._heads[code] = (row, version or 0)
        return self._heads.get(code)

    def write(
        self, batch: Sequence[Append], clock: float, written: float | None = None
    ) -> list[Exception | None]:
        self._recover()
        if self._last_row - self._heads_until > _ROWS_BETWEEN_SAVING_HEADS:
            self.save_heads()
        stamp = int(written or time.time())
        errors: list[Exception | None] = []
        values: list[object] = []
        summaries: list[object] = []
        blobs: list[object] = []
        segment_ends: dict[str, int] = {}
        heads: dict[str, tuple[int, int]] = {}
        row = self._last_row
        for append in batch:
            code, last = append.code, append.entries[-1].version
            previous, version = heads.get(code) or self.head(code) or (None, 0)
            if append.entries[0].version != version + 1:
                errors.append(Conflict())
                continue
            for entry in append.entries:
                row += 1
                values += (row, previous, code, *astuple(entry), clock, stamp)
                previous = row
            heads[code] = (row, last)
            if append.summary is not None:
                summaries += (code, row, *astuple(append.summary))
            for blob in append.blobs.items() if append.blobs else ():
                blobs += (code, *blob)
            fills_segment = last // _VERSIONS_IN_A_SEGMENT > version // _VERSIONS_IN_A_SEGMENT
            if fills_segment or append.adds_checkpoint:
                segment_ends[code] = row
            errors.append(None)
        # Few statements, because each must win the interpreter back from the event loop.
        with self._transaction():
            self._insert_rows("INSERT INTO log VALUES {}", _COLUMNS, values)
            self._insert_rows(_SAVE_SUMMARIES, 6, summaries)
            self._insert_rows("INSERT OR IGNORE INTO blobs VALUES {}", 3, blobs)
            for code, head in segment_ends.items():
                self._end_segment(code, head)
        self._last_row = row
        self._heads |= heads
        self._unsaved.update(heads)
        return errors

    def _end_segment(self, code: str, head: int) -> None:
        ((after,),) = self.query("SELECT max(version) FROM segments WHERE code = ?", code)
        self._database.execute(_NEW_SEGMENTS, {"code": code, "head": head, "after": after or 0})

    def _insert_rows(self, sql: str, columns: int, values: list[object]) -> None:
        row, step = f"({','.join('?' * columns)})", columns * _ROWS_IN_A_STATEMENT
        for first in range(0, len(values), step):
            some = values[first : first + step]
            self._database.execute(sql.format(",".join([row] * (len(some) // columns))), some)

    def save_heads(self) -> None:
        self._recover()
        if not self._unsaved:
            return
        with self._transaction():
            self._insert_rows(
                """WITH heads (code, head) AS (VALUES {}) UPDATE tables
                SET head = (SELECT head FROM heads WHERE heads.code = tables.code)
                WHERE code IN (SELECT code FROM heads)""",
                2,
                [value for code in self._unsaved for value in (code, self._heads[code][0])],
            )
            self.query("UPDATE store SET heads_until = ?", self._last_row)
        self._heads_until = self._last_row
        self._unsaved.clear()
        if len(self._heads) > _HEADS_IN_MEMORY:
            self._heads.clear()

    def read(self, code: str, after: int, until: int = LAST) -> Stored | None:
        head = self.head(code)
        if head is None:
            return None
        row, version = head
        sql = "SELECT start, wake_at, gallery, has_finished_game FROM tables WHERE code = ?"
        start, wake_at, gallery, finished = self.query(sql, code)[0]
        summary = Summary(start, wake_at, gallery, bool(finished))
        ((written,),) = self.query("SELECT max(written) FROM log WHERE id = ?", row)
        if until < version and (segment := self.query(_SEGMENT_WITH, code, until)):
            ((row,),) = segment
        rows = self._database.execute(_ENTRIES, {"head": row, "after": after, "until": until})
        entries = [Entry(*columns) for columns in rows]
        blobs: dict[str, bytes] = {}
        for key in blob_keys(entries):
            sql = "SELECT key, content FROM blobs WHERE code = ? AND key = ?"
            blobs.update(self.query(sql, code, key))
        return Stored(summary, entries, written or 0, blobs)

    def load(self, code: str) -> Stored | None:
        start = self.query("SELECT start FROM tables WHERE code = ?", code)
        stored = self.read(code, start[0][0] - 1) if start else None
        if stored is None:
            return None
        segments = self.query("SELECT action_keys FROM segments WHERE code = ?", code)
        return replace(stored, earlier_actions=b"".join(keys for (keys,) in segments))

    def delete(self, code: str) -> None:
        head = self.head(code)
        if head is None:
            return
        with self._transaction():
            self._database.execute(
                f"{_CHAIN} DELETE FROM log WHERE id IN (SELECT id FROM chain)",
                {"head": head[0], "after": 0},
            )
            for name in ("tables", "segments", "blobs"):
                self.query(f"DELETE FROM {name} WHERE code = ?", code)
        del self._heads[code]
        self._unsaved.discard(code)
        # The write-ahead file still holds the pictures.
        self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            self._database.execute("BEGIN IMMEDIATE")
            yield
            self._database.execute("COMMIT")
        except sqlite3.Error:
            self._in_doubt = True
            raise
        finally:
            if self._database.in_transaction:
                self._database.rollback()

    def close(self) -> None:
        self._database.close()
        self._lock.close()
