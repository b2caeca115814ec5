"""The stored format, as the ordered steps that lead to it from an empty database.

A released step never changes. Each store runs the steps that a database lacks, and stamps its
format, in one transaction.
"""

from typing import LiteralString, NamedTuple

from tiletable.refusal import Unavailable


class Migration(NamedTuple):
    sqlite: LiteralString
    postgres: LiteralString


_FORMAT_1 = Migration(
    sqlite="""
    CREATE TABLE store (clock REAL NOT NULL, heads_until INTEGER NOT NULL);
    INSERT INTO store VALUES (0, 0);
    CREATE TABLE tables (
        code TEXT NOT NULL UNIQUE,
        head INTEGER NOT NULL,
        start INTEGER NOT NULL,
        wake_at REAL,
        gallery TEXT UNIQUE,
        has_finished_game INTEGER NOT NULL
    );
    CREATE INDEX waking ON tables (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE log (
        id INTEGER PRIMARY KEY,
        previous INTEGER,
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        seat INTEGER,
        action_id TEXT,
        events BLOB NOT NULL,
        clock REAL NOT NULL,
        written INTEGER NOT NULL
    );
    """,
    postgres="""
    CREATE TABLE tiletable_store (
        format integer NOT NULL,
        clock double precision NOT NULL,
        noted_at timestamptz NOT NULL
    );
    INSERT INTO tiletable_store VALUES (1, 0, clock_timestamp());
    CREATE TABLE tiletable_tables (
        code text COLLATE "C" PRIMARY KEY,
        start integer NOT NULL,
        wake_at double precision,
        gallery text UNIQUE,
        has_finished_game boolean NOT NULL
    );
    CREATE INDEX tiletable_waking ON tiletable_tables (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE tiletable_log (
        code text COLLATE "C" NOT NULL REFERENCES tiletable_tables ON DELETE CASCADE,
        version integer NOT NULL,
        seat integer,
        action_id text,
        events bytea NOT NULL,
        written timestamptz NOT NULL,
        PRIMARY KEY (code, version)
    );
    """,
)

# Adds blobs, and segments: runs of a table's entries up to `version`, with their action keys.
_FORMAT_2 = Migration(
    sqlite="""
    CREATE TABLE blobs (
        code TEXT NOT NULL,
        key TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (code, key)
    );
    CREATE TABLE segments (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        head INTEGER NOT NULL,
        action_keys BLOB NOT NULL,
        PRIMARY KEY (code, version)
    );
    INSERT INTO segments
    SELECT code, max(version), max(id), action_keys(group_concat(hex(seat || ' ' || action_id)))
    FROM log GROUP BY code, version / 1000;
    """,
    postgres="""
    -- A node of format 1 checks the format only as it starts. Without these two columns, one that
    -- is still running cannot read a table, write a checkpoint or keep the clock going.
    ALTER TABLE tiletable_tables RENAME start TO checkpoint;
    ALTER TABLE tiletable_store RENAME noted_at TO heartbeat_at;
    CREATE TABLE tiletable_blobs (
        code text COLLATE "C" NOT NULL REFERENCES tiletable_tables ON DELETE CASCADE,
        key text NOT NULL,
        content bytea NOT NULL,
        PRIMARY KEY (code, key)
    );
    CREATE TABLE tiletable_segments (
        code text COLLATE "C" NOT NULL REFERENCES tiletable_tables ON DELETE CASCADE,
        version integer NOT NULL,
        action_keys bytea,
        PRIMARY KEY (code, version)
    );
    INSERT INTO tiletable_segments
    SELECT code, max(version),
        string_agg(substr(sha256(convert_to(seat || ' ' || action_id, 'UTF8')), 1, 8), '')
    FROM tiletable_log GROUP BY code;
    """,
)

# Adds a table's size to its last entry, and events may refer to parts of a checkpoint as blobs.
# SQLite can mark a table as deleted, and has no segment of more than 1,000 entries.
_FORMAT_3 = Migration(
    sqlite="""
    ALTER TABLE log ADD COLUMN size INTEGER;
    ALTER TABLE tables ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX deleting ON tables (code) WHERE deleted;
    CREATE TEMP TABLE sizes (id INTEGER PRIMARY KEY, size INTEGER);
    INSERT INTO sizes SELECT max(id), sum(length(events) + 64)
        + (SELECT total(length(content)) FROM blobs WHERE blobs.code = log.code)
    FROM log GROUP BY code;
    UPDATE log SET size = (SELECT size FROM sizes WHERE sizes.id = log.id)
    WHERE id IN (SELECT id FROM sizes);
    DROP TABLE sizes;
    DELETE FROM segments;
    INSERT INTO segments
    SELECT code, max(version), max(id), action_keys(group_concat(hex(seat || ' ' || action_id)))
    FROM log GROUP BY code, (version - 1) / 1000;
    """,
    postgres="""
    ALTER TABLE tiletable_log ADD COLUMN size bigint;
    UPDATE tiletable_log l SET size = whole.size
        + (SELECT coalesce(sum(length(content)), 0) FROM tiletable_blobs WHERE code = l.code)
    FROM (
        SELECT code, max(version) last, sum(length(events) + 64) size
        FROM tiletable_log GROUP BY code
    ) whole WHERE (l.code, l.version) = (whole.code, whole.last);
    """,
)

# A seat may have an asked or an allowed name, and a game's options a pack of words.
_FORMAT_4 = Migration(sqlite="", postgres="")

# A game has events and options for clocks, matches, undo by consent and set-ups.
_FORMAT_5 = Migration(sqlite="", postgres="")

# Only events and options are new.
_FORMAT_6 = Migration(sqlite="", postgres="")

# Two games are new, and a seat may be waiting for a place.
_FORMAT_7 = Migration(sqlite="", postgres="")

MIGRATIONS = [_FORMAT_1, _FORMAT_2, _FORMAT_3, _FORMAT_4, _FORMAT_5, _FORMAT_6, _FORMAT_7]
FIRST_FORMAT_WITH_SIZES = 3


def current_format() -> int:
    return len(MIGRATIONS)


def refuse_newer(name: str, found: int) -> None:
    if found > current_format():
        raise Unavailable(
            "newer_database",
            f"{name} was written by a newer Tiletable (format {found}, and this one reads "
            f"{current_format()}). Upgrade Tiletable to open it.",
        )


def migration_failed(name: str, found: int, cause: object) -> Unavailable:
    return Unavailable(
        "migration_failed",
        f"Cannot upgrade {name} from format {found} to {current_format()}: {cause}. "
        "It was left as it was.",
    )
