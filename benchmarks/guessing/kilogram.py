"""The guessers against people, on tangrams that we did not make.

    python -m benchmarks.guessing.kilogram CLONE [--commonest]

A guess is right if it is some person's whole name for the picture. A person can only be compared
with the others, so the last column holds the guessers, too, to all names but one.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks.guessing.guessers import rankings, share
from benchmarks.guessing.tangrams import Tangram, plain, read_tangrams
from tiletable.show_and_tile import deck
from tiletable.tangram.guessing.figure import Figure

# Every fourth tangram with a deck word was used to choose the vision model and its prompt.
_CHOSEN_ON = 4


def _row(
    name: str, tangrams: Sequence[Tangram], orders: Sequence[Sequence[str]], chosen_on: set[Tangram]
) -> None:
    pairs = [(t.names, [*map(plain, order[:5])]) for t, order in zip(tangrams, orders, strict=True)]
    first = [best[0] in names for names, best in pairs]
    five = [bool({*best} & {*names}) for names, best in pairs]
    rest = [hit for tangram, hit in zip(tangrams, first, strict=True) if tangram not in chosen_on]
    fair = [
        mean(names.count(best[0]) > (left_out == best[0]) for left_out in names)
        for names, best in pairs
    ]
    print(
        f"| {name} | {share(first)} | {share(five)} | {share(rest)} | {share(fair)} |", flush=True
    )


def _people(name: str, tangrams: Sequence[Tangram], allowed: set[str] | None) -> None:
    answers = [
        [t.names.count(own) > 1 for own in t.names if allowed is None or own in allowed]
        for t in tangrams
    ]
    print(f"| {name} | | | | {share([mean(hits) for hits in answers])} |")


def _named_from(words: Sequence[str], tangrams: Sequence[Tangram]) -> list[Tangram]:
    listed = {*map(plain, words)}
    return [tangram for tangram in tangrams if listed & {*tangram.names}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path, help="a clone of github.com/lil-lab/kilogram")
    parser.add_argument("--commonest", action="store_true", help="its 315 commonest names as list")
    arguments = parser.parse_args()
    tangrams = read_tangrams(arguments.clone)
    counts = Counter(name for tangram in tangrams for name in tangram.names if name)
    words = [word.word for card in deck() for word in card]
    chosen_on = {*_named_from(words, tangrams)[::_CHOSEN_ON]}
    if arguments.commonest:
        words = [name for name, _ in counts.most_common(len(words))]
    tangrams = _named_from(words, tangrams)

    print(f"{len(tangrams)} tangrams, {len(words)} words\n")
    print("| Who | Top-1 | Top-5 | Top-1, not chosen on | Top-1 against all but one |")
    print("| --- " * 5 + "|")
    _people("A person, naming freely", tangrams, None)
    _people("A person whose name is on the list", tangrams, {*map(plain, words)})
    frequent = sorted(words, key=lambda word: -counts[plain(word)])
    _row("The most frequent words", tangrams, [frequent] * len(tangrams), chosen_on)
    figures = [Figure(tangram.cutout(), classic=True) for tangram in tangrams]
    for name, orders in rankings(figures, words):
        _row(name, tangrams, orders, chosen_on)


if __name__ == "__main__":
    main()
