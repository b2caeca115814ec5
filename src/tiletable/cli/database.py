"""`tiletable backup` and `tiletable copy`."""

import sys
from pathlib import Path

from tiletable.console import Commands, add_database


def add_commands(commands: Commands) -> None:
    backup = commands.add_parser("backup", help="save all tables to a file, even while serving")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new SQLite file")
    add_database(backup)
    backup.set_defaults(run=lambda arguments: _copy(arguments.database, str(arguments.file)))
    copy = commands.add_parser("copy", help="copy all tables to an empty database")
    copy.add_argument("source", metavar="FROM", help="a SQLite file or postgresql:// URL")
    copy.add_argument("target", metavar="TO", help="a SQLite file or postgresql:// URL")
    copy.set_defaults(run=lambda arguments: _copy(arguments.source, arguments.target))


def _copy(source: str, target: str) -> None:
    import asyncio

    from tiletable.store import new_event_loop
    from tiletable.store.backup import copy_tables

    with asyncio.Runner(loop_factory=lambda: new_event_loop(source, target)) as runner:
        count = runner.run(copy_tables(source, target))
    print(f"Copied {count} table{'' if count == 1 else 's'}.", file=sys.stderr)
