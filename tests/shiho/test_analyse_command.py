import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.shiho.games import game_of, vectors

COMMAND = [str(Path(sys.executable).with_name("tiletable")), "shiho", "analyse"]


def analyse(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True)


def test_three_by_three_is_proved():
    answer = json.loads(analyse("--size", "3", "--seconds", "200", "--json").stdout)
    assert answer == {"best": "1@a1", "win_in": 13}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_exported_game_is_continued(tmp_path, encoding):
    puzzle = vectors("puzzles")[0]
    file = tmp_path / "game.txt"
    text = game_of({**puzzle, "moves": puzzle["moves"][:-1]}).to_text()
    file.write_text(f"# Zoë began\n{text}", encoding)
    output = analyse("--file", file, "--seconds", "200", puzzle["moves"][-1]).stdout
    assert "Best: ^c1. B wins by force in 3." in output


def test_the_board_is_drawn_with_its_stacks():
    output = analyse("--players", "3", "--size", "4", "--seconds", "0", "1@b1", "2@b1").stdout
    assert "1     .   aB2     .     .\n      a     b     c     d\n" in output
    assert "B holds 111 22 333" in output
    assert "move      A     B     C  draw" in output


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["1@c3", "1@c3"], "Move 1 (1@c3)"),
        (["--players", "9"], "players must be"),
        (["--seconds", "nan"], "seconds must be"),
        (["--file", "absent.txt"], "absent.txt"),
        (["--json", "--size", "3", *vectors("games")[0]["moves"]], "player 1 has won"),
    ],
)
def test_a_mistake_gets_one_line(arguments, reason):
    done = analyse(*arguments)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert reason in done.stderr
    assert done.stderr.count("\n") == 1
