"""The log in SQLite, as one chain of rows for each table.

An index on (code, version) would make each append write a page of its own. Here every row
points to its table's previous one instead, so a batch fills the last page of the file. Each
table's newest row, its head, is kept in memory and saved now and then; the rows since
`store.heads_until` give the rest back after a crash.

All of this runs on one thread.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import astuple

from tiletable.store.log import Append, Conflict, Entry, Stored, Summary
from tiletable.store.sqlite.file import connect

_ROWS_BETWEEN_SAVING_HEADS = 20_000
_HEADS_IN_MEMORY = 50_000
_COLUMNS = 9
_ROWS_IN_A_STATEMENT = 100
_CHAIN = """
WITH RECURSIVE chain AS (
    SELECT * FROM log WHERE id = :head AND version > :after
    UNION ALL
    SELECT log.* FROM chain JOIN log ON log.id = chain.previous
    WHERE log.version > :after AND log.id < chain.id
)
"""


class Chains:
    def __init__(self, path: Path) -> None:
        self._database, self._lock = connect(path)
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
        summaries = []
        heads: dict[str, tuple[int, int]] = {}
        row = self._last_row
        for append in batch:
            code = append.code
            previous, version = heads.get(code) or self.head(code) or (None, 0)
            if append.entries[0].version != version + 1:
                errors.append(Conflict())
                continue
            for entry in append.entries:
                row += 1
                values += (row, previous, code, *astuple(entry), clock, stamp)
                previous = row
            heads[code] = (row, append.entries[-1].version)
            if append.summary is not None:
                summaries.append((code, row, *astuple(append.summary)))
            errors.append(None)
        self._insert(values, summaries)
        self._last_row = row
        self._heads |= heads
        self._unsaved.update(heads)
        return errors

    def _insert(self, values: list[object], summaries: list[tuple[object, ...]]) -> None:
        # Few statements, because each must win the interpreter back from the event loop.
        with self._transaction():
            self._insert_rows("INSERT INTO log VALUES {}", _COLUMNS, values)
            self._insert_rows(
                """INSERT INTO tables VALUES {} ON CONFLICT (code) DO UPDATE SET
                start = excluded.start, wake_at = excluded.wake_at, gallery = excluded.gallery,
                has_finished_game = excluded.has_finished_game""",
                6,
                [value for summary in summaries for value in summary],
            )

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

    def read(self, code: str, after: int) -> Stored | None:
        head = self.head(code)
        if head is None:
            return None
        sql = "SELECT start, wake_at, gallery, has_finished_game FROM tables WHERE code = ?"
        start, wake_at, gallery, finished = self.query(sql, code)[0]
        rows = self._database.execute(
            f"{_CHAIN} SELECT version, seat, action_id, CAST(events AS BLOB) FROM chain",
            {"head": head[0], "after": after},
        ).fetchall()
        written = self.query("SELECT max(written) FROM log WHERE id = ?", head[0])[0][0]
        entries = [Entry(*row) for row in reversed(rows)]
        return Stored(Summary(start, wake_at, gallery, bool(finished)), entries, written or 0)

    def delete(self, code: str) -> None:
        head = self.head(code)
        if head is None:
            return
        with self._transaction():
            self._database.execute(
                f"{_CHAIN} DELETE FROM log WHERE id IN (SELECT id FROM chain)",
                {"head": head[0], "after": 0},
            )
            self.query("DELETE FROM tables WHERE code = ?", code)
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
