"""Accuracy on guesses that nobody labelled, from word lists that the matcher does not use.

python -m benchmarks.matching.mechanical DICTIONARIES [--misspellings FILE]

DICTIONARIES is a folder such as /usr/share/dict with Debian's wamerican, wngerman, wspanish and
wfrench. FILE is codespell's dictionary.txt.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import zipf_frequency

from benchmarks.matching.labelled import Example, report
from tiletable.words.deck import Word, deck
from tiletable.words.matching.dictionary import load_dictionary
from tiletable.words.matching.phrase import fold

DICTIONARIES = {"en": "american-english", "de": "ngerman", "es": "spanish", "fr": "french"}
KEY_ROWS = {"de": "qwertzuiop asdfghjkl yxcvbnm", "fr": "azertyuiop qsdfghjklm wxcvbn"}
QWERTY = "qwertyuiop asdfghjkl zxcvbnm"


def neighbours(entry: Word, dictionary: list[str]) -> Iterator[Example]:
    """Real words one edit away, but for aliases and for what may be a plural."""
    word = entry.word.lower()
    same = {fold(name) for name in (word, *entry.aliases)}
    for other, _, _ in process.extract_iter(word, dictionary, scorer=OSA.distance, score_cutoff=1):
        short, long = sorted((fold(word), fold(other)), key=len)
        endings = "sxne" if entry.word[0].isupper() else "sx"
        if fold(other) not in same and not (long[:-1] == short and long[-1] in endings):
            yield Example(other, entry.word, False)


def typos(word: str, keys: str, rng: random.Random) -> Iterator[str]:
    """One swapped, doubled, dropped and mis-hit letter, each after the first."""
    at = rng.randrange(1, len(word) - 1)
    yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    at = rng.randrange(1, len(word))
    yield word[:at] + word[at] + word[at:]
    yield word[:at] + word[at + 1 :]
    if (key := keys.find(word[at])) >= 0:
        beside = (keys[max(key - 1, 0) : key] + keys[key + 1 : key + 2]).strip()
        yield word[:at] + rng.choice(beside) + word[at + 1 :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionaries", type=Path)
    parser.add_argument("--misspellings", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--off-deck", action="store_true", help="random words, not the decks")
    parser.add_argument("--words", type=int, default=300, help="how many of each language")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for language, name in DICTIONARIES.items():
        listed = (args.dictionaries / name).read_text("utf-8").split()
        real = sorted(
            {w.lower() for w in listed if w.islower() or (language == "de" and w.istitle())}
        )
        real = [word for word in real if word.isalpha() and len(word) <= 12]
        taken = set(map(fold, listed))
        entries = [entry for card in deck(language) for entry in card if entry.word.isalpha()]
        if args.off_deck:
            common = [w for w in real if len(w) > 3 and 2.8 < zipf_frequency(w, language) < 4.5]
            bases = [w for w in common if w in load_dictionary(language, full=True).lemmas(w)]
            entries = [Word(w.title() if language == "de" else w) for w in bases]
        entries = rng.sample(entries, min(args.words, len(entries)))
        cases = [case for entry in entries for case in neighbours(entry, real)]
        for word in (entry.word for entry in entries if len(entry.word) > 3):
            typed = typos(word, KEY_ROWS.get(language, QWERTY), rng)
            cases += [Example(typo, word, True) for typo in typed if fold(typo) not in taken]
        report(f"{language}, not told", cases)
        report(f"{language}, told", cases, language)
    if args.misspellings:
        pairs = (line.split("->") for line in args.misspellings.read_text("utf-8").splitlines())
        nouns = {name for card in deck() for entry in card for name in (entry.word, *entry.aliases)}
        cases = [Example(typo, word, True) for typo, word in pairs if word.isalpha()]
        report("misspelt deck words", [case for case in cases if case.word in nouns])
        report("misspelt words", rng.sample(cases, 2000))


if __name__ == "__main__":
    main()
