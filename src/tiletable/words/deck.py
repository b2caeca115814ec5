"""The deck of word cards, in each of its languages."""

from functools import cache
from importlib.resources import files

from msgspec import Struct

from tiletable.refusal import Malformed

LANGUAGES = ("en", "de", "es", "fr")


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
    text = files(__package__).joinpath(f"decks/{language}.txt").read_text(encoding="utf-8")
    lines = (line for line in text.splitlines() if line.strip() and not line.startswith("#"))
    return tuple(tuple(map(_read_word, line.split(","))) for line in lines)


def deck_words(language: str = "en") -> list[Word]:
    return [word for card in deck(language) for word in card]


def english(word: str, language: str) -> str | None:
    """The English deck word for a word or alias of this language's deck, whatever its case."""
    return _english_words(language).get(" ".join(word.casefold().split()))


def _read_word(entry: str) -> Word:
    word, *aliases = (name.strip() for name in entry.replace("*", "").split("/"))
    return Word(word, "*" in entry, tuple(aliases))


@cache
def _english_words(language: str) -> dict[str, str]:
    pairs = list(zip(deck_words(language), deck_words(), strict=True))
    by_alias = {name.casefold(): original.word for word, original in pairs for name in word.aliases}
    return by_alias | {word.word.casefold(): original.word for word, original in pairs}
