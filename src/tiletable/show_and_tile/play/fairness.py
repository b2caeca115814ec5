"""The wrong guesses that a bot, as the artist, lets pass."""

from collections.abc import Collection

from tiletable.words.deck import LANGUAGES, english

_HEDGES = frozenset(
    [
        "or",
        "and",
        "not",
        "no",
        "oder",
        "und",
        "nicht",
        "kein",
        "keine",
        "o",
        "y",
        "ni",
        "ou",
        "et",
        "pas",
        "non",
    ]
)
_NOUN_FIRST = ("es", "fr")


def is_fair(guess: str, word: str, listed: Collection[str], language: str) -> bool:
    """Whether the guess is the word in another language, or the word described: "a fat cat"."""
    from tiletable.words.matching import guess_key, matches

    others = {guess_key(other) for other in listed if other != word}
    if guess_key(guess) in others or english(guess, language):
        return False
    original = english(word, language)
    if original and any(english(guess, foreign) == original for foreign in LANGUAGES):
        return True
    parts, size = guess.casefold().split(), len(word.split())
    if not size < len(parts) <= size + 2 or any(mark in guess for mark in ",;/&+"):
        return False
    if any(part in _HEDGES or guess_key(part) in others for part in parts):
        return False
    starts = range(len(parts) - size + 1) if language in _NOUN_FIRST else [len(parts) - size]
    nouns = (" ".join(parts[start : start + size]) for start in starts)
    return any(matches(noun, word, language=language) for noun in nouns)
