"""The `tiletable` command: its small subcommands, and the parser that holds them all."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

from tiletable import catalog
from tiletable.cli import databases, printing, serve
from tiletable.console import Commands, GameCli, add_list_flags, list_choice, read_word_file, warn
from tiletable.refusal import Refusal

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help", "--version")):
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
    games = {name: _game_cli(name, package) for name, package in catalog.PACKAGES.items()}
    *titles, last = (game.title for game in games.values())
    description = f"A game table for {', '.join(titles)} and {last}."
    parser: argparse.ArgumentParser = _Parser(prog="tiletable", description=description)
    # Looking up the version is slow, so it is done only to be shown.
    version = _version() if first_argument == "--version" else ""
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    serve.add_commands(commands)
    _add_words(commands)
    printing.add_commands(commands, games)
    for game in games.values():
        game.add_commands(commands)
    databases.add_commands(commands)
    return parser


def _game_cli(name: str, package: str) -> GameCli:
    module = f"{package}.cli"
    if find_spec(module) is None:
        return GameCli(title=name.replace("-", " ").title())
    cli: GameCli = import_module(module).CLI
    return cli


def _version() -> str:
    from importlib.metadata import version

    return f"tiletable {version('tiletable')}"


def _add_words(commands: Commands) -> None:
    words = commands.add_parser("words", help="work with custom word lists")
    actions = words.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print a word list as it is understood")
    check.add_argument("file", metavar="FILE", help="text, JSON or a workbook; - for stdin")
    check.add_argument("--aliases", action="store_true", help="also print each word's aliases")
    add_list_flags(check)
    check.set_defaults(run=_check_words)


def _check_words(args: argparse.Namespace) -> None:
    for word in read_word_file(args.file, list_choice(args)).words:
        starred = f"{word.word}*" if word.star else word.word
        aliases = word.aliases if args.aliases else ()
        print(starred, *aliases, sep=" / ")
