"""Whether a guess names a word."""

import unicodedata
from collections.abc import Iterable

__all__ = ["guess_key", "matches", "warm_up"]


def guess_key(text: str) -> str:
    words = unicodedata.normalize("NFKD", text).casefold().split()
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        del words[0]
    return "".join(filter(str.isalnum, "".join(words)))


def matches(
    guess: str, word: str, *, aliases: Iterable[str] = (), language: str | None = None
) -> bool:
    key = guess_key(guess)
    return bool(key) and any(key == guess_key(name) for name in (word, *aliases))


def warm_up(language: str | None = None) -> None:
    """Load the dictionaries that a near miss in this language needs."""
