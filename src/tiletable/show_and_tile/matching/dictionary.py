"""Which strings are words of a language, and of which word each is a form."""

from collections.abc import Iterator, Mapping
from functools import cache

from tiletable.show_and_tile.matching.frequency import Frequencies
from tiletable.show_and_tile.matching.phrase import fold

_ACCENTED = {
    "de": "äöüß",
    "es": "áéíóúñ",
    "fr": "éèêâîôûçïœ",
    "it": "àèéìòù",
    "pt": "áâãéêíóôõúç",
    "pl": "ąćęłńóśźż",
    "sv": "åäö",
    "tr": "çğıöşü",
    "cs": "áčéěířšůýž",
    "ru": "ё",
    "el": "άέήίόύώ",
}
_SECOND_OPINION = ("en", "es", "fr")


@cache
def forms(language: str) -> Mapping[str, str]:
    """Every form that simplemma knows, with its base form."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(language)


@cache
def spell_checked(language: str) -> Frequencies:
    """The words of pyspellchecker, without accents; each has the value 1."""
    if language not in _SECOND_OPINION:
        return Frequencies(())
    from spellchecker import SpellChecker

    return Frequencies((fold(word), 1) for word in SpellChecker(language))


def base_forms(word: str, language: str) -> set[str]:
    """What the word is a form of. If it is no word as typed, accents may have been left off."""
    return _look_up(word, language) or {
        base for accented in _accented(word, language) for base in _look_up(accented, language)
    }


def _look_up(word: str, language: str) -> set[str]:
    cases = (word, word.capitalize()) if language == "de" else (word,)
    return {base.lower() for case in cases if (base := forms(language).get(case))}


def _accented(word: str, language: str) -> Iterator[str]:
    for letter in _ACCENTED.get(language, ""):
        for plain in {fold(letter), *([fold(letter) + "e"] if letter in "äöü" else [])}:
            for index in range(len(word)):
                if word.startswith(plain, index):
                    yield word[:index] + letter + word[index + len(plain) :]
