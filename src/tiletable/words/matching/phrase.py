"""Normalises a guess or a word: case, accents, spacing, punctuation and articles do not count."""

import unicodedata
from typing import NamedTuple

import regex

_ARTICLES = (
    "a pair of|pair of|a|an|the|some|der|die|das|den|ein|eine|einen|ne|el|la|los|las|un|una|unos|"
    "unas|le|les|une|des|du|de la|l|il|lo|gli|uno|i|o|os|as|um|uma|de|het|een|en|ett|ο|η|το|οι|τα|"
    "[εέ]νας|μ[ιί]α|[εέ]να"
)
_ARTICLE = regex.compile(rf"^\W*(?:(?:de l|l|un)'|(?:{_ARTICLES})\s+)(?=\W*\w)")
_APOSTROPHES = regex.compile(r"[’‘ʼ`´′]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]")
_TOKEN = regex.compile(r"\b[a-z][+#]+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
_SYMBOL = regex.compile(r"[\p{So}\p{Sm}\p{Sc}]")
_LIST = regex.compile(r"\p{L}[^\p{L}]{0,3}[,;/|、\n][^\p{L}]*\p{L}")
# Marks are accents only in these scripts: か and が, or и and й, are different letters.
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}е])\p{M}+|[\u0300\u0301]")
_KANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN = _KANA | str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

Tokens = tuple[str, ...]


class Phrase(NamedTuple):
    readings: tuple[Tokens, ...]  # Lower-case words, with and then without a leading article.
    is_list: bool
    capitalised: bool


def read_phrase(text: str) -> Phrase:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", _INVISIBLE.sub("", text))).strip()
    lower = text.lower().replace("&", " and ")
    variants = dict.fromkeys(each.replace("'", "") for each in (lower, _ARTICLE.sub("", lower)))
    readings = (tuple(_TOKEN.findall(each) or _SYMBOL.findall(each)) for each in variants)
    return Phrase(tuple(filter(None, readings)), bool(_LIST.search(text)), text[:1].isupper())


def fold(word: str) -> str:
    """The word without case and accents."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def unaccented(word: str) -> set[str]:
    """The ways to type the word on a keyboard without accents: Löwe as lowe and loewe."""
    return {fold(word), fold(word.translate(_SPELLED_OUT))}
