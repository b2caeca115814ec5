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
