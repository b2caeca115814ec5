"""Flags that can also be set in the environment."""

import argparse
import os
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def _variable(flag: str) -> str:
    return "TILETABLE_" + flag.removeprefix("--").replace("-", "_").upper()


def add_setting(
    parser: argparse.ArgumentParser,
    flag: str,
    metavar: str,
    explanation: str,
    default: str | None = None,
    read: Callable[[str], object] = str,
) -> None:
    variable = _variable(flag)
    shown = f"default: {default}; " if default else ""
    parser.add_argument(
        flag,
        metavar=metavar,
        type=read,
        default=os.environ.get(variable) or default,
        help=f"{explanation} ({shown}{variable})".replace("%", "%%"),
    )


def add_switch(parser: argparse.ArgumentParser, flag: str, explanation: str) -> None:
    variable = _variable(flag)
    on = os.environ.get(variable, "").lower() not in ("", "0", "false", "no", "off")
    parser.add_argument(flag, action="store_true", default=on, help=f"{explanation} ({variable})")


def add_database(parser: argparse.ArgumentParser) -> None:
    from platformdirs import user_data_path

    default = str(user_data_path("tiletable", appauthor=False) / "tiletable.sqlite")
    add_setting(parser, "--database", "PATH_OR_URL", "a SQLite file or postgresql:// URL", default)
