"""The `tiletable` command: its own subcommands, and those that the games add."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

from tiletable import catalog
from tiletable.cli import database, printing, serve, words
from tiletable.console import GameCli, warn
from tiletable.refusal import Refusal

__all__ = ["main"]

_HELP = ("-h", "--help")


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or (given[0].startswith("-") and given[0] not in (*_HELP, "--version")):
        given.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Words come in every script, whatever the locale.
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = _parser(given[0]).parse_args(given)
    try:
        args.run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        warn(refusal.message)
        return 1
    except BrokenPipeError:
        # Python flushes standard output at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser(first_argument: str) -> argparse.ArgumentParser:
    # The description and the version need slow imports, so each is made only to be shown.
    description = _description() if first_argument in _HELP else None
    version = _version() if first_argument == "--version" else ""
    parser: argparse.ArgumentParser = _Parser(prog="tiletable", description=description)
    parser.add_argument("--version", action="version", version=version)
    games: dict[str, GameCli] = {
        name: import_module(f"{package}.cli").CLI
        for name, package in catalog.PACKAGES.items()
        if find_spec(f"{package}.cli")
    }
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    serve.add_commands(commands)
    words.add_commands(commands)
    printing.add_commands(commands, games)
    for game in games.values():
        game.add_commands(commands)
    database.add_commands(commands)
    return parser


def _description() -> str:
    *titles, last = (game.title for game in catalog.GAMES.values())
    return f"A game table for {', '.join(titles)} and {last}."


def _version() -> str:
    from importlib.metadata import version

    return f"tiletable {version('tiletable')}"
