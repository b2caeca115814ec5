"""Custom word lists, read from a paste or a file as people write them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tiletable.refusal import Malformed
from tiletable.text import decode, sanitize, skeleton
from tiletable.words.deck import Word
from tiletable.words.lists.columns import SAMPLE_ROWS, find_header, read_columns
from tiletable.words.lists.entries import MAX_ALIASES, Note
from tiletable.words.lists.freeform import read_freeform
from tiletable.words.lists.rows import MAX_BYTES, SEPARATORS, Row, split_rows, too_large, unreadable
from tiletable.words.lists.workbook import XLS_SIGNATURE, ZIP_SIGNATURE, read_sheets

__all__ = ["MAX_BYTES", "WordList", "read_words"]

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
MAX_WORDS = 5_000
_MAX_NOTES = 20
_MAX_ENTRIES = 2 * MAX_WORDS


class WordList(NamedTuple):
    words: tuple[Word, ...]
    notes: tuple[Note, ...] = ()

    def to_text(self) -> str:
        """One word a line, in a form that `read_words` reads back the same."""
        lines = [" / ".join((word.word + "*" * word.star, *word.aliases)) for word in self.words]
        plain = "\n".join(lines)
        with suppress(Malformed):
            if read_words(plain).words == self.words:
                return plain
        # Under headings, no word can be taken for a title or split at its comma.
        return "\n".join(["Word,Star", *('"' + line.replace('"', '""') + '",no' for line in lines)])


def read_words(source: str | bytes, filename: str = "") -> WordList:
    """Read pasted text, or the bytes of a txt, csv, xlsx, xls or ods file. Raises a `Refusal`."""
    if len(source) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 1_000_000} MB")
    notes: list[Note] = []
    if isinstance(source, str):
        found = _read_text(source, notes)
    elif source.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        found = _read_workbook(source, notes)
    elif filename.lower().endswith((".xlsx", ".ods")) and b"\0" in source:
        raise unreadable("This workbook is damaged.")
    elif source.startswith((b"%PDF", b"{\\rtf")):
        raise unreadable("This is a PDF or an RTF file.")
    else:
        found = _read_text(_decode(source, notes), notes)
    words = _merge_repeats(found, notes)
    if not words:
        raise Malformed("words_empty", "The word list has no words.")
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [Note("more_notes", str(len(notes) - _MAX_NOTES))]
    return WordList(words, tuple(notes))


def _decode(content: bytes, notes: list[Note]) -> str:
    try:
        text, encoding = decode(content)
    except UnicodeError:
        raise unreadable("This file is not text, or it is damaged.") from None
    if not encoding.startswith(("utf", "ascii")):
        notes.append(Note("encoding", encoding))
    return text


def _read_text(text: str, notes: list[Note]) -> Iterator[Word]:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise unreadable("This is not text: it holds control characters.")
    # A table has one separator, and the others are then part of its cells.
    for separator in SEPARATORS:
        if separator in text:
            rows = split_rows(text, separator)
            top = list(islice(rows, SAMPLE_ROWS))
            if header := find_header(top):
                return read_columns(header, [*top, *rows], notes)
    return read_freeform(list(split_rows(text)), notes)


def _read_workbook(content: bytes, notes: list[Note]) -> Iterator[Word]:
    sheets = read_sheets(content)
    if not sheets:
        return iter(())
    rows = sheets.pop(max(sheets, key=lambda name: _rank(sheets[name])))
    notes.extend(Note("sheet", sanitize(name[:40])) for name in sheets)
    if header := find_header(rows):
        return read_columns(header, rows, notes)
    if all(len(row.filled) == 1 for row in rows):  # Perhaps text that was pasted into a column.
        lines = {row.number: row.filled[0] for row in rows}
        return _read_text("\n".join(lines.get(n, "") for n in range(1, max(lines) + 1)), notes)
    return read_freeform(rows, notes)


def _rank(rows: list[Row]) -> int:
    """2 for a sheet with a header, 1 for a bare list, 0 for the few sentences of a cover sheet."""
    short_cells = sum(len(cell.split()) <= 2 for row in rows for cell in row.filled)
    return 2 if find_header(rows) else int(short_cells > 2)


def _merge_repeats(found: Iterable[Word], notes: list[Note]) -> tuple[Word, ...]:
    """Each word once, with the star and the aliases of all its repeats."""
    words: dict[str, Word] = {}
    repeated: dict[str, None] = {}
    for count, word in enumerate(found, 1):
        key = _repeat_key(word.word)
        first = words.get(key, word)
        if key in words:
            repeated[first.word] = None
        names: dict[str, str] = {}
        for name in (first.word, *first.aliases, *word.aliases):
            names.setdefault(_repeat_key(name), name)
        words[key] = Word(first.word, first.star or word.star, tuple(names.values())[1:])
        if len(words[key].aliases) > MAX_ALIASES:
            raise too_large(f"{MAX_ALIASES} aliases a word, and “{first.word}” has more")
        if len(words) > MAX_WORDS or count > _MAX_ENTRIES:
            raise too_large(f"{MAX_WORDS:,} words")
    if repeated:
        shown = ", ".join(list(repeated)[:10]) + ", …" * (len(repeated) > 10)
        notes.append(Note("repeats", shown))
    return tuple(words.values())


def _repeat_key(name: str) -> str:
    return skeleton(name.lower()).replace(" ", "").replace("-", "").replace("’", "'")
