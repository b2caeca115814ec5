"""Opening a SQLite file safely: ours, not newer, and served by one process."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tiletable.refusal import Unavailable
from tiletable.store.log import FORMAT_VERSION, refuse_newer

_APPLICATION_ID = int.from_bytes(b"Tile")
_MAGIC = b"SQLite format 3\0"
_SCHEMA = f"""
BEGIN;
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
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def connect(path: Path) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """The database, and a lock that keeps other servers out for as long as it is open."""
    try:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        _is_ours(path)
        lock = _lock(path)
        try:
            return _connect(path), lock
        except BaseException:
            lock.close()
            raise
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unavailable("no_database", f"Cannot write the database {path}: {cause}.") from None


def back_up(path: Path, target: Path) -> None:
    """Copies a database as it is at one moment, even while a server writes to it."""
    if not _is_ours(path):
        raise Unavailable("no_database", f"There is no database at {path}.")
    try:
        with closing(_read_only(path)) as source, closing(sqlite3.connect(target)) as copy:
            source.backup(copy)
    except sqlite3.Error as error:
        raise Unavailable("no_backup", f"Cannot write {target}: {error}.") from None


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _is_ours(path: Path) -> bool:
    """False for a missing or empty file. Reads the header alone, so nothing is touched."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        return False
    if not header.startswith(_MAGIC) or int.from_bytes(header[68:72]) != _APPLICATION_ID:
        raise Unavailable("not_ours", f"{path} is not a Tiletable database. It was left alone.")
    refuse_newer(str(path), int.from_bytes(header[60:64]))
    if Path(f"{path}-wal").exists():  # A newer version may have died before its header was copied.
        with closing(_read_only(path)) as database:
            refuse_newer(str(path), database.execute("PRAGMA user_version").fetchone()[0])
    return True


def _lock(path: Path) -> sqlite3.Connection:
    # SQLite's own file lock works on every system, and goes when the process dies.
    lock = sqlite3.connect(f"{path}-lock", timeout=1, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        message = f"Another Tiletable is using {path}. Stop it, or give another --database."
        raise Unavailable("database_in_use", message) from None
    return lock


def _connect(path: Path) -> sqlite3.Connection:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "Permission denied")
    database = sqlite3.connect(path, timeout=1, isolation_level=None, cached_statements=256)
    try:
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive.
        if database.execute("PRAGMA application_id").fetchone()[0] == 0:
            database.executescript(_SCHEMA)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA secure_delete = ON")
    except BaseException:
        database.close()
        raise
    return database
