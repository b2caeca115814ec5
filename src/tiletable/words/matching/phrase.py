"""A guess or a word, with all that does not count taken off."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

_ARTICLES = {
    "en": "a pair of|pair of|a|an|the|some",
    "de": "der|die|das|den|ein|eine|einen|ne",
    "es": "el|la|los|las|un|una|unos|unas",
    "fr": "le|la|les|un|une|des|du|de la|l",
    "it": "il|lo|gli|uno|i",
    "pt": "o|os|as|um|uma",
    "nl": "de|het|een",
    "sv": "en|ett",
    "el": "ο|η|το|οι|τα|[εέ]νας|μ[ιί]α|[εέ]να",
}
_ARTICLE = regex.compile(rf"^\W*(?:(?:de l|l|un)'|(?:{'|'.join(_ARTICLES.values())})\s+)(?=\W*\w)")
_APOSTROPHES = regex.compile(r"[’‘ʼ`´′]")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]")
_TOKEN = regex.compile(r"\b[a-z][+#]+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
_SYMBOL = regex.compile(r"[\p{So}\p{Sm}\p{Sc}]")
_LISTING = regex.compile(r"\p{L}[^\p{L}]{0,3}[,;/|、\n][^\p{L}]*\p{L}")
# Marks are accents only in these scripts: か and が, or и and й, are different letters.
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}е])\p{M}+|[\u0300\u0301]")
_KANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN = _KANA | str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

Tokens = tuple[str, ...]


class Phrase(NamedTuple):
    """`readings` are its lower-case words with, and then without, a leading article."""

    readings: tuple[Tokens, ...]
    is_list: bool
    capitalised: bool


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", _UNSEEN.sub("", text))).strip()
    lower = text.lower().replace("&", " and ")
    readings = dict.fromkeys(map(_tokens, (lower, _ARTICLE.sub("", lower))))
    return Phrase(tuple(filter(None, readings)), bool(_LISTING.search(text)), text[:1].isupper())


def _tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(text.replace("'", "")) or _SYMBOL.findall(text))


def fold(word: str) -> str:
    """The word without case and accents."""
    if word.isascii():
        return word.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def spellings(word: str) -> set[str]:
    """The ways to type the word on a keyboard without accents: Löwe as lowe and loewe."""
    return {fold(word), fold(word.translate(_SPELLED_OUT))}
