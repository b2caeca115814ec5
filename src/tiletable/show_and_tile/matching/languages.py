"""Which language a word is in, when nobody says."""

from functools import lru_cache

import regex

from tiletable.show_and_tile.matching.frequency import everyday
from tiletable.show_and_tile.matching.phrase import Tokens

# For each alphabet, its languages and the head start (in Zipf) that each has on the others.
_BY_SCRIPT = {
    "Latin": {"en": 1.0, "de": 0.6, "es": 0.7, "fr": 0.7, "it": 0.3, "pt": 0.2, "nl": 0.1}
    | dict.fromkeys(("pl", "sv", "tr", "cs", "da", "fi", "hu", "ro"), -0.2),
    "Cyrillic": {"ru": 1.0, "uk": 0.2, "bg": -0.2},
    "Greek": {"el": 0.0},
    "Arabic": {"ar": 0.5, "fa": 0.0},
    "Hebrew": {"he": 0.0},
}
LANGUAGES = frozenset(language for script in _BY_SCRIPT.values() for language in script)
_SCRIPT = regex.compile("|".join(rf"(?P<{name}>\p{{{name}}})" for name in _BY_SCRIPT))
_OWN_LETTERS = {"de": "äöüß", "es": "ñáíóú", "fr": "éèêâîôûçœ", "pt": "ãõ", "pl": "łąężźś"}
_RARE = 2.2
_CLOSE = 0.9


def has_alphabet(tokens: Tokens) -> bool:
    """False where one sign is a syllable or a word, so that any change makes another word."""
    return bool(_SCRIPT.search("".join(tokens)))


@lru_cache(maxsize=4096)
def likely_languages(tokens: Tokens, capitalised: bool) -> dict[str, float]:
    """The languages that these words may be in, likeliest first, each with its score."""
    text = "".join(tokens)
    script = _SCRIPT.search(text)
    if not script or not script.lastgroup:
        return {}
    scores = {}
    for language, head_start in _BY_SCRIPT[script.lastgroup].items():
        seen = [everyday(language)[token.casefold()] for token in tokens]
        score = head_start + sum(zipf or _RARE for zipf in seen) / len(seen)
        if language == "de":  # German nouns have capitals.
            score += 0.5 if capitalised else -0.2
        if language == "en" and not text.isascii():
            score -= 1
        scores[language] = score + 0.5 * any(map(text.count, _OWN_LETTERS.get(language, "")))
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:4]
    return {name: scores[name] for name in ranked if scores[name] >= scores[ranked[0]] - _CLOSE}


def language_of_pair(languages: dict[str, float], other: Tokens) -> str:
    """The one of a word's languages in which a second word is most at home too.

    So Hände is the plural of Hand, but plane is not that of plan, as Pläne would be.
    """

    def score(language: str) -> float:
        return languages[language] + min(everyday(language)[t.casefold()] or _RARE for t in other)

    return max(languages, key=score)
