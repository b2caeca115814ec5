"""From the bytes of a text file to its text."""

import codecs
import re
from contextlib import suppress
from itertools import islice

import regex

from tiletable.refusal import Malformed
from tiletable.words.matching.frequency import everyday

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN = "en de es fr pt sv"
# Likeliest first, each with the languages that are written in it.
_LEGACY = {
    "cp1252": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859-15": "fr",
    "cp1250": "pl cs hu",
    "iso8859-2": "pl cs hu",
    "cp1254": "tr",
    "cp1257": "lt lv",
    "cp1251": "ru uk",
    "koi8-r": "ru",
    "cp866": "ru",
    "cp1253": "el",
    "cp1255": "he",
    "cp1256": "ar",
    "cp932": "ja",
    "euc-jp": "ja",
    "gb18030": "zh",
    "cp950": "zh ja",
    "cp949": "ko",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_CHUNK = regex.compile(r"[^\x00-\x40\x5b-\x60\x7b-\x7f]+")
_TYPOGRAPHY = regex.compile(r"^[•·–—“„‘«\xa0]+|[”“’»…\xa0]+$|’(?=s$)")
_WESTERN_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+")
_SAMPLE = 200


def not_a_list(what: str) -> Malformed:
    return Malformed("words_unreadable", f"{what} Save the word list as txt, csv or xlsx.")


def decode(content: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be guessed."""
    if content.startswith((b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise not_a_list("This is a PDF, an RTF, or an old or locked Office file.")
    marked = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(content) or "utf-8"
    try:
        return content.decode(encoding), None
    except UnicodeDecodeError:
        if encoding != "utf-8" or _CONTROL.search(content.decode("latin-1")):
            raise not_a_list("This file is not text, or it is damaged.") from None
    readings = {}
    for name in _LEGACY:
        with suppress(UnicodeDecodeError):
            readings[name] = content.decode(name)
    best = max(readings, key=lambda name: _sense(readings[name], name))
    return readings[best], best


def check_is_text(text: str) -> None:
    if _CONTROL.search(text):
        raise not_a_list("This is not text: it holds control characters.")


def _unmarked_utf16(content: bytes) -> str | None:
    """UTF-16 shows by a NUL beside each of its separators and ASCII letters."""
    if b"\0" not in content or len(content) % 2:
        return None
    for name in ("utf-16-le", "utf-16-be"):
        text = content.decode(name, "replace")
        separators = sum(map(text.count, "\n\r,;\t"))
        if text.isascii() or (separators and separators * 2 > sum(map(content.count, b"\n\r"))):
            return name
    return None


def _sense(text: str, encoding: str) -> float:
    """The share of the non-ASCII words that are real in a language of this encoding.

    A list is too short for the letter statistics that detectors of encodings rely on.
    """
    foreign = (found[0] for found in _CHUNK.finditer(text) if not found[0].isascii())
    words = [_TYPOGRAPHY.sub("", chunk) for chunk in islice(foreign, _SAMPLE)]
    languages = _LEGACY[encoding]
    lists = [everyday(language) for language in languages.split()]
    score = 0.0
    for word in words:
        common = any(known[word.casefold()] for known in lists)
        if word.isascii() or (common and not regex.search(r"\p{Ll}\p{Lu}", word)):
            score += 1
        elif languages == _WESTERN and _WESTERN_WORD.fullmatch(word):
            score += 0.5 * (sum(map(str.isascii, word)) * 2 >= len(word))
    return score / max(len(words), 1)
