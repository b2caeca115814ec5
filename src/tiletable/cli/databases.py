"""The commands that work on a database, whether or not a server is using it."""

import signal
import sys
from argparse import Namespace
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

from tiletable.console import Commands, add_database, warn
from tiletable.refusal import NotFound

_Result = TypeVar("_Result")


def add_commands(commands: Commands) -> None:
    tables = commands.add_parser("tables", help="list or delete tables, even while serving")
    actions = tables.add_subparsers(metavar="ACTION", required=True)
    columns = "code, game, status, bytes, last use and players"
    listing = actions.add_parser("list", help=f"print each table's {columns}")
    add_database(listing)
    listing.set_defaults(run=lambda args: _run(_list(args.database), args.database))
    delete = actions.add_parser("delete", help="delete a table with all its games")
    delete.add_argument("code", metavar="CODE", help="the table's code")
    add_database(delete)
    delete.set_defaults(run=_delete)

    backup = commands.add_parser("backup", help="save all tables to a file, even while serving")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new SQLite file")
    add_database(backup)
    backup.set_defaults(run=lambda args: _copy(args.database, str(args.file)))
    copy = commands.add_parser("copy", help="copy all tables to an empty database")
    copy.add_argument("source", metavar="FROM", help="a SQLite file or postgresql:// URL")
    copy.add_argument("target", metavar="TO", help="a SQLite file or postgresql:// URL")
    copy.set_defaults(run=lambda args: _copy(args.source, args.target))


async def _list(database: str) -> None:
    import logging

    from tiletable.catalog import GAMES
    from tiletable.server.config import Config
    from tiletable.server.live.overview import overview_of
    from tiletable.server.node import Node
    from tiletable.store import open_log

    log, logger = await open_log(database, migrate=False), logging.getLogger("tiletable")
    logger.disabled = True  # A damaged table is listed as such.
    try:
        node = Node(Config(host="", port=0, database=database), log, GAMES)
        listing = sorted(await log.listing(), key=lambda one: (-one.written, one.code))
        tables = [await overview_of(node, listed) for listed in listing]
    finally:
        logger.disabled = False
        await log.close()  # Before a pager can hold it open, which makes a server's journal grow.
    for table in filter(None, tables):
        used, names = f"{table.last_use:%Y-%m-%dT%H:%M:%SZ}", ", ".join(table.names)
        print(table.code, table.game or "-", table.status, table.size, used, names, sep="\t")


def _delete(args: Namespace) -> None:
    from tiletable.store import delete_table

    code = args.code.strip().upper()
    if not (code.isalpha() and _run(delete_table(args.database, code), args.database)):
        raise NotFound("no_table", f"There is no table with the code {args.code.strip()}.")
    print(f"Deleted table {code}.", file=sys.stderr)


def _copy(source: str, target: str) -> None:
    from tiletable.store.backup import copy_tables

    copied = False

    def report(count: int) -> None:
        nonlocal copied
        copied = True
        print(f"Copied {count} table{'' if count == 1 else 's'}.", file=sys.stderr)

    try:
        _run(copy_tables(source, target, report), source, target)
    except (KeyboardInterrupt, SystemExit):
        if not copied:
            warn("Stopped. Nothing was written.")
        raise


def _run(work: Coroutine[Any, Any, _Result], *databases: str) -> _Result:
    """SIGTERM cancels the work as Ctrl+C does, so that it clears up after itself."""
    import asyncio

    from tiletable.store import new_event_loop

    async def until_terminated() -> _Result:
        task = asyncio.ensure_future(work)
        signal.signal(signal.SIGTERM, lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))
        return await task

    before = signal.getsignal(signal.SIGTERM)
    with asyncio.Runner(loop_factory=lambda: new_event_loop(*databases)) as runner:
        try:
            return runner.run(until_terminated())
        except asyncio.CancelledError:
            sys.exit(128 + signal.SIGTERM)
        finally:
            signal.signal(signal.SIGTERM, before)
