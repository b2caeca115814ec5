"""The log in SQLite, as one chain of rows for each table.

An index on (code, version) would make each append write a page of its own. Here every row
points to its table's previous one instead, so a batch fills the last page of the file. Each
table's newest row, its head, is kept in memory and saved now and then; the rows since
`store.heads_until` give the rest back after a crash.

A segment ends at each checkpoint. It has its newest row, from where an earlier game is read, and
the keys of its actions.

All of this runs on one thread.
"""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.structs import astuple

from tiletable.store.log import LAST, Append, Conflict, Entry, Stored, Summary, blob_keys
from tiletable.store.sqlite.file import connect

_ROWS_BETWEEN_SAVING_HEADS = 20_000
_HEADS_IN_MEMORY = 50_000
_ROWS_IN_A_STATEMENT = 100
# The rows from row ?1 back to version ?2, which is left out.
_CHAIN = """
WITH RECURSIVE chain AS (
    SELECT id, previous, version, seat, action_id FROM log WHERE id = ?1 AND version > ?2
    UNION ALL
    SELECT log.id, log.previous, log.version, log.seat, log.action_id
    FROM chain JOIN log ON log.id = chain.previous
    WHERE log.version > ?2 AND log.id < chain.id
)
"""
_ENTRIES = f"""{_CHAIN}
SELECT version, seat, action_id, CAST(events AS BLOB) FROM log
WHERE id IN (SELECT id FROM chain WHERE version <= ?3) ORDER BY id
"""
_SAVE_SUMMARIES = """
INSERT INTO tables VALUES {} ON CONFLICT (code) DO UPDATE SET
start = excluded.start, wake_at = excluded.wake_at, gallery = excluded.gallery,
has_finished_game = excluded.has_finished_game
"""
_SAVE_HEADS = """
WITH heads (code, head) AS (VALUES {}) UPDATE tables
SET head = (SELECT head FROM heads WHERE heads.code = tables.code)
WHERE code IN (SELECT code FROM heads)
"""
_HEAD = "SELECT head, version FROM tables LEFT JOIN log ON id = head WHERE tables.code = ?"
_SEGMENT_WITH = "SELECT head FROM segments WHERE code = ? AND version >= ? ORDER BY version LIMIT 1"
_NEW_SEGMENT = f"""{_CHAIN}
INSERT INTO segments
SELECT ?3, max(version), max(id), action_keys(group_concat(hex(seat || ' ' || action_id)))
FROM chain
"""
# SQL and its values.
_Statement = tuple[str, Sequence[object]]


def _with_rows(sql: str, rows: Sequence[tuple[object, ...]]) -> list[_Statement]:
    """Many rows a statement, because each statement must win the GIL back from the event loop."""
    statements: list[_Statement] = []
    for first in range(0, len(rows), _ROWS_IN_A_STATEMENT):
        some = rows[first : first + _ROWS_IN_A_STATEMENT]
        marks = f"({','.join('?' * len(some[0]))})"
        statements.append((sql.format(",".join([marks] * len(some))), list(chain(*some))))
    return statements


class Chains:
    def __init__(self, path: Path, *, migrate: bool = True) -> None:
        self._database, self._lock = connect(path, migrate=migrate)
        # The row and version of the newest entry, by code.
        self._heads: dict[str, tuple[int, int]] = {}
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
            for row, version in self.query(_HEAD, code):
                self._heads[code] = (row, version or 0)
        return self._heads.get(code)

    def write(self, batch: list[Append], clock: float, written: float) -> list[Exception | None]:
        self._recover()
        if self._last_row - self._heads_until > _ROWS_BETWEEN_SAVING_HEADS:
            self.save_heads()
        errors: list[Exception | None] = []
        rows, summaries, blobs, segments = [], [], [], []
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
                rows.append((row, previous, code, *astuple(entry), clock, int(written)))
                previous = row
            heads[code] = (row, append.entries[-1].version)
            if append.summary is not None:
                summaries.append((code, row, *astuple(append.summary)))
            for key, content in append.blobs.items():
                blobs.append((code, key, content))
            if append.adds_checkpoint:
                ((last,),) = self.query("SELECT max(version) FROM segments WHERE code = ?", code)
                segments.append((_NEW_SEGMENT, (row, last or 0, code)))
            errors.append(None)
        self._commit(
            *_with_rows("INSERT INTO log VALUES {}", rows),
            *_with_rows(_SAVE_SUMMARIES, summaries),
            *_with_rows("INSERT OR IGNORE INTO blobs VALUES {}", blobs),
            *segments,
        )
        self._last_row = row
        self._heads |= heads
        return errors

    def save_heads(self) -> None:
        self._recover()
        unsaved = [(code, row) for code, (row, _) in self._heads.items() if row > self._heads_until]
        if not unsaved:
            return
        mark = ("UPDATE store SET heads_until = ?", [self._last_row])
        self._commit(*_with_rows(_SAVE_HEADS, unsaved), mark)
        self._heads_until = self._last_row
        if len(self._heads) > _HEADS_IN_MEMORY:
            self._heads.clear()

    def read(self, code: str, after: int | None, until: int = LAST) -> Stored | None:
        head = self.head(code)
        if head is None:
            return None
        row, version = head
        sql = "SELECT start, wake_at, gallery, has_finished_game FROM tables WHERE code = ?"
        start, wake_at, gallery, finished = self.query(sql, code)[0]
        summary = Summary(start, wake_at, gallery, bool(finished))
        ((written,),) = self.query("SELECT max(written) FROM log WHERE id = ?", row)
        segments = []
        if after is None:
            after = start - 1
            segments = self.query("SELECT action_keys FROM segments WHERE code = ?", code)
        if until < version and (segment := self.query(_SEGMENT_WITH, code, until)):
            ((row,),) = segment
        entries = [Entry(*columns) for columns in self.query(_ENTRIES, row, after, until)]
        blobs: dict[str, bytes] = {}
        for key in blob_keys(entries):
            sql = "SELECT key, content FROM blobs WHERE code = ? AND key = ?"
            blobs.update(self.query(sql, code, key))
        return Stored(summary, entries, written or 0, blobs, [keys for (keys,) in segments])

    def delete(self, code: str) -> None:
        head = self.head(code)
        if head is None:
            return
        self._commit(
            (f"{_CHAIN} DELETE FROM log WHERE id IN (SELECT id FROM chain)", [head[0], 0]),
            ("DELETE FROM tables WHERE code = ?", [code]),
            ("DELETE FROM segments WHERE code = ?", [code]),
            ("DELETE FROM blobs WHERE code = ?", [code]),
        )
        del self._heads[code]
        # The write-ahead file still holds the pictures.
        self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def _commit(self, *statements: _Statement) -> None:
        self._in_doubt = True  # Even a failed commit may have reached the disk.
        with self._database:
            if len(statements) > 1:  # One alone is a transaction by itself.
                self._database.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._database.execute(sql, values)
        self._in_doubt = False

    def close(self) -> None:
        self._database.close()
        self._lock.close()
