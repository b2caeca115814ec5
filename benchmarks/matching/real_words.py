"""How many other real words are taken for a deck word: python -m benchmarks.matching.real_words DIR

DIR is a folder such as /usr/share/dict with Debian's wamerican, wngerman, wspanish and wfrench,
which the matcher does not use.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from benchmarks.matching.labelled import Pair, report
from tiletable.words.deck import Word, deck_words
from tiletable.words.matching.phrase import fold

DICTIONARIES = {"en": "american-english", "de": "ngerman", "es": "spanish", "fr": "french"}
ENDINGS = {"en": "s es", "de": "s e n en er es se", "es": "s es", "fr": "s x"}


def neighbours(entry: Word, words: list[str], language: str) -> Iterator[Pair]:
    """Words up to two edits away, but for aliases and for what may be another form of a name."""
    names = [fold(name) for name in (entry.word, *entry.aliases)]
    endings = ["", *ENDINGS[language].split()]
    same = {name + ending for name in names for ending in endings}
    same |= {name.removesuffix(ending) for name in names for ending in endings}
    near = process.extract_iter(entry.word.lower(), words, scorer=OSA.distance, score_cutoff=2)
    return ((other, entry.word) for other, _, _ in near if fold(other) not in same)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionaries", type=Path)
    folder = parser.parse_args().dictionaries
    for language, name in DICTIONARIES.items():
        listed = (folder / name).read_text("utf-8").split()
        common = (word for word in listed if word.islower() or language == "de")
        words = sorted({word.lower() for word in common if word.isalpha()})
        entries = deck_words(language)
        pairs = [pair for entry in entries for pair in neighbours(entry, words, language)]
        for edits in (1, 2):
            cases = [pair for pair in pairs if OSA.distance(pair[0], pair[1].lower()) == edits]
            report(f"{language}, distance {edits}", cases, False, language)


if __name__ == "__main__":
    main()
