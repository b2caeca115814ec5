"""Which sketch a word stands for, in whatever way or language a list spells it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tiletable.tangram.guessing.sketches import subjects
from tiletable.words.deck import LANGUAGES, deck, english

_ARTICLE = re.compile(r"^(?:an?|the|der|die|das|el|la|le|les|los|las) ")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
# In log odds: how much less a sketch says for another name of its subject, or for a phrase.
_OTHER_NAME = 0.7
_PHRASE = 1.5


class Meaning(NamedTuple):
    subject: int
    doubt: float


@lru_cache(20_000)
def meaning(word: str, language: str) -> Meaning | None:
    name = _ARTICLE.sub("", " ".join(word.casefold().split()))
    if whole := _look_up(name, language):
        return whole
    # The noun of "sitting dog" comes last, and that of "man with a hat" before the preposition.
    parts = re.split(r" (?:with|in|on|of|and) ", name)[0].split()
    for part in reversed(parts):
        if found := _look_up(part, language):
            return Meaning(found.subject, found.doubt + _PHRASE)
    return None


def in_english(word: str, language: str) -> str:
    """The English for a word of this language's deck. Any other word stays as it is."""
    return word if language == "en" else english(word, language) or word


def _look_up(name: str, language: str) -> Meaning | None:
    for tongue in (language, *LANGUAGES):
        for form in _singulars(name):
            if found := _names(tongue).get(form):
                return found
    return None


def _singulars(name: str) -> Iterator[str]:
    yield name
    for plural, singular in _PLURALS:
        if name.endswith(plural):
            yield name.removesuffix(plural) + singular


@cache
def _names(language: str) -> dict[str, Meaning]:
    numbers = {subject.word: number for number, subject in enumerate(subjects())}
    named = [
        (numbers[original.word], word.word, word.aliases)
        for cards in zip(deck(language), deck("en"), strict=True)
        for word, original in zip(*cards, strict=True)
        if original.word in numbers
    ]
    if language == "en":
        named += [(numbers[each.word], each.word, each.others) for each in subjects()]
    others = {name.casefold(): Meaning(n, _OTHER_NAME) for n, _, names in named for name in names}
    return others | {name.casefold(): Meaning(n, 0) for n, name, _ in named}
