"""Copying every table from one store to another, while the first may be serving."""

from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tiletable.refusal import Refusal
from tiletable.store import is_postgres, open_log
from tiletable.store.sqlite.file import back_up


async def copy_tables(source: str, target: str) -> int:
    async with AsyncExitStack() as stack:
        if not is_postgres(source):
            snapshot = Path(stack.enter_context(TemporaryDirectory())) / "snapshot.sqlite"
            back_up(Path(source).expanduser(), snapshot)
            source = str(snapshot)
        old = await open_log(source)
        stack.push_async_callback(old.close)
        clock = old.now()
        new = await open_log(target)
        stack.push_async_callback(new.close)
        # Timers count by their store's clock, so two stores' tables cannot be merged.
        if await new.codes():
            raise Refusal("not_empty", "The target already has tables. Copy to an empty database.")
        await new.set_clock(clock)
        copied = 0
        for code in await old.codes():
            if stored := await old.read(code):
                await new.import_table(code, stored)
                copied += 1
        return copied
