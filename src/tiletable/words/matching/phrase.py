"""Normalises a guess or a word: case, accents, spacing, punctuation and articles do not count."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

_ARTICLES = (
    "a pair of|pair of|a|an|the|some|der|die|das|den|ein|eine|einen|ne|el|la|los|las|un|una|unos|"
    "unas|le|les|une|des|du|de la|l|il|lo|gli|uno|i|o|os|as|um|uma|de|het|een|en|ett|ο|η|το|οι|τα|"
    "[εέ]νας|μ[ιί]α|[εέ]να"
)
_ARTICLE = regex.compile(rf"^\W*(?:(?:de l|l|un)'|(?:{_ARTICLES})\s+)(?=\W*\w)")
_APOSTROPHES = regex.compile(r"[’‘ʼ`´′]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640\u20e3]")
_TOKEN = regex.compile(r"\b[a-z][+#]+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")
_TOKEN_OR_MARK = regex.compile(rf"{_TOKEN.pattern}|[,&]")
_PLURAL = regex.compile(r"(?<=...)(?:ies|y|ie|[sx])$")
_THOUSANDS = regex.compile(r"(?<=\d)[,. ](?=\d{3}\b)")
_AND_SIGN = regex.compile(r"&|(?<=\w\w|\d|\s)\+(?=\s*\w)|(?<=\w)'n'(?=\w)")
_AND_WORD = regex.compile(r"(?<=\w\W+)(?:und|y|et|n)(?='?\s+\W*\w)(?<=[\s']\w+)")
_ELISION = regex.compile(r"\b(c|d|j|l|m|n|s|t|qu)'(?=\w)")
_PAUSE = regex.compile(r"[,;|、\n–—?!]| - |(?<!\bw)/")
_SYMBOL = regex.compile(r"[\p{So}\p{Sm}\p{Sc}]")
_LIST = regex.compile(r"\p{L}[^\p{L}]{0,3}[,;/|、\n][^\p{L}]*\p{L}")
# Marks are accents only in these scripts: か and が, or и and й, are different letters.
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}е])\p{M}+|[\u0300\u0301]")
_KANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN = _KANA | str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

Tokens = tuple[str, ...]


class Phrase(NamedTuple):
    # Lower-case words: first as typed, last without an article and with "and" in English.
    readings: tuple[Tokens, ...]
    is_list: bool
    capitalised: bool

    @property
    def words(self) -> Tokens:
        """The plainest reading."""
        return self.readings[-1] if self.readings else ()


@lru_cache(4096)
def read_phrase(text: str) -> Phrase:
    text = _normalise(text)
    lower = _AND_SIGN.sub(" and ", text.lower())
    spellings = (lower, _AND_WORD.sub("and", lower))
    variants = (each for spelling in spellings for each in (spelling, _ARTICLE.sub("", spelling)))
    bare = dict.fromkeys(each.replace("'", "") for each in variants)
    readings = (tuple(_TOKEN.findall(each) or _SYMBOL.findall(each)) for each in bare)
    return Phrase(tuple(filter(None, readings)), bool(_LIST.search(text)), text[:1].isupper())


@lru_cache(4096)
def split_words(text: str) -> Tokens:
    """The words of a sentence, with "," for each pause and "&" for each sign that means and."""
    spaced = _ELISION.sub(r"\1 ", _AND_SIGN.sub(" & ", _normalise(text).lower()))
    marked = _PAUSE.sub(",", spaced).replace("'", "")
    return tuple(_TOKEN_OR_MARK.findall(marked))


@lru_cache(4096)
def name_key(tokens: Tokens) -> str:
    """A key that a name shares with its regular plurals, however it is spaced."""
    return "".join(_PLURAL.sub("", fold(token)) for token in tokens)


@lru_cache(4096)
def text_key(text: str) -> str:
    """The `name_key` of a text without its article."""
    return name_key(read_phrase(text).words)


def without_article(text: str) -> str:
    return _ARTICLE.sub("", _normalise(text).lower())


def _normalise(text: str) -> str:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", _INVISIBLE.sub("", text)))
    return _THOUSANDS.sub("", text).strip()


@lru_cache(4096)
def fold(word: str) -> str:
    """The word without case and accents."""
    if word.isascii():
        return word.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


@lru_cache(4096)
def unaccented(word: str) -> frozenset[str]:
    """The ways to type the word on a keyboard without accents: Löwe as lowe and loewe."""
    return frozenset((fold(word), fold(word.translate(_SPELLED_OUT))))
