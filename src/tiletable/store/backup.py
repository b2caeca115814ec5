"""Copying every table from one store to another, while the first may be serving.

Entries are copied as they are, and the target builds the rest again. So a source of an older
format needs no migration.
"""

from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tiletable.refusal import Refusal
from tiletable.store import is_postgres, open_log
from tiletable.store.log import NoDatabase
from tiletable.store.sqlite.file import snapshot


async def copy_tables(source: str, target: str) -> int:
    """Returns how many tables were copied."""
    async with AsyncExitStack() as stack:
        if not is_postgres(source):
            copy = Path(stack.enter_context(TemporaryDirectory())) / "snapshot.sqlite"
            snapshot(Path(source).expanduser(), copy)
            source = str(copy)
        old = await open_log(source, migrate=False)
        stack.push_async_callback(old.close)
        clock = old.now()
        await _check_empty(target)
        new = await open_log(target)
        stack.push_async_callback(new.close)
        await new.set_clock(clock)
        copied = 0
        for code in await old.codes():
            if stored := await old.read(code):
                await new.import_table(code, stored)
                copied += 1
        return copied


async def _check_empty(target: str) -> None:
    """Timers count by their store's clock, so two stores' tables cannot be merged."""
    with suppress(NoDatabase):
        log = await open_log(target, migrate=False)
        try:
            if await log.codes():
                message = "The target already has tables. Copy to an empty database."
                raise Refusal("not_empty", message)
        finally:
            await log.close()
