"""Accuracy on people's misspellings: python -m benchmarks.matching.misspellings WORDS FILE...

Each FILE is one of Roger Mitton's corpora (https://www.dcs.bbk.ac.uk/~ROGER/corpora.html), such as
missp.dat or holbrook-missp.dat: `$word` on a line, and below it its misspellings, one a line.
WORDS is a list of English words that the matcher does not use, such as Debian's wamerican.
"""

import argparse
import random
import zlib
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz.distance import OSA

from benchmarks.matching.labelled import Pair, report
from tiletable.show_and_tile import deck, matches

DECK = [entry.word.lower() for card in deck() for entry in card]
STRANGERS = 2000


def read_corpus(path: Path) -> Iterator[Pair]:
    word = ""
    for line in path.read_text("latin-1").lower().splitlines():
        text = line.partition(" ")[0].replace("_", " ")  # A count may follow.
        if text.startswith("$"):
            word = text[1:]
        elif text and text != word and word != "?":
            yield text, word


def is_held_out(word: str) -> bool:
    """The matcher is tuned on half of the words outside the deck, and on no word of the deck."""
    return word in DECK or zlib.crc32(word.encode()) % 2 == 1


def report_strangers(pairs: list[Pair], language: str | None) -> None:
    """Tries misspellings of other words as guesses at each word of the deck."""
    others = [(typed, word) for typed, word in pairs if word not in DECK]
    sample = random.Random(0).sample(others, min(STRANGERS, len(others)))
    taken = [
        f"{typed} ({word})|{target}"
        for typed, word in sample
        for target in DECK
        # Spelt correctly, kitten is right for cat too.
        if matches(typed, target, language=language)
        and not matches(word, target, language=language)
    ]
    print(f"Other words' misspellings: accepted {len(taken)} of {len(sample)} x {len(DECK)} pairs")
    print("   ", "; ".join(taken[:40]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--tuning", action="store_true", help="the half that may be tuned on")
    parser.add_argument("--not-told", action="store_true", help="give no language")
    args = parser.parse_args()
    language = None if args.not_told else "en"
    corpus = sorted({pair for path in args.files for pair in read_corpus(path)})
    pairs = [(typed, word) for typed, word in corpus if is_held_out(word) != args.tuning]
    of_deck = [(typed, word) for typed, word in pairs if word in DECK]
    real = set(args.words.read_text("utf-8").lower().split())
    for title, cases in (("All words", pairs), ("Deck words", of_deck)):
        no_words = [(typed, word) for typed, word in cases if typed not in real]
        one_edit = [pair for pair in no_words if OSA.distance(*pair) == 1]
        for part, chosen in (("all", cases), ("no word", no_words), ("and one edit", one_edit)):
            if chosen:
                report(f"{title}, {part}", chosen, True, language)
    report_strangers([(typed, word) for typed, word in pairs if typed not in real], language)


if __name__ == "__main__":
    main()
