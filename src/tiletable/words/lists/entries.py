"""What a list is read into: words with their stars and aliases, and notes on the rest."""

import json
from importlib.resources import files
from typing import Literal, NamedTuple

import regex

from tiletable.refusal import Malformed
from tiletable.text import is_blank, sanitize
from tiletable.words.deck import Word

MAX_WORD_LENGTH = 60
MAX_ALIASES = 20

# A bullet or a number in front of an item.
MARKER = regex.compile(
    r"""(?:
        [-–—+>*]\s+ | [-–—](?=\p{L}) | [•◦▪▫‣⁃·●○■□➢➤►→✓✔☐☑\uf0a7\uf0b7]\s* | \[[ xX]?\]\s*
        | \#?\d{1,4}(?:[.):．）]+(?!\d)|\s[-–—]\s|-\s)\s* | \#\d{1,4}\s+
        | \((?:\d{1,4}|[a-zA-Z])\)\s* | (?:[a-zA-Z]|[ivx]{2,4})\)\s* | (?:[a-z]|[ivx]{2,4})\.\s+
    )""",
    regex.VERBOSE,
)
_STARS = "*＊★☆⭐🌟"
_STAR_AT_END = regex.compile(rf"(?r)(?:[{_STARS}]\ufe0f?|\(\*\))+\.?$")
_STAR_AT_START = regex.compile(rf"^(?:[{_STARS}]\ufe0f?)+")
_QUOTED_OR_BOLD = regex.compile(
    r"""(?|\*\*([^*]+)\*\*(\*?)|["“„«]([^"“”»]+)["”“»](\*?)|['‘]([^'’]+)['’](\*?))"""
)
_ALIAS_SLASH = regex.compile(r"(?<!\d)[/／]|[/／](?!\d)")
_FULL_STOP = regex.compile(r"^([^.]+)[.。]$")
_INVISIBLE = regex.compile(r"[\ufeff\u200b\u00ad\u2060\u200e\u200f]")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}\p{So}]")
_MAX_DECORATIONS = 8
_MAX_ENTRY = (MAX_ALIASES + 1) * (MAX_WORD_LENGTH + 5)


NoteCode = Literal[
    "title", "column", "sheet", "no_heading", "no_word", "encoding", "repeats", "more_notes"
]


class Note(NamedTuple):
    """What was left out or guessed. A page translates it by its code."""

    code: NoteCode
    detail: str

    def __str__(self) -> str:
        texts = json.loads(files("tiletable").joinpath("words/text/en/main.json").read_bytes())
        return str(texts[f"note.{self.code}"]).format(detail=self.detail)


def read_entry(cell: str, line: int) -> Word | None:
    """`3. rabbit* / bunny` as a word, or None if the cell holds only decoration."""
    if len(cell) > _MAX_ENTRY:
        raise _too_long(cell, line)
    if not _WORD_CHARACTER.search(cell):
        return None
    parts = [_undecorate(part, line) for part in _ALIAS_SLASH.split(cell)]
    names = [name for name, _ in parts if _WORD_CHARACTER.search(name) and not is_blank(name)]
    for name in names:
        if len(name) > MAX_WORD_LENGTH:
            raise _too_long(name, line)
    return Word(names[0], any(star for _, star in parts), tuple(names[1:])) if names else None


def _undecorate(name: str, line: int) -> tuple[str, bool]:
    """The name without numbering, quotes and star, and whether it had a star."""
    star = False
    for _ in range(_MAX_DECORATIONS):
        before = name
        name = sanitize(_INVISIBLE.sub("", name))
        if wrapped := _QUOTED_OR_BOLD.fullmatch(name):
            name = wrapped[1] + wrapped[2]
        elif marker := MARKER.match(name):
            name = name[marker.end() :]
        elif name.count('"') == 1 and name.strip('"') != name:
            name = name.strip('"')
        else:
            name, stars = _STAR_AT_END.subn("", name)
            name, more = _STAR_AT_START.subn("", name)
            star = star or bool(stars or more)
            name = _FULL_STOP.sub(r"\1", name)
        if name == before:
            return name, star
    raise Malformed("words_unreadable", f"Line {line} has too many marks around its word.")


def _too_long(text: str, line: int) -> Malformed:
    return Malformed(
        "word_too_long",
        f"Line {line}: “{sanitize(text[:30])}…” is longer than {MAX_WORD_LENGTH} characters. "
        "Put each word on its own line, or commas between them.",
    )
