"""`tiletable words check`: show a word list as the game understands it."""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiletable.words.lists import WordList


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    words = commands.add_parser("words", help="work with custom word lists")
    actions = words.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print a word list as it is understood")
    check.add_argument("file", metavar="FILE", help="a txt, csv or xlsx file, or - for stdin")
    check.add_argument("--aliases", action="store_true", help="also print each word's aliases")
    check.set_defaults(run=run)


def read_word_file(path: str | Path) -> WordList:
    """The list in a file, with its notes told on standard error."""
    from tiletable.words.lists import MAX_BYTES, read_words

    if path == "-":
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    words = read_words(content, str(path))
    for note in words.notes:
        print(note, file=sys.stderr)
    return words


def run(args: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe or a file gets UTF-8, on Windows too.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    for word in read_word_file(args.file).words:
        print(word.word + "*" * word.star, *(word.aliases if args.aliases else ()), sep=" / ")
