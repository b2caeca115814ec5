"""Accuracy on model-labelled guesses: python -m benchmarks.matching.labelled [SET...]"""

import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tiletable.show_and_tile import matches

SETS = Path(__file__).parent / "sets"


class Example(NamedTuple):
    guess: str
    word: str
    right: bool


def examples(name: str) -> Iterator[Example]:
    for label, kinds in tomllib.loads((SETS / f"{name}.toml").read_text("utf-8")).items():
        for pairs in kinds.values():
            for pair in re.split("; |\n", pairs.strip()):
                guess, word = pair.split("|")
                yield Example(guess, word, label == "right")


def report(title: str, cases: list[Example], language: str | None = None, shown: int = 40) -> None:
    for right, verb in ((True, "accepted"), (False, "refused")):
        if side := [case for case in cases if case.right == right]:
            missed = [
                case for case in side if matches(case.guess, case.word, language=language) != right
            ]
            good = len(side) - len(missed)
            print(f"{title}: {verb} {good} of {len(side)} ({good / len(side):.1%})")
            print("   ", "; ".join(f"{case.guess}|{case.word}" for case in missed[:shown]))


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(path.stem for path in SETS.glob("*.toml")):
        report(name, list(examples(name)))
