import os
import subprocess
import sys
from pathlib import Path


def check(*arguments: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-m", "tiletable", "words", "check", *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )


def test_words_go_to_stdout_and_notes_to_stderr(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("My words\n1. Löwe\n2. rabbit* / bunny\n", "utf-16")
    result = check(path)
    assert (result.returncode, result.stdout) == (0, "Löwe\nrabbit*\n")
    assert "My words" in result.stderr


def test_aliases_from_standard_input() -> None:
    assert check("-", "--aliases", stdin="rabbit / bunny*").stdout == "rabbit* / bunny\n"


def test_a_mistake_gets_one_line(tmp_path: Path) -> None:
    for result, cause in ((check(tmp_path / "gone.txt"), "gone.txt"), (check("-"), "no words")):
        assert result.returncode != 0
        assert result.stdout == ""
        (line,) = result.stderr.splitlines()
        assert cause in line


def test_a_guess_names_the_flags_that_overrule_it() -> None:
    pairs = "Englisch;Deutsch\nkite;Drachen\nowl;Eule"
    guessed = check("-", stdin=pairs)
    assert guessed.stdout == "kite\nowl\n"
    assert all(each in guessed.stderr for each in ("for headings", "--column", "--skip-rows"))
    chosen = check("-", "--column", "2", "--skip-rows", "0", stdin=pairs)
    assert (chosen.stdout, chosen.stderr) == ("Deutsch\nDrachen\nEule\n", "")
    assert "a number from 1 or all" in check("-", "--column", "0").stderr
