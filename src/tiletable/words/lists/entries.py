"""What a list is read into: words with their stars and aliases, and notes on the rest."""

import json
from importlib.resources import files
from typing import Literal, NamedTuple

import regex

from tiletable.refusal import Malformed
from tiletable.text import is_blank, sanitize
from tiletable.words.deck import Word
from tiletable.words.lists.rows import too_large

MAX_WORDS = 20_000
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
# AC/DC is one word. The wide slash is of scripts that have no spaces.
_ALIAS_SLASH = regex.compile(rf"(?<=[\s{_STARS}])/|/(?=\s)|／")
_FULL_STOP = regex.compile(r"^([^.]+)[.。]$")
_INVISIBLE = regex.compile(r"[\ufeff\u200b\u00ad\u2060\u200e\u200f]")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}\p{So}]")
# Rules, bullets and stars that stand alone.
_DECORATION = regex.compile(r"[-–—=_~*#:.•·|\"\s]*")
_MAX_DECORATIONS = 8
_MAX_ENTRY = (MAX_ALIASES + 1) * (MAX_WORD_LENGTH + 5)


NoteCode = Literal[
    "title",
    "headings",
    "words_column",
    "every_cell",
    "column",
    "field",
    "sheet",
    "no_heading",
    "no_word",
    "signs",
    "too_long",
    "encoding",
    "repeats",
    "more_notes",
]


class Note(NamedTuple):
    """What was left out or guessed. A page translates it by its code."""

    code: NoteCode
    detail: str

    @property
    def is_guess(self) -> bool:
        """Whether it is about a column or a heading, which the host can choose instead."""
        return self.code in ("title", "headings", "words_column", "every_cell", "column")

    def __str__(self) -> str:
        texts = json.loads(files("tiletable").joinpath("words/text/en/main.json").read_bytes())
        return str(texts[f"note.{self.code}"]).format(detail=self.detail)


class Entries(NamedTuple):
    """Reads cells, and notes those that it leaves out."""

    notes: list[Note]
    # Whether an entry that is too long refuses the list. In a plain list it means missing commas.
    strict: bool

    def read(self, cell: str, line: int) -> Word | None:
        """`3. rabbit* / bunny` as a word, or None if the cell holds none."""
        if len(self.notes) > MAX_WORDS:
            raise too_large(f"{MAX_WORDS:,} entries that are left out")
        if len(cell) > _MAX_ENTRY:
            self._too_long(cell, line)
            return None
        if not _WORD_CHARACTER.search(cell):
            if not _DECORATION.fullmatch(cell) and not is_blank(cell):
                self.notes.append(Note("signs", sanitize(cell[:30])))
            return None
        parts = [_undecorate(part, line) for part in _ALIAS_SLASH.split(_INVISIBLE.sub("", cell))]
        names = [name for name, _ in parts if _WORD_CHARACTER.search(name) and not is_blank(name)]
        for name in names:
            if len(name) > MAX_WORD_LENGTH:
                self._too_long(name, line)
        if not names or len(names[0]) > MAX_WORD_LENGTH:
            return None
        aliases = tuple(name for name in names[1:] if len(name) <= MAX_WORD_LENGTH)
        return Word(names[0], any(star for _, star in parts), aliases)

    def _too_long(self, text: str, line: int) -> None:
        start = f"{sanitize(text[:30])}…"
        if self.strict:
            raise Malformed(
                "word_too_long",
                f"Line {line}: “{start}” is longer than {MAX_WORD_LENGTH} characters. "
                "Put each word on its own line, or commas between them, or choose a separator.",
            )
        self.notes.append(Note("too_long", start))


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def _undecorate(name: str, line: int) -> tuple[str, bool]:
    """The name without numbering, quotes and star, and whether it had a star."""
    star = False
    for _ in range(_MAX_DECORATIONS):
        before = name
        name = sanitize(name).strip("/")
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
