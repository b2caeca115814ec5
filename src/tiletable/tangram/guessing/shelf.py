"""Embeddings on disk, so that each is worked out once. A disk that fails only costs time."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from tiletable.tangram.guessing.figure import Floats

MOST_KEPT = 50_000


class Shelf:
    """Keeps the newest embeddings of a model. Only a hash of what was embedded is stored."""

    def __init__(self, fingerprint: str, file: Path | None = None) -> None:
        self._fingerprint = fingerprint
        self._file = file or user_cache_path("tiletable", appauthor=False) / "embeddings.sqlite"

    def get(self, subject: bytes) -> Floats | None:
        with self._opened() as database:
            query = "SELECT vector FROM embeddings WHERE key = ?"
            if row := database.execute(query, [self._key(subject)]).fetchone():
                return np.frombuffer(row[0], np.float16).astype(np.float32)
        return None

    def put(self, subject: bytes, vector: Floats) -> Floats:
        """Returns the vector as it will be read back."""
        stored = vector.astype(np.float16)
        with self._opened() as database:
            row = (self._key(subject), stored.tobytes())
            newest = database.execute("REPLACE INTO embeddings VALUES (?, ?)", row).lastrowid or 0
            database.execute("DELETE FROM embeddings WHERE rowid <= ?", [newest - MOST_KEPT])
        return stored.astype(np.float32)

    def _key(self, subject: bytes) -> bytes:
        return hashlib.sha256(self._fingerprint.encode() + subject).digest()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with suppress(sqlite3.Error), closing(self._connect()) as database, database:
            yield database

    def _connect(self) -> sqlite3.Connection:
        table = "CREATE TABLE IF NOT EXISTS embeddings (key BLOB UNIQUE, vector BLOB)"
        with suppress(OSError, sqlite3.Error):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            return sqlite3.connect(self._file).execute(table).connection
        return sqlite3.connect(":memory:").execute(table).connection
