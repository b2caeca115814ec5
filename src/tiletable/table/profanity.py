"""The family filter: which names and guesses stay off other people's screens."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources

import regex

from tiletable.text import appearance

_LEET = (
    str.maketrans("0134578@$!+€|(", "oieastbasiteic"),
    str.maketrans("01345689@$!+€|v", "oleasgbgasitelu"),
)
_ENDING = "(?:s|z|es|y|ie|ies|ed|er|ers|ing|in)?"
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{So}]")
_ACCENTS = regex.compile(r"(?<!n)\p{M}|[^\P{M}\u0303]")
_POSSESSIVE = regex.compile(r"(?<=\p{L}{2})['’]s\b")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu})")
_GAP = regex.compile(r"[^\p{L}\p{M}*]+")
_NUMBER = regex.compile(r"\W?\d{2,}\W?")
# "(sh1t99!)" is in brackets, and ends in a number and a cheer.
_TRIMMINGS = regex.compile(r"(?<!\S)\(|(?:\d{2,4}|[1-4])?[!?.)]*+(?!\S)")
_LONG_RUN = regex.compile(r"(.)\1{3,}")
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢıøł", "abcdefghijklmnoprstuvwyziol")


class ProfanityFilter:
    """Finds rude words however they are spaced, stretched or spelled with digits."""

    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        added = [word for word in map(_plain, extra_words) if word]
        # Some words have no edges to find, or no letters.
        self._signs = [word for word in added if _UNSPACED.search(word) or not _letters(word)]
        stems = [word.translate(_LEET[0]) for word in added if word not in self._signs]
        self._extra = re.compile(_as_words(stems, ())) if stems else None
        # Every view of a table asks about the same few texts.
        self._judge = lru_cache(maxsize=4096)(self._judge_afresh)

    def is_rude(self, text: str) -> bool:
        return self._judge(text)

    def _judge_afresh(self, text: str) -> bool:
        innocent, rude = _built_in()
        if any(
            map(rude.search, _readings(innocent.sub(" ok ", unicodedata.normalize("NFC", text))))
        ):
            return True
        # The operator's words outrank the list of innocent ones.
        if any(word in _plain(text) for word in self._signs):
            return True
        return self._extra is not None and any(map(self._extra.search, _readings(text)))


def _plain(text: str) -> str:
    """Lower case with no accents. The tilde stays: coño is rude and cono is a cone."""
    decomposed = unicodedata.normalize("NFD", appearance(text).translate(_SMALL_CAPITALS))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def _letters(text: str) -> str:
    return _GAP.sub("", text).replace("*", "")


def _readings(text: str) -> set[str]:
    """The text as words of letters, with digits and signs taken for gaps or for letters."""
    spellings = set()
    for written in {text, _CAMEL_HUMP.sub(" ", text)}:
        plain = _POSSESSIVE.sub("", _plain(written))
        spellings |= {plain, plain.replace("*", " ")}
        for words in (plain.split(), _TRIMMINGS.sub("", plain).split()):
            for leet in _LEET:
                spellings.add(
                    " ".join(w if _NUMBER.fullmatch(w) else w.translate(leet) for w in words)
                )
    return {_LONG_RUN.sub(r"\1\1\1", _GAP.sub(" ", spelling)) for spelling in spellings}


@cache
def _lists() -> dict[str, list[str]]:
    source = resources.files(__package__).joinpath("rude_words.toml").read_text("utf-8")
    return {name: words.split() for name, words in tomllib.loads(source).items()}


@cache
def _built_in() -> tuple[re.Pattern[str], re.Pattern[str]]:
    lists = _lists()
    innocent = "|".join(re.escape(phrase).replace(r"\-", "[- ]") for phrase in lists["innocent"])
    anywhere = "|".join(_stretched(word, gap="") for word in lists["anywhere"])
    rude = _as_words(lists["stems"] + lists["anywhere"], lists["words"])
    return re.compile(rf"\b(?:{innocent})\b", re.IGNORECASE), re.compile(f"{anywhere}|{rude}")


def _as_words(stems: Iterable[str], words: Iterable[str]) -> str:
    """A pattern for any of these, alone or with what people glue to them."""
    before, after = ("|".join(_lists()[side]) for side in ("before", "after"))
    stem, word = (
        "|".join(_stretched(_letters(each), gap=" ?") for each in group) or "(?!)"
        for group in (stems, words)
    )
    rude = f"(?:{stem}){_ENDING}|(?:{word})s?"
    return rf"(?<![\w*])(?:{before}){{0,2}}(?:{rude})(?:(?:{after})s?)?(?![\w*])"


def _stretched(word: str, gap: str) -> str:
    """A pattern for the word with any letter repeated, and inner ones perhaps starred out."""
    first, *inner = map(re.escape, word)
    if not inner:
        return f"{first}+"
    last = inner.pop()
    return gap.join([f"{first}+", *(rf"(?:{letter}+|\*)" for letter in inner), f"{last}+"])
