"""Games add to the command line through the catalogue."""

import subprocess
import sys

import pytest

from tiletable import catalog
from tiletable.catalog import GAMES
from tiletable.cli import main

DICE = """
from tiletable.console import GameCli

def add_commands(commands):
    commands.add_parser("roll").set_defaults(run=lambda args: print("six"))

CLI = GameCli(
    title="Dice",
    add_commands=add_commands,
    make_kit=lambda args: f"{args.paper} {args.sides} {args.fold}".encode(),
    kit_flags={"--sides": {"type": int, "default": 6}, "--fold": {"action": "store_true"}},
)
"""


@pytest.fixture(autouse=True)
def two_more_games(tmp_path, monkeypatch):
    """`dice` has a command and a kit, and `tag` has no `cli.py`."""
    for name in ("dice", "tag"):
        (tmp_path / f"{name}_game").mkdir()
        (tmp_path / f"{name}_game/__init__.py").touch()
    (tmp_path / "dice_game/cli.py").write_text(DICE)
    monkeypatch.setattr(
        catalog, "PACKAGES", catalog.PACKAGES | {"dice": "dice_game", "tag": "tag_game"}
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)


def test_a_game_adds_a_command_and_a_kit(tmp_path, capsys):
    assert main(["roll"]) == 0
    assert capsys.readouterr().out == "six\n"
    assert main(["print", "dice", "-o", "kit.pdf", "--sides", "20", "--fold"]) == 0
    assert (tmp_path / "kit.pdf").read_text() == "a4 20 True"


def test_a_shared_flag_is_refused_for_the_other_games(capsys):
    assert main(["print", "shiho", "-o", "kit.pdf", "--fold"]) == 1
    assert "--fold is for show-and-tile or dice, not shiho." in capsys.readouterr().err


def test_a_game_without_a_kit_cannot_be_printed(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["print", "tag", "-o", "kit.pdf"])
    assert "invalid choice: 'tag'" in capsys.readouterr().err


def test_help_has_the_titles_of_the_games(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    titles = ", ".join(game.title for game in GAMES.values())
    assert f"A game table for {titles}, Dice and Tag." in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("command", ["--help", "shiho analyse --seconds 0.01 --json"])
def test_a_command_imports_nothing_slow_that_it_does_not_use(command):
    program = """
import contextlib, sys
from tiletable.cli import main
with contextlib.suppress(SystemExit):
    main(sys.argv[1:])
print([m for m in sys.modules if m in ("aiohttp", "numpy", "PIL", "fpdf") or m.endswith(".play")])
"""
    printed = subprocess.check_output([sys.executable, "-c", program, *command.split()], text=True)
    assert printed.splitlines()[-1] == "[]"
