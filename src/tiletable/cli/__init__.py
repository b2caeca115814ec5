"""The `tiletable` command: flags in, calls down, messages out."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from tiletable.refusal import Refusal

__all__ = ["main"]

# A command loads only its own module, so that it starts quickly.
_MODULES = {
    "serve": "serve",
    "words": "words",
    "print": "printing",
    "shiho": "shiho",
    "guess": "guess",
    "backup": "database",
    "copy": "database",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser(command: str) -> argparse.ArgumentParser:
    parser = _Parser(prog="tiletable", description="A game table for Show & Tile and Shiho.")
    parser.add_argument("--version", action="version", version=f"tiletable {version('tiletable')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [_MODULES[command]] if command in _MODULES else dict.fromkeys(_MODULES.values()):
        import_module(f"{__name__}.{name}").register(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help", "--version")):
        given.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Words come in every script, whatever the locale.
            stream.reconfigure(encoding="utf-8", errors="replace")
    parsed = _parser(given[0]).parse_args(given)
    try:
        parsed.run(parsed)
        sys.stdout.flush()
    except Refusal as refusal:
        return _fail(refusal.message)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str) -> int:
    print(f"tiletable: {' '.join(message.split())}", file=sys.stderr)
    return 1
