"""Which strings are words of a language, and of which word each is a form."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import product

from tiletable.words.matching.frequency import Frequencies
from tiletable.words.matching.phrase import fold

ACCENTED = {
    "de": "äöüß",
    "es": "áéíóúñü",
    "fr": "éèêâîôûçïœëà",
    "it": "àèéìòù",
    "pt": "áâãéêíóôõúç",
    "pl": "ąćęłńóśźż",
    "sv": "åäö",
    "tr": "çğıöşü",
    "cs": "áčéěířšůýž",
    "nl": "éëï",
    "da": "åæø",
    "fi": "äö",
    "hu": "áéíóöőúüű",
    "ro": "ăâîșț",
    "ru": "ё",
    "el": "άέήίόύώ",
}


@cache
def forms(language: str) -> Mapping[str, str]:
    """Every form that simplemma knows, with its base form."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(language)


@cache
def spell_checked(language: str) -> Frequencies:
    """A spell checker's words, without accents, each with the value 1.

    In English they are cleaner than simplemma's; in Spanish and French they add rare words.
    """
    if language == "en":
        return Frequencies((word, 1) for word in _hunspell_english())
    if language not in ("es", "fr"):
        return Frequencies(())
    from spellchecker import SpellChecker

    return Frequencies((fold(word), 1) for word in SpellChecker(language))


def _hunspell_english() -> Iterator[str]:
    """Every form spelled out, so that the checker itself need not stay in memory."""
    from spylls.hunspell import Dictionary  # type: ignore[import-untyped]

    # By path: a bare "en_US" would prefer a file of that name in the current folder.
    checker = Dictionary.from_files(str(files("spylls.hunspell").joinpath("data/en/en_US")))
    for entry in checker.dic.words:
        if entry.stem.islower():
            prefixes = [rule.add for flag in entry.flags for rule in checker.aff.PFX.get(flag, ())]
            inflected = [
                entry.stem.removesuffix(rule.strip) + rule.add
                for flag in entry.flags - {"M"}  # The possessive.
                for rule in checker.aff.SFX.get(flag, ())
                if rule.cond_regexp.search(entry.stem)
            ]
            yield from map("".join, product(("", *prefixes), (entry.stem, *inflected)))


def base_forms(word: str, language: str) -> set[str]:
    """What the word is a form of. If it is no word as typed, accents may have been left off."""
    return _look_up(word, language) or {
        base for accented in _accented(word, language) for base in _look_up(accented, language)
    }


def _look_up(word: str, language: str) -> set[str]:
    cases = (word, word.capitalize()) if language == "de" else (word,)
    return {base.lower() for case in cases if (base := forms(language).get(case))}


def _accented(word: str, language: str) -> Iterator[str]:
    for letter in ACCENTED.get(language, ""):
        for plain in {fold(letter), *([fold(letter) + "e"] if letter in "äöü" else [])}:
            for index in range(len(word)):
                if word.startswith(plain, index):
                    yield word[:index] + letter + word[index + len(plain) :]
