"""The family filter: which names and guesses stay off other people's screens.

A text is respelled in each way that could undo a disguise, and every spelling is searched with a
pattern made from `rude_words.toml`.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from importlib.resources import files

import regex

from tiletable.text import skeleton

# Two tables, because 1 can stand for i or for l.
_LEETSPEAK = (
    str.maketrans("0134578@$!+€|(", "oieastbasiteic"),
    str.maketrans("01345689@$!+€|v", "oleasgbgasitelu"),
)
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢıøł", "abcdefghijklmnoprstuvwyziol")
# Every accent but the tilde of ñ: coño is rude and cono is a cone.
_ACCENT = regex.compile(r"(?<!n)\p{M}|[^\P{M}\u0303]")
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{So}]")
_CAMEL_CASE_BOUNDARY = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu})")
_POSSESSIVE = regex.compile(r"(?<=\p{L}{2})['’]s\b")
# Signs around a word that stand for no letter, such as the "(" and "99!)" of "(sh1t99!)".
_OUTER_SIGNS = regex.compile(r"(?<!\S)\(|(?:\d{2,4}|[1-4])?[!?.)]*+(?!\S)")
_NUMBER = regex.compile(r"\W?\d{2,}\W?")
_SEPARATOR = regex.compile(r"[^\p{L}\p{M}*]+")
_LONG_REPEAT = regex.compile(r"(.)\1{3,}")
_STEM_ENDING = "(?:s|z|es|y|ie|ies|ed|er|ers|ing|in)?"
_MATCHES_NOTHING = "(?!)"


class ProfanityFilter:
    """Finds rude words however they are spaced, stretched or spelled with digits."""

    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        source = files(__package__).joinpath("rude_words.toml").read_text("utf-8")
        lists = {name: words.split() for name, words in tomllib.loads(source).items()}

        innocent = _any_of(re.escape(phrase).replace(r"\-", "[- ]") for phrase in lists["innocent"])
        self._innocent = re.compile(rf"\b{innocent}\b", re.IGNORECASE)

        anywhere = _any_of(_disguised(word, gap="") for word in lists["anywhere"])
        whole = _whole_words(lists, stems=lists["stems"] + lists["anywhere"], words=lists["words"])
        self._built_in = re.compile(f"{anywhere}|{whole}")

        self._extra_substrings = []
        extra_stems = []
        for word in filter(None, map(_normalise, extra_words)):
            if _UNSPACED_SCRIPT.search(word) or not _letters(word):  # It has no word boundaries.
                self._extra_substrings.append(word)
            else:
                extra_stems.append(word.translate(_LEETSPEAK[0]))
        self._extra = re.compile(_whole_words(lists, extra_stems, [])) if extra_stems else None

    def is_rude(self, text: str) -> bool:
        without_innocent = self._innocent.sub(" ok ", unicodedata.normalize("NFC", text))
        if any(map(self._built_in.search, _spellings(without_innocent))):
            return True
        # The operator's words count even inside an innocent phrase.
        if any(word in _normalise(text) for word in self._extra_substrings):
            return True
        return self._extra is not None and any(map(self._extra.search, _spellings(text)))


def _spellings(text: str) -> set[str]:
    """The text as words of letters, with digits and signs taken for gaps or for letters."""
    spellings = set()
    for variant in {text, _CAMEL_CASE_BOUNDARY.sub(" ", text)}:
        plain = _POSSESSIVE.sub("", _normalise(variant))
        trimmed = _OUTER_SIGNS.sub("", plain)
        spellings |= {plain, plain.replace("*", " ")}
        for table in _LEETSPEAK:
            spellings |= {_undo_leetspeak(plain, table), _undo_leetspeak(trimmed, table)}
    spaced = (_SEPARATOR.sub(" ", spelling) for spelling in spellings)
    # Long repeats would make the patterns backtrack.
    return {_LONG_REPEAT.sub(r"\1\1\1", spelling) for spelling in spaced}


def _normalise(text: str) -> str:
    """Lower case, with no accents and no look-alike letters."""
    decomposed = unicodedata.normalize("NFD", skeleton(text).translate(_SMALL_CAPITALS))
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))


def _undo_leetspeak(text: str, table: dict[int, int]) -> str:
    words = (word if _NUMBER.fullmatch(word) else word.translate(table) for word in text.split())
    return " ".join(words)


def _letters(text: str) -> str:
    return _SEPARATOR.sub("", text).replace("*", "")


def _whole_words(lists: dict[str, list[str]], stems: list[str], words: list[str]) -> str:
    """A pattern for a stem with any ending or a word with a plural, alone or in a compound."""
    stem = _any_of(_disguised(_letters(each), gap=" ?") for each in stems)
    word = _any_of(_disguised(_letters(each), gap=" ?") for each in words)
    rude = f"(?:{stem}{_STEM_ENDING}|{word}s?)"
    prefixes = _any_of(lists["before"]) + "{0,2}"
    suffix = f"(?:{_any_of(lists['after'])}s?)?"
    return rf"(?<![\w*]){prefixes}{rude}{suffix}(?![\w*])"


def _disguised(word: str, gap: str) -> str:
    """A pattern for the word with any letter repeated, and any inner one replaced by a star."""
    letters = [f"{re.escape(letter)}+" for letter in word]
    letters[1:-1] = [rf"(?:{letter}|\*)" for letter in letters[1:-1]]
    return gap.join(letters)


def _any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns) or _MATCHES_NOTHING})"
