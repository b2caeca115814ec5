"""The names of numbers, from Unicode's rules for spelling them out."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from tiletable.words.matching.phrase import Tokens, fold, unaccented

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_NUMBER = re.compile(r"([0-9]{1,10})(st|nd|rd|th|er|ere|e|eme)?")
_OPTIONAL_ONE = re.compile(r"^(one |eine? ?|un )(?=hund|thou|taus|mill)")
_AND = ("and", "und", "y", "et")
_MOST_NUMBERS = 2  # Each multiplies the ways to spell a phrase.


def is_same_number(typed: Tokens, meant: Tokens, languages: Iterable[str]) -> bool:
    """Whether they are equal once their numbers are spelled out: 3 pigs, three pigs."""
    if not any(map(_NUMBER.fullmatch, typed + meant)):
        return False
    return any(_spellings(typed, each) & _spellings(meant, each) for each in languages)


@cache
def number_words(language: str) -> frozenset[str]:
    """The folded words of which the names of numbers are made."""
    numbers = map(str, (*range(101), 1000, 1_000_000))
    names = (name for number in numbers for name in _names(number, language))
    return frozenset(word for name in names for word in re.findall(r"\w+", fold(name))) - {*_AND}


@lru_cache(1024)
def _spellings(tokens: Tokens, language: str) -> set[str]:
    if sum(bool(_NUMBER.fullmatch(token)) for token in tokens) > _MOST_NUMBERS:
        return set()
    phrases = map(" ".join, product(*(_names(token, language) for token in tokens)))
    words = (re.findall(r"\w+", phrase) for phrase in phrases)
    joined = ("".join(word for word in each if word not in _AND) for each in words)
    return {spelling for each in joined for spelling in unaccented(each)}


def _names(token: str, language: str) -> set[str]:
    from unicode_rbnf import FormatPurpose

    found = _NUMBER.fullmatch(token)
    if not found:
        return {token}
    purposes = [FormatPurpose.ORDINAL] if found[2] else [FormatPurpose.CARDINAL, FormatPurpose.YEAR]
    results = (_engine(language).format_number(int(found[1]), each) for each in purposes)
    names = {name.lower() for result in results for name in result.text_by_ruleset.values()}
    return names | {_OPTIONAL_ONE.sub("", name) for name in names}


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)
