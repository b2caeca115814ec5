"""Singular and plural, but no other inflection: not gato and gata, nor кошка and кошку."""

import re

from tiletable.words.matching import english
from tiletable.words.matching.dictionary import base_forms
from tiletable.words.matching.frequency import everyday
from tiletable.words.matching.phrase import fold

# Where a plural follows from the singular's spelling: patterns for "singular plural".
_BY_RULE = {
    "fr": r"(.+[^sxz]) \1s|(.+[aeo]u) \2x|(.+a)i?l \3ux|oeil yeux|ciel cieux|monsieur messieurs",
    "es": r"(.+[^s]) \1s|(.+[^aeo]) \2es|(.+)z \3ces",
    "pt": r"(.+[^s]) \1s|(.+[rsz]) \2es|(.*)ao \3[oa]es|(.+?)i?l \4e?is|(.+)m \5ns",
    "nl": r"(.{3,}) \1(?:s|en|eren)|(.+[aeiou])(.) \2\3\3en|(.*)([aeou])\5(.) \4\5\6en",
    "tr": r"(.+) \1l[ae]r",
    "de": r"(.{2,}e) \1n|(.{2,}[aiouy]|[^aeiou]{2,3}) \2s|(.{3,})u[sm] \3e?en",
}
# Elsewhere the dictionary must know it as a form of the singular, and it must end like a plural.
_BY_ENDING = {
    "de": "e|n|er|[^e]s|a|el",
    "it": "i|e|a",
    "nl": "en",
    "pl": "y|i|e|a",
    "cs": "y|i|e|a",
    "sv": "r|n|ss",
    "da": "e|r",
    "fi": "t",
    "hu": "k",
    "ro": "i|e",
    "ru": "ы|и|а|я",
    "uk": "и|і|ї|а|я",
    "bg": "и|е|а|я",
    "el": "εσ|οι|α|η|εισ",
}
# Words that end like the plural of another word.
_SINGULARS = {
    "fr": """cours fois mois pois sous vers maïs souris tapis puits dans sans mais bois ours pas tas
        repas temps corps fonds paris avis radis anis mars frais poids relais palais faux""",
    "es": "pais país mes dos tos tres seis lunes adios adiós compas compás",
    "de": "kuchen wagen rasen regen boden magen laden ofen rahmen rochen reifen kragen eis reis",
}
_FAR = (
    {"oeil", "yeux"},
    {"person", "people"},
    {"persons", "people"},
    {"ox", "oxen"},
    {"человек", "люди"},
    {"ребенок", "дети"},
)
_THINGS = english.PLURAL_THINGS | {"lunettes", "ciseaux", "jumelles", "echecs", "esposas"}


def differ_in_number(guess: str, word: str, language: str) -> bool:
    """Whether one is the plural of the other, and they name the same thing."""
    if _is_plural(guess, word, language):
        return True
    return fold(word) not in _THINGS and _is_plural(word, guess, language)


def is_far_plural(one: str, other: str) -> bool:
    """Whether these are a singular and a plural that hardly look alike."""
    return {one, other} in _FAR


def _is_plural(plural: str, singular: str, language: str) -> bool:
    many, one = fold(plural), fold(singular)
    if language == "en":
        return english.is_plural(many, one) or english.is_plural(
            english.american(many), english.american(one)
        )
    if plural in _SINGULARS.get(language, "").split():
        return False
    if language in _BY_RULE and re.fullmatch(_BY_RULE[language], f"{one} {many}"):
        return True
    if language not in _BY_ENDING or not re.search(f"(?:{_BY_ENDING[language]})$", many):
        return False
    if language == "de":
        bases, known = base_forms(plural, "de"), everyday("de")
        if plural == singular + "en" and bases == {singular + "e"}:
            return not known[singular.casefold() + "e"]  # Bären is listed under the rare Bäre.
        if plural == singular + "e" and base_forms(plural + "n", "de") == {plural}:
            return False  # Schranke has a plural of its own, and is only an old dative of Schrank.
    if language == "it" and one.endswith("o") and not many.endswith("i"):
        return one in ("uovo", "dito", "braccio", "osso")  # Otherwise this is the feminine.
    return one in map(fold, base_forms(plural, language))
