"""A paste or a file as rows and columns."""

from collections import Counter
from typing import NamedTuple

import regex

from tiletable.text import decode, sanitize
from tiletable.words.lists.entries import Note, without_marker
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
from tiletable.words.lists.workbook import XLS_SIGNATURE, ZIP_SIGNATURE, read_sheets

# How many rows are enough to tell how a list is laid out.
SAMPLE_ROWS = 300
_CONTROL = regex.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_QUOTED = regex.compile(r'"[^"]*"')
_BEFORE_GLOSS = regex.compile(
    r"(?<=\S)(?: ++[-–—=]++>? ++| ?: ++| ?[-=/:~]{2,}+ ?(?<!://)|[:=](?=\p{L}))(?=\S)"
)
_LABELLED_LIST = regex.compile(r"[^:]+: +(?:[^ ,]+ ?){1,2}(?:, ?(?:[^ ,]++ ?){1,3})+,?")
_GLOSS = " - "
# A line's separator is the first that one of these finds. With a space after it, a comma or a
# semicolon may well be part of a cell.
_BY_STRENGTH = [
    regex.compile(pattern)
    for pattern in ("\t", r"\||[;,](?! )", f"[;；]|{_BEFORE_GLOSS.pattern}", "[,，、،]")
]
_ANKI_EXPORT = regex.compile(r"^#(?:separator|html):\w|\[sound:|<img ", regex.MULTILINE)
_ANKI_COLUMN = regex.compile(r"^#\w+ column:(\d{1,3})\b", regex.MULTILINE)


class Grid(NamedTuple):
    rows: list[Row]
    # The text that the rows were split from, and at what. A workbook has neither.
    text: str = ""
    separator: str = ""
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
        is_split = self.separator != _GLOSS and set(self.text) & set(SEPARATORS) <= {self.separator}
        return self.rows if is_split else split_rows(self.text, SEPARATORS)


def read_grid(source: str | bytes, filename: str, notes: list[Note]) -> Grid:
    if len(source) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 1_000_000} MB")
    if isinstance(source, str):
        return _from_text(source, notes)
    if source.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        return _from_workbook(source, notes)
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
    return _from_text(text, notes)


def _from_text(text: str, notes: list[Note]) -> Grid:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise unreadable("This is not text: it holds control characters.")
    if is_json(text):
        rows, headings, has_cards = read_json(text, notes)
        return Grid(rows, has_cards=has_cards, headings=headings)
    is_anki, text = bool(_ANKI_EXPORT.search(text)), clean_text(text)
    separator = _find_separator(text)
    if separator == _GLOSS:
        tabbed = "\n".join(map(_tab_before_gloss, text.split("\n")))
        return Grid(split_rows(tabbed, "\t"), text, separator, has_cards=True)
    metadata = frozenset(int(number) - 1 for number in _ANKI_COLUMN.findall(text))
    return Grid(split_rows(text, separator), text, separator, is_anki, metadata)


def _tab_before_gloss(line: str) -> str:
    return _BEFORE_GLOSS.sub("\t", without_marker(line.strip()), count=1)


def _find_separator(text: str) -> str:
    """That of a row of headings, or else that of most lines."""
    sample = (line[:300].strip(" ") for line in text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS])
    lines = [_QUOTED.sub("quoted", line) for line in sample if line and line[:2] != "# "]
    separators = [_separator_of(without_marker(line)) for line in lines]
    votes = Counter(filter(None, separators))
    if votes[_GLOSS] * 2 <= len(lines) or len(lines) < 2:  # Titles and names have dashes too.
        del votes[_GLOSS]
    for line, separator in zip(lines[:1], separators, strict=False):
        if separator in votes and all(map(roles_of, line.split(separator))):
            return separator
    return max(votes, key=votes.__getitem__, default=",")


def _separator_of(line: str) -> str:
    if _LABELLED_LIST.fullmatch(line):  # Pets: cat, dog
        return ","
    found = next((match[0] for each in _BY_STRENGTH if (match := each.search(line))), "")
    return found if found in SEPARATORS else _GLOSS


def _from_workbook(content: bytes, notes: list[Note]) -> Grid:
    sheets = read_sheets(content)
    if not sheets:
        return Grid([])
    rows = sheets.pop(max(sheets, key=lambda name: _rank(sheets[name])))
    notes.extend(Note("sheet", sanitize(name[:40])) for name in sheets)
    if all(len(row.filled) == 1 and row.cells[0] for row in rows):
        # Perhaps text that was pasted into a column.
        lines = {row.number: row.cells[0].replace("\n", "\u2028") for row in rows}
        return _from_text("\n".join(lines.get(n, "") for n in range(1, max(lines) + 1)), notes)
    return Grid(rows)


def _rank(rows: list[Row]) -> int:
    """2 for a sheet with headings, 1 for a bare list, 0 for the few sentences of a cover sheet."""
    if any(
        len(row.filled) > 1 and "word" in roles_of(cell) for row in rows[:10] for cell in row.cells
    ):
        return 2
    return int(sum(len(cell.split()) <= 2 for row in rows for cell in row.filled) > 2)
