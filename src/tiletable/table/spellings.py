"""The ways to respell a text that could undo a disguise, for the family filter."""

import unicodedata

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
_CAMEL_CASE_BOUNDARY = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu})")
_POSSESSIVE = regex.compile(r"(?<=\p{L}{2})['’]s\b")
# Signs around a word that stand for no letter, such as the "(" and "99!)" of "(sh1t99!)".
_OUTER_SIGNS = regex.compile(r"(?<!\S)\(|(?:\d{2,4}|[1-4])?[!?.)]*+(?!\S)")
_NUMBER = regex.compile(r"\W?\d{2,}\W?")
_SEPARATOR = regex.compile(r"[^\p{L}\p{M}*]+")
_LONG_REPEAT = regex.compile(r"(.)\1{3,}")
_SPACE_OR_SKIN_TONE = regex.compile(r"[\s\p{Emoji_Modifier}]")


def spellings(text: str) -> set[str]:
    """The text as words of letters, with digits and signs taken for gaps or for letters."""
    found = {skeleton(text)}  # With its accents: Möse is rude and Mose is a name.
    for variant in {text, _CAMEL_CASE_BOUNDARY.sub(" ", text)}:
        plain = _POSSESSIVE.sub("", normalise(variant))
        trimmed = _OUTER_SIGNS.sub("", plain)
        found |= {plain, plain.replace("*", " ")}
        for table in _LEETSPEAK:
            found |= {_undo_leetspeak(plain, table), _undo_leetspeak(trimmed, table)}
    return {as_words(spelling) for spelling in found}


def normalise(text: str) -> str:
    """Lower case, with no accents and no look-alike letters."""
    decomposed = unicodedata.normalize("NFD", skeleton(text).translate(_SMALL_CAPITALS))
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))


def as_words(text: str) -> str:
    """Only letters and stars, single-spaced. Long repeats are cut, as they slow the search."""
    return _LONG_REPEAT.sub(r"\1\1\1", _SEPARATOR.sub(" ", text)).strip()


def as_listed(word: str) -> str:
    """A normalised word that someone has added, as it would stand in a list."""
    return as_words(word.translate(_LEETSPEAK[0]).replace("*", ""))


def as_signs(text: str) -> str:
    """The text for finding emoji and symbols in."""
    return _LONG_REPEAT.sub(r"\1\1\1", _SPACE_OR_SKIN_TONE.sub("", normalise(text)))


def _undo_leetspeak(text: str, table: dict[int, int]) -> str:
    words = (word if _NUMBER.fullmatch(word) else word.translate(table) for word in text.split())
    return " ".join(words)
