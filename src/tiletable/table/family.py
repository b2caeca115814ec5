"""The family filter: which names and guesses stay off other people's screens."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from importlib import resources

import regex

from tiletable.text import appearance

_LEET = (
    str.maketrans("0134578@$!+€|(", "oieastbasiteic"),
    str.maketrans("01345689@$!+€|v", "oleasgbgasitelu"),
)
_ENDING = "(?:s|z|es|y|ed|er|ers|ing|in)?"
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{So}]")
_ACCENTS = regex.compile(r"(?<!n)\p{M}|[^\P{M}\u0303]")
_POSSESSIVE = regex.compile(r"(?<=\p{L}{2})['’]s\b")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu})")
_GAP = regex.compile(r"[^\p{L}\p{M}*]+")
_LONG_RUN = regex.compile(r"(.)\1{3,}")
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢıøł", "abcdefghijklmnoprstuvwyziol")


class FamilyFilter:
    """Finds rude words however they are spaced, stretched or spelled with digits."""

    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        self._extra = [word for word in map(_plain, extra_words) if word]
        # Every view of a table asks about the same few texts.
        self._judge = lru_cache(maxsize=4096)(self._judge_afresh)

    def is_rude(self, text: str) -> bool:
        return self._judge(text)

    def _judge_afresh(self, text: str) -> bool:
        plain = _plain(text)
        if any(word in plain for word in self._extra_anywhere):
            return True
        innocent, rude = _built_in()
        for reading in _readings(innocent.sub(" ok ", plain)) | _humps(text, innocent):
            if rude.search(reading):
                return True
        # The operator's words outrank the list of innocent ones.
        extra = self._extra_pattern
        return extra is not None and any(map(extra.search, _readings(plain) | _humps(text, None)))

    @cached_property
    def _extra_anywhere(self) -> list[str]:
        """Added words that have no edges to find, or that reading them as letters would spoil."""
        return [word for word in self._extra if _UNSPACED_SCRIPT.search(word) or not _letters(word)]

    @cached_property
    def _extra_pattern(self) -> re.Pattern[str] | None:
        words = [word for word in self._extra if word not in self._extra_anywhere]
        return re.compile(_as_words(word.translate(_LEET[0]) for word in words)) if words else None


def _plain(text: str) -> str:
    """Lower case with no accents. The tilde stays: coño is rude and cono is a cone."""
    decomposed = unicodedata.normalize("NFD", appearance(text).translate(_SMALL_CAPITALS))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def _letters(text: str) -> str:
    return _GAP.sub("", text).replace("*", "")


def _readings(plain: str) -> set[str]:
    """The text as words of letters, with digits and signs taken for gaps or for letters."""
    plain = _POSSESSIVE.sub("", plain)
    spellings = {plain, plain.replace("*", " ")}
    for leet in _LEET:
        # A number on its own is a number, and "sh1t99!" ends in a number and a cheer.
        for text in (plain, re.sub(r"(?:(?<!\d)\d{2,4}|(?<!!)!+)(?!\S)", "", plain)):
            parts = (
                part if re.fullmatch(r"\W?\d{2,}\W?", part) else part.translate(leet)
                for part in text.split()
            )
            spellings.add(" ".join(parts))
    return {_LONG_RUN.sub(r"\1\1\1", _GAP.sub(" ", spelling)) for spelling in spellings}


def _humps(text: str, innocent: re.Pattern[str] | None) -> set[str]:
    """The readings of `BigRudeName` as three words."""
    split = _plain(_CAMEL_HUMP.sub(" ", text))
    return _readings(innocent.sub(" ok ", split) if innocent else split)


@cache
def _lists() -> dict[str, list[str]]:
    source = resources.files(__package__).joinpath("rude_words.toml").read_text("utf-8")
    return {name: words.split() for name, words in tomllib.loads(source).items()}


@cache
def _built_in() -> tuple[re.Pattern[str], re.Pattern[str]]:
    lists = _lists()
    innocent = "|".join(phrase.replace("-", "[- ]") for phrase in lists["innocent"])
    anywhere = "|".join(_stretched(word, gap="") for word in lists["anywhere"])
    rude = _as_words(lists["words"] + lists["anywhere"])
    return re.compile(rf"\b(?:{innocent})\b"), re.compile(f"{anywhere}|{rude}")


def _as_words(words: Iterable[str]) -> str:
    """A pattern for any of the words, alone or with what people glue to them."""
    before, after = ("|".join(_lists()[side]) for side in ("before", "after"))
    choice = "|".join(_stretched(_letters(word), gap=" ?") for word in words)
    return rf"(?<![\w*])(?:{before}){{0,2}}(?:{choice}){_ENDING}(?:(?:{after})s?)?(?![\w*])"


def _stretched(word: str, gap: str) -> str:
    """A pattern for the word with any letter repeated, and inner ones perhaps starred out."""
    first, *inner = map(re.escape, word)
    if not inner:
        return f"{first}+"
    last = inner.pop()
    return gap.join([f"{first}+", *(rf"(?:{letter}+|\*)" for letter in inner), f"{last}+"])
