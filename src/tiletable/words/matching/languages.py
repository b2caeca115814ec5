"""Which language a word is in, when nobody says."""

from functools import lru_cache
from statistics import fmean

import regex

from tiletable.words.matching.deck_words import is_in_deck
from tiletable.words.matching.dictionary import ACCENTED, spell_checked
from tiletable.words.matching.frequency import everyday, written
from tiletable.words.matching.phrase import Tokens, fold

# For each alphabet, its languages and the head start (in Zipf) that each has on the others.
_BY_SCRIPT = {
    "Latin": {"en": 1.0, "de": 0.6, "es": 0.7, "fr": 0.7, "it": 0.1, "pt": 0.0, "nl": -0.1}
    | dict.fromkeys(("pl", "sv", "tr", "cs", "da", "fi", "hu", "ro"), -0.5),
    "Cyrillic": {"ru": 1.0, "uk": 0.2, "bg": -0.2},
    "Greek": {"el": 0.0},
    "Arabic": {"ar": 0.5, "fa": 0.0},
    "Hebrew": {"he": 0.0},
}
LANGUAGES = frozenset(language for script in _BY_SCRIPT.values() for language in script)
_SCRIPT = regex.compile("|".join(rf"(?P<{name}>\p{{{name}}})" for name in _BY_SCRIPT))
_ACCENTED_LATIN = regex.compile(r"(?![a-z])\p{Latin}")
_MAIN = ("en", "de", "es", "fr")
_UNSEEN = 1.2
# Above this a word is grammar, and no likelier on a card: hat is English, not German.
_COMMONEST_NOUN = 4.6
_CLOSE = 1.1


def has_alphabet(tokens: Tokens) -> bool:
    """False where one sign is a syllable or a word, so that any change makes another word."""
    return bool(_SCRIPT.search("".join(tokens)))


@lru_cache(maxsize=4096)
def likely_languages(tokens: Tokens, capitalised: bool) -> list[str]:
    """The languages that these words may be in, likeliest first."""
    text = "".join(tokens)
    script = _SCRIPT.search(text)
    if not script or not script.lastgroup:
        return []
    head_starts = _BY_SCRIPT[script.lastgroup]
    seen = {name: [everyday(name)[token.casefold()] for token in tokens] for name in head_starts}
    if script.lastgroup == "Latin":
        # The long lists are slow to load, so only a rare word is looked up in them all.
        closer = ("en",) if any(min(seen[name]) for name in _MAIN) else _MAIN
        seen |= {name: [written(name)[fold(token)] for token in tokens] for name in closer}
    scores = {
        name: head_starts[name]
        + _hints(" ".join(tokens), capitalised, name)
        + fmean(map(_evidence, zipfs))
        for name, zipfs in seen.items()
    }
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:3]
    return [name for name in ranked if scores[name] >= scores[ranked[0]] - _CLOSE]


def _evidence(zipf: float) -> float:
    return min(max(zipf, _UNSEEN), _COMMONEST_NOUN)


def _hints(text: str, capitalised: bool, language: str) -> float:
    score = 0.0
    if accented := set(_ACCENTED_LATIN.findall(text)):
        score += 0.5 if accented <= set(ACCENTED.get(language, "")) else -1.2
    if is_in_deck(text, language) and (capitalised or language != "de"):
        score += 1
    if language == "de":  # German nouns have capitals.
        score += 0.6 if capitalised else -0.3
    return score


def language_of_pair(first: str, word: Tokens, other: Tokens) -> str:
    """The word's `first` language, or a better one if the other word is foreign to that.

    So Hände is the plural of Hand, but plane is not that of plan, as Pläne would be.
    """

    def rarest(tokens: Tokens, language: str) -> float:
        return min(everyday(language)[token.casefold()] for token in tokens)

    if first in _MAIN and all(spell_checked("en")[token] for token in (*word, *other)):
        return "en"
    if rarest(other, first):
        return first
    script = next(names for names in _BY_SCRIPT.values() if first in names)
    scores = {
        name: head_start + rarest(word, name) + rarest(other, name)
        for name, head_start in script.items()
        if rarest(word, name) and rarest(other, name)
    }
    return max(scores, key=scores.__getitem__, default=first)
