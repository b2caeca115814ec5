"""A paste or a file as rows and columns."""

from typing import NamedTuple

import regex

from tiletable.refusal import Malformed
from tiletable.text import decode, sanitize
from tiletable.words.choice import Separator
from tiletable.words.lists.entries import Note
from tiletable.words.lists.headings import roles_of
from tiletable.words.lists.json_rows import is_json, read_json
from tiletable.words.lists.rows import (
    MAX_BYTES,
    SEPARATORS,
    Row,
    clean_text,
    split_rows,
    too_large,
    unreadable,
)
from tiletable.words.lists.separators import find_separator, split_at
from tiletable.words.lists.workbook import XLS_SIGNATURE, ZIP_SIGNATURE, read_sheets

_CONTROL = regex.compile(r"[\x00-\x08\x0e-\x19\x1b]")
# An array as a program has it, which is no JSON: `words = ['cat', 'dog',]`.
_ARRAY = regex.compile(r"\s*+(?:[\w ]{1,40}= *)?\[([^][{},]*+,[^][{}]*+)\];?\s*+")
_ANKI_EXPORT = regex.compile(r"^#(?:separator|html):\w|\[sound:|<img ", regex.MULTILINE)
_ANKI_COLUMN = regex.compile(r"^#\w+ column:(\d{1,3})\b", regex.MULTILINE)


class Grid(NamedTuple):
    rows: list[Row]
    # What a text was split at. A workbook has none.
    separator: Separator | None = None
    # The text, unless the host chose the separator.
    mixed_text: str = ""
    # Whether the format says that a row is one word with more about it, as a flash card is.
    has_cards: bool = False
    # The indexes of columns that the format says are not words.
    metadata: frozenset[int] = frozenset()
    # JSON's keys, which are no row of the file.
    headings: Row | None = None

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def as_plain_list(self) -> list[Row]:
        """A table has one separator, but a plain list may mix them all."""
        one_a_line = self.separator == "comma" and set(SEPARATORS).isdisjoint(self.mixed_text)
        if one_a_line or not self.mixed_text:
            return self.rows
        return split_rows(self.mixed_text, SEPARATORS)


def read_grid(
    source: str | bytes, filename: str, separator: Separator | None, notes: list[Note]
) -> Grid:
    if len(source) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 1_000_000} MB")
    if isinstance(source, str):
        return _from_text(source, separator, notes)
    if source.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        return _from_workbook(source, separator, notes)
    if filename.lower().endswith((".xlsx", ".ods")) and b"\0" in source:
        raise unreadable("This workbook is damaged.")
    if source.startswith((b"%PDF", b"{\\rtf")):
        raise unreadable("This is a PDF or an RTF file.")
    try:
        text, encoding = decode(source)
    except UnicodeError:
        raise unreadable("This file is not text, or it is damaged.") from None
    if not encoding.startswith(("utf", "ascii")):
        notes.append(Note("encoding", encoding))
    return _from_text(text, separator, notes)


def _from_text(text: str, chosen: Separator | None, notes: list[Note]) -> Grid:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise unreadable("This is not text: it holds control characters.")
    if is_json(text):
        try:
            rows, headings, has_cards = read_json(text, notes)
            return Grid(rows, has_cards=has_cards, headings=headings)
        except Malformed:
            if not _ARRAY.fullmatch(text):
                raise
    if array := _ARRAY.fullmatch(text):
        text = array[1]
    is_anki, text = bool(_ANKI_EXPORT.search(text)), clean_text(text)
    separator = chosen or find_separator(text)
    metadata = frozenset(int(number) - 1 for number in _ANKI_COLUMN.findall(text))
    has_cards = is_anki or separator == "dash"
    return Grid(split_at(text, separator), separator, "" if chosen else text, has_cards, metadata)


def _from_workbook(content: bytes, separator: Separator | None, notes: list[Note]) -> Grid:
    sheets = read_sheets(content)
    if not sheets:
        return Grid([])
    rows = sheets.pop(max(sheets, key=lambda name: _rank(sheets[name])))
    notes.extend(Note("sheet", sanitize(name[:40])) for name in sheets)
    if all(len(row.filled) == 1 and row.cells[0] for row in rows):
        # Perhaps text that was pasted into a column.
        lines = {row.number: row.cells[0].replace("\n", "\u2028") for row in rows}
        return _from_text(
            "\n".join(lines.get(n, "") for n in range(1, max(lines) + 1)), separator, notes
        )
    return Grid(rows)


def _rank(rows: list[Row]) -> int:
    """2 for a sheet with headings, 1 for a bare list, 0 for the few sentences of a cover sheet."""
    if any(
        len(row.filled) > 1 and "word" in roles_of(cell) for row in rows[:10] for cell in row.cells
    ):
        return 2
    return int(sum(len(cell.split()) <= 2 for row in rows for cell in row.filled) > 2)
