"""From one cell to a word, with its star and aliases."""

import regex

from tiletable.refusal import Malformed
from tiletable.text import shows_nothing, tidy
from tiletable.words.deck import Word
from tiletable.words.lists.limits import MAX_ALIASES, MAX_WORD_LENGTH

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
_WRAPPED = regex.compile(
    r"""(?|\*\*([^*]+)\*\*(\*?)|["“„«]([^"“”»]+)["”“»](\*?)|['‘]([^'’]+)['’](\*?))"""
)
_ALIAS_SLASH = regex.compile(r"(?<!\d)[/／]|[/／](?!\d)")
_FULL_STOP = regex.compile(r"^([^.]+)[.。]$")
_UNSEEN = regex.compile(r"[\ufeff\u200b\u00ad\u2060\u200e\u200f]")
_SUBSTANCE = regex.compile(r"[\p{L}\p{N}\p{So}]")
_MAX_LAYERS = 8
_MAX_ENTRY = (MAX_ALIASES + 1) * (MAX_WORD_LENGTH + 5)


def read_entry(cell: str, line: int) -> Word | None:
    """`3. rabbit* / bunny` as a word, or None if the cell holds only decoration."""
    if len(cell) > _MAX_ENTRY:
        raise _too_long(cell, line)
    if not _SUBSTANCE.search(cell):
        return None
    parts = [_bare(part, line) for part in _ALIAS_SLASH.split(cell)]
    names = [name for name, _ in parts if _SUBSTANCE.search(name) and not shows_nothing(name)]
    if not names:
        return None
    for name in names:
        if len(name) > MAX_WORD_LENGTH:
            raise _too_long(name, line)
    return Word(names[0], any(star for _, star in parts), tuple(names[1:]))


def _bare(name: str, line: int) -> tuple[str, bool]:
    """The name without numbering, quotes and star, and whether it had a star."""
    star = False
    for _ in range(_MAX_LAYERS):
        before = name
        name = tidy(_UNSEEN.sub("", name))
        if wrapped := _WRAPPED.fullmatch(name):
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
        f"Line {line}: “{tidy(text[:30])}…” is longer than {MAX_WORD_LENGTH} characters. "
        "Put each word on its own line, or commas between them.",
    )
