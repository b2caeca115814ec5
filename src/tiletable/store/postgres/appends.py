"""Writing a batch of appends to PostgreSQL, inside one transaction."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple
from psycopg import AsyncConnection

from tiletable.store.log import Append

_ENTRIES = """
INSERT INTO tiletable_log SELECT e.*, to_timestamp(%s)
FROM unnest(%s::text[], %s::int[], %s::int[], %s::text[], %s::bytea[]) e (code, version)
"""
# Whoever inserts the first version of a run has won it: every rival's run starts there too.
_FIRST_ENTRIES = f"""{_ENTRIES}
WHERE e.version = 1 OR EXISTS (
    SELECT FROM tiletable_log l WHERE l.code = e.code AND l.version = e.version - 1
)
ORDER BY code ON CONFLICT DO NOTHING RETURNING code
"""
_SUMMARIES = """
unnest(%s::text[], %s::int[], %s::float8[], %s::text[], %s::bool[])
s (code, start, wake_at, gallery, has_finished_game)
"""
_NEW_TABLES = f"INSERT INTO tiletable_tables SELECT * FROM {_SUMMARIES} ON CONFLICT DO NOTHING"
_CHANGED_TABLES = f"""
UPDATE tiletable_tables t SET (start, wake_at, gallery, has_finished_game)
= (s.start, s.wake_at, s.gallery, s.has_finished_game) FROM {_SUMMARIES} WHERE s.code = t.code
"""


async def write(
    connection: AsyncConnection[Any], appends: Sequence[Append], written: float
) -> list[Append]:
    """Takes one append a table, and returns those that no other node was ahead of."""
    if new := _summaries([append for append in appends if append.entries[0].version == 1]):
        await connection.execute(_NEW_TABLES, new)
    firsts = _columns([(append.code, *astuple(append.entries[0])) for append in appends])
    inserted = await connection.execute(_FIRST_ENTRIES, [written, *firsts])
    codes = {code for (code,) in await inserted.fetchall()}
    won = [append for append in appends if append.code in codes]
    if rest := _columns([(a.code, *astuple(entry)) for a in won for entry in a.entries[1:]]):
        await connection.execute(_ENTRIES, [written, *rest])
    if changed := _summaries([append for append in won if append.entries[0].version > 1]):
        await connection.execute(_CHANGED_TABLES, changed)
    return won


def _summaries(appends: Sequence[Append]) -> list[list[Any]]:
    return _columns([(a.code, *astuple(a.summary)) for a in appends if a.summary])


def _columns(rows: list[tuple[Any, ...]]) -> list[list[Any]]:
    return [list(column) for column in zip(*rows, strict=True)]
