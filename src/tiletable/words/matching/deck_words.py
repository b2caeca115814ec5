"""What the decks say about a word: its aliases, and a hint at its language."""

from functools import cache

from rapidfuzz.distance import OSA

from tiletable.words.deck import LANGUAGES, Word, deck


@cache
def _entries(language: str) -> dict[str, Word]:
    if language not in LANGUAGES:
        return {}
    return {entry.word.lower(): entry for card in deck(language) for entry in card}


def is_in_deck(word: str, language: str) -> bool:
    return word in _entries(language)


def deck_aliases(word: str, language: str | None) -> list[str]:
    key = word.strip().lower()
    found = (_entries(each).get(key) for each in ((language,) if language else LANGUAGES))
    aliases = [alias for entry in found if entry for alias in entry.aliases]
    if language:
        return aliases
    # The word may come from a list that has goldfish beside fish, or gata beside gato.
    return [alias for alias in aliases if not _resembles(alias.lower(), key)]


def _resembles(one: str, other: str) -> bool:
    return one in other or other in one or OSA.distance(one, other) == 1
