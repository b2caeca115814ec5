"""Accuracy on model-labelled descriptions: python -m benchmarks.matching.labelled [SET...]"""

import re
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from tiletable.show_and_tile import matches

SETS = Path(__file__).parent / "sets"
SHOWN = 40

Pair = tuple[str, str]  # A guess and a word.


def report(title: str, pairs: Sequence[Pair], right: bool, language: str | None) -> None:
    """Prints the share that is accepted, and some of the pairs that are judged wrongly."""
    missed = [pair for pair in pairs if matches(*pair, language=language) != right]
    accepted = len(pairs) - len(missed) if right else len(missed)
    print(f"{title}: accepted {accepted} of {len(pairs)} ({accepted / len(pairs):.1%})")
    print("   ", "; ".join(map("|".join, missed[:: len(missed) // SHOWN + 1])))


def main() -> None:
    for name in sys.argv[1:] or sorted(path.stem for path in SETS.glob("*.toml")):
        for language, sides in tomllib.loads((SETS / f"{name}.toml").read_text("utf-8")).items():
            for label, text in sides.items():
                pairs = [tuple(pair.split("|")) for pair in re.split("; |\n", text.strip())]
                report(f"{name}, {language}, {label}, told", pairs, label == "right", language)
                report(f"{name}, {language}, {label}, not told", pairs, label == "right", None)


if __name__ == "__main__":
    main()
