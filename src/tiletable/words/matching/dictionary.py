"""What wordfreq and simplemma know of a word: its frequency, its lemmas and its language."""

from functools import lru_cache
from math import log10
from statistics import fmean
from threading import Lock

import regex

from tiletable.words import deck
from tiletable.words.matching import sounds
from tiletable.words.matching.phrase import Tokens, unaccented

# The languages of each alphabet, each with a bonus in Zipf for being likelier at a table.
_BY_SCRIPT = {
    "Latin": {"en": 1.0, "de": 0.6, "es": 0.7, "fr": 0.7, "it": 0.1, "pt": 0.0, "nl": -0.1}
    | dict.fromkeys(("pl", "sv", "tr", "cs", "da", "fi", "hu", "ro"), -0.5),
    "Cyrillic": {"ru": 1.0, "uk": 0.2, "bg": -0.2},
    "Greek": {"el": 0.0},
    "Arabic": {"ar": 0.5, "fa": 0.0},
    "Hebrew": {"he": 0.0},
}
_SCRIPT = regex.compile("|".join(rf"(?P<{name}>\p{{{name}}})" for name in _BY_SCRIPT))
LANGUAGES = frozenset(language for script in _BY_SCRIPT.values() for language in script)
_DECK_WORDS = {
    language: {entry.word.lower() for entry in deck.deck_words(language)}
    for language in deck.LANGUAGES
}


class Dictionary:
    """A language's words, all in memory. Unless `full`, only their frequencies."""

    def __init__(self, language: str, *, full: bool) -> None:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory
        from wordfreq import get_frequency_dict, top_n_list

        self.language, self.full = language, full
        lemmas = StreamDictionaryFactory().get_dictionary(language) if full else {}
        # A description asks about each of its words many times.
        self._lemma = lru_cache(4096)(lemmas.get)
        self.lemmas = lru_cache(4096)(self._find_lemmas)
        # Only its frequency tells a rare English word from a listed misspelling, or from Dutch.
        size = "large" if language == "en" else "small"
        self._frequencies = get_frequency_dict(language, size)
        self.commonest = top_n_list(language, 15_000, size)
        by_sound = full and language in sounds.LANGUAGES
        self.commonest_sounds = sounds.sounds_of(self.commonest, language) if by_sound else []
        self.letters = set("".join(self.commonest[:3000]))
        self._accents = [(plain, c) for c in self.letters for plain in unaccented(c) if plain != c]

    def zipf(self, word: str, *, exact: bool = False) -> float:
        """7 for "the", 4 for "rabbit", and 0 for a word that is not listed."""
        spellings = [word.casefold()] if exact else self._with_accents(word.casefold())
        return 9 + log10(max(self._frequencies.get(each, 1e-9) for each in spellings))

    def _find_lemmas(self, word: str) -> set[str]:
        """The words of which this is a form. Empty if it is no word."""
        return self._look_up(word) or set().union(*map(self._look_up, self._with_accents(word)))

    def has(self, word: str) -> bool:
        """Whether it is listed as it is spelt, which is much quicker to tell than its lemmas."""
        return bool(self._look_up(word))

    def is_noun(self, word: str) -> bool:
        """Only German, which gives its nouns capitals, can tell."""
        return self.language == "de" and self._lemma(word.capitalize()) is not None

    def is_lower_case(self, word: str) -> bool:
        """Whether this is a German verb or adjective, although it may be a noun as well."""
        return self.language == "de" and (self._lemma(word) or "").islower()

    def _look_up(self, word: str) -> set[str]:
        cases = (word, word.capitalize()) if self.language == "de" else (word,)
        return {lemma.lower() for case in cases if (lemma := self._lemma(case))}

    def _with_accents(self, word: str) -> list[str]:
        """The word as typed, and with any one accent that may have been left off."""
        return [word] + [
            word[:index] + letter + word[index + len(plain) :]
            for plain, letter in self._accents
            if plain in word
            for index in range(len(word))
            if word.startswith(plain, index)
        ]


_loaded: dict[tuple[str, bool], Dictionary] = {}
_loading = Lock()


def load_dictionary(language: str, *, full: bool) -> Dictionary:
    """Each is loaded once, and one at a time, since every busy thread delays the event loop."""
    if (language, full) not in _loaded:
        with _loading:
            if (language, full) not in _loaded:
                _loaded[language, full] = Dictionary(language, full=full)
    return _loaded[language, full]


def script_languages(text: str) -> dict[str, float]:
    """The languages of the text's alphabet, with their bonuses. Empty if it has no alphabet."""
    script = _SCRIPT.search(text)
    return dict(_BY_SCRIPT[str(script.lastgroup)]) if script else {}


def likely_languages(tokens: Tokens, capitalised: bool) -> list[str]:
    """Up to three languages in which these words are common, likeliest first."""
    text = "".join(tokens)
    scores = script_languages(text)
    for language in scores:
        known = load_dictionary(language, full=False)
        # Above 4.6 a word is grammar, and no likelier on a card: hat is English, not German.
        scores[language] += fmean(min(max(known.zipf(t, exact=True), 2), 4.6) for t in tokens)
        if not text.isascii():
            scores[language] += 0.5 if known.letters.issuperset(text) else -1.2
        if language == "de":  # German nouns have capitals.
            scores[language] += 0.6 if capitalised else -0.3
        if " ".join(tokens) in _DECK_WORDS.get(language, ()) and (capitalised or language != "de"):
            scores[language] += 1
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:3]
    return [language for language in ranked if scores[language] >= scores[ranked[0]] - 1.1]
