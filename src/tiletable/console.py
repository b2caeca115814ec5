"""What a game provides to the command line, and what all commands share.

Every command's module is imported at each start, so it imports what is slow only when it runs.
"""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from tiletable.refusal import Refusal
from tiletable.tangram.guessing import DEFAULT_MODEL
from tiletable.words.choice import SEPARATOR_NAMES, Choice

if TYPE_CHECKING:
    from tiletable.words.lists import WordList

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"

_OFF = ("0", "false", "no", "off")


@dataclass(frozen=True, kw_only=True)
class GameCli:
    """The `CLI` in a game's `cli.py`. A game with no commands and no kit needs no such file."""

    # For `--help`, which would start slowly if it imported the game to read `Game.title`.
    title: str
    # Adds parsers, each with a default `run` that takes the parsed arguments.
    add_commands: Callable[[Commands], None] = lambda _: None
    # The PDF for `tiletable print`, from `paper`, `bw`, `language` and the game's own flags.
    make_kit: Callable[[Namespace], bytes] | None = None
    # Those flags, with the keywords of `add_argument`. Games that share a flag declare it alike.
    # One with the metavar FILE names an input, which the PDF may not overwrite.
    kit_flags: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def add_setting(
    parser: ArgumentParser,
    flag: str,
    metavar: str,
    explanation: str,
    default: str | None = None,
    parse: Callable[[str], object] = str,
) -> None:
    """Adds a flag that can also be set in the environment."""
    variable = _variable(flag)
    shown = f"default: {default}; " if default else ""
    parser.add_argument(
        flag,
        metavar=metavar,
        type=parse,
        default=os.environ.get(variable) or default,
        help=f"{explanation} ({shown}{variable})".replace("%", "%%"),
    )


def add_switch(parser: ArgumentParser, flag: str, explanation: str) -> None:
    variable = _variable(flag)
    on = os.environ.get(variable, "").lower() not in ("", *_OFF)
    parser.add_argument(flag, action="store_true", default=on, help=f"{explanation} ({variable})")


def _variable(flag: str) -> str:
    return "TILETABLE_" + flag.removeprefix("--").replace("-", "_").upper()


def add_database(parser: ArgumentParser) -> None:
    from platformdirs import user_data_path

    default = str(user_data_path("tiletable", appauthor=False) / "tiletable.sqlite")
    add_setting(parser, "--database", "PATH_OR_URL", "a SQLite file or postgresql:// URL", default)


def vision_model() -> str | None:
    """The model that TILETABLE_VISION names, or None if it is off."""
    value = os.environ.get("TILETABLE_VISION", "").strip()
    if value.lower() in _OFF:
        return None
    return value or DEFAULT_MODEL


def _column(text: str) -> int | str:
    if text.lower() == "all":
        return "all"
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a number from 1 or all, not {text!r}")
    return int(text)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a number from 0, not {text!r}")
    return int(text)


# For every command that reads a word list, as keywords of `add_argument`.
LIST_FLAGS: Mapping[str, Mapping[str, Any]] = {
    "--column": {"metavar": "N|all", "type": _column, "help": "the words' column, from 1"},
    "--skip-rows": {"metavar": "N", "type": _count, "help": "how many rows are above the words"},
    "--alias-column": {"metavar": "N", "type": _count, "help": "a column of aliases; 0 for none"},
    "--separator": {
        "metavar": "NAME",
        "choices": SEPARATOR_NAMES,
        "help": ", ".join(SEPARATOR_NAMES),
    },
}


def add_list_flags(parser: ArgumentParser) -> None:
    for flag, keywords in LIST_FLAGS.items():
        parser.add_argument(flag, **keywords)


def list_choice(args: Namespace) -> Choice:
    return Choice(args.column, args.skip_rows, args.alias_column, args.separator)


def read_word_file(path: str | Path, choice: Choice | None = None) -> "WordList":
    """The list in a file, or on standard input for `-`. Its notes go to standard error.

    Without a `choice`, the command has no `LIST_FLAGS` to suggest.
    """
    from tiletable.words.lists import MAX_BYTES, open_sheet

    if path == "-":
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    sheet = open_sheet(content, str(path), choice)
    advice = "To read it another way, use --column N or --column all, and --skip-rows N."
    try:
        words = sheet.read()
    except Refusal as refusal:
        if choice and sheet.grid.width > 1:
            raise type(refusal)(refusal.code, f"{refusal.message} {advice}") from None
        raise
    for note in words.notes:
        print(note, file=sys.stderr)
    if choice and sheet.is_guessed:
        print(advice, file=sys.stderr)
    return words


def warn(message: str) -> None:
    """Prints one line on standard error."""
    print(f"tiletable: {' '.join(message.split())}", file=sys.stderr)
