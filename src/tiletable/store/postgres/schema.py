"""Our tables in a PostgreSQL database, which may hold other things too."""

from typing import Any

from psycopg import AsyncConnection

from tiletable.refusal import Unavailable
from tiletable.store.log import FORMAT_VERSION, refuse_newer

# A node notes the clock every second. After a longer silence, none was running.
_ALIVE_SECONDS = 3
_SETUP_LOCK = int.from_bytes(b"Tile")
_NAMES = ["tiletable_store", "tiletable_tables", "tiletable_log"]
_SCHEMA = f"""
CREATE TABLE tiletable_store (
    format integer NOT NULL,
    clock double precision NOT NULL,
    noted_at timestamptz NOT NULL
);
INSERT INTO tiletable_store VALUES ({FORMAT_VERSION}, 0, clock_timestamp());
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
"""
_SILENCE = "extract(epoch FROM clock_timestamp() - noted_at)::float8"
# The clock runs on from the last note if that is fresh, and otherwise resumes where it stopped.
HEARTBEAT = f"""
UPDATE tiletable_store SET noted_at = clock_timestamp(), clock = greatest(
    %s, clock + CASE WHEN {_SILENCE} BETWEEN 0 AND {_ALIVE_SECONDS} THEN {_SILENCE} ELSE 0 END
) RETURNING clock
"""


async def prepare(connection: AsyncConnection[Any]) -> float:
    """Creates what is missing, and returns the store's clock."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SETUP_LOCK])
        found = await connection.execute(
            "SELECT table_name::text, array_agg(column_name::text) FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ANY(%s) GROUP BY 1",
            [_NAMES],
        )
        columns = dict(await found.fetchall())
        if not columns:
            await connection.execute(_SCHEMA)
        formats = []
        if not columns or "format" in columns.get("tiletable_store", ()):
            found = await connection.execute("SELECT format FROM tiletable_store")
            formats = await found.fetchall()
        if len(formats) != 1:
            message = "This database has tiletable_* tables that are not ours. It was left alone."
            raise Unavailable("not_ours", message)
        refuse_newer("This database", formats[0][0])
        ((clock,),) = await (await connection.execute(HEARTBEAT, [0.0])).fetchall()
        return float(clock)
