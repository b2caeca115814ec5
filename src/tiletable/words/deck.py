"""The deck of word cards and the packs of further words, in each of their languages."""

from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from msgspec import Struct

from tiletable.refusal import Malformed

LANGUAGES = ("en", "de", "es", "fr")
Pack = Literal[
    "first-words",
    "sports-and-jobs",
    "fairy-tales",
    "winter-holidays",
    "sea-and-space",
    "around-the-world",
]
PACKS: tuple[Pack, ...] = get_args(Pack)
# So that a lobby can size the hands without reading a file.
PACK_SIZE = 60


class Word(Struct, frozen=True):
    """A word to picture. A starred one is harder; an alias is another name for the same thing."""

    word: str
    star: bool = False
    aliases: tuple[str, ...] = ()


Card = tuple[Word, ...]


@cache
def deck(language: str = "en") -> tuple[Card, ...]:
    """The 105 cards of three words, the third starred. Every language has the same order."""
    if language not in LANGUAGES:
        raise Malformed(
            "unknown_language",
            f"There is no deck in {language!r:.40}. Choose one of {', '.join(LANGUAGES)}.",
        )
    lines = _lines(f"decks/{language}.txt")
    return tuple(tuple(map(_read_word, line.split(","))) for line in lines)


@cache
def pack_words(pack: Pack, language: str) -> tuple[Word, ...]:
    return tuple(map(_read_word, _lines(f"packs/{language}/{pack}.txt")))


def deck_words(language: str = "en") -> list[Word]:
    return [word for card in deck(language) for word in card]


@cache
def easy_words(language: str = "en") -> frozenset[str]:
    """The deck words to begin with."""
    easy = {word.strip() for line in _lines("decks/easy.txt") for word in line.split(",")}
    pairs = zip(deck_words(language), deck_words(), strict=True)
    return frozenset(word.word for word, original in pairs if original.word in easy)


def english(word: str, language: str) -> str | None:
    """The English deck word for a word or alias of this language's deck, whatever its case."""
    return _english_words(language).get(" ".join(word.casefold().split()))


def _lines(path: str) -> list[str]:
    text = files(__package__).joinpath(path).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def _read_word(entry: str) -> Word:
    word, *aliases = (name.strip() for name in entry.replace("*", "").split("/"))
    return Word(word, "*" in entry, tuple(aliases))


@cache
def _english_words(language: str) -> dict[str, str]:
    pairs = list(zip(deck_words(language), deck_words(), strict=True))
    by_alias = {name.casefold(): original.word for word, original in pairs for name in word.aliases}
    return by_alias | {word.word.casefold(): original.word for word, original in pairs}
