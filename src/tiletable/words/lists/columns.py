"""Lists laid out as a table, under a row of headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tiletable.refusal import Malformed
from tiletable.text import tidy
from tiletable.words.deck import Word
from tiletable.words.lists.entries import read_entry
from tiletable.words.lists.headings import is_placeholder, roles_of, star_mark
from tiletable.words.lists.limits import MAX_COLUMNS
from tiletable.words.lists.notes import Note
from tiletable.words.lists.rows import SEPARATORS, Row

_HEADER_WITHIN = 10
_SAMPLE = 200
_BETWEEN_ALIASES = re.compile(f"[{SEPARATORS}\n]")


@dataclass(frozen=True)
class Header:
    row: Row
    words: list[int]
    star: int | None
    aliases: list[int]

    def unused(self) -> list[str]:
        used = {*self.words, self.star, *self.aliases}
        return [cell for column, cell in enumerate(self.row.cells) if cell and column not in used]


def find_header(rows: list[Row]) -> Header | None:
    """The first row that names at least two columns."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        fits = len(row.filled) > 1 and len(row.cells) <= MAX_COLUMNS
        if fits and (header := _as_header(row, rows[index + 1 :], opens=index == 0)):
            return header
    return None


def _as_header(row: Row, below: list[Row], *, opens: bool) -> Header | None:
    roles = {column: roles_of(cell) for column, cell in enumerate(row.cells) if cell}

    def headed(role: str) -> list[int]:
        return [column for column, found in roles.items() if role in found]

    def holds_marks(column: int) -> bool:
        cells = [cell for other in below[:_SAMPLE] if (cell := _cell(other, column))]
        marks, written = list(map(star_mark, cells)), len(cells)
        return marks.count(None) * 2 <= written and (written > 0 or bool(headed("word")))

    known = sum(map(bool, roles.values()))
    words = headed("word")
    # "sun, moon, star" is three words, so a Star heading needs marks under it or Word beside it.
    star = next(filter(holds_marks, headed("star")), None)
    if star is None and words and not set(headed("star")) & set(headed("group")):
        star = next(iter(headed("star")), None)
    aliases = headed("alias")
    if not below and known < len(roles):
        return None
    if words and (known > 1 or opens or row.cells[words[0]][0].isupper()):
        return Header(row, words, star, aliases)
    if star is not None or (aliases and (opens or known > 1)) or (headed("label") and known > 1):
        free = [column for column, found in roles.items() if found <= {"group"}]
        if words := (headed("label") or free)[:1]:
            return Header(row, words, star, aliases)
        if opens and known == len(roles):
            raise Malformed("words_empty", f"Line {row.number} heads no column of words.")
    if opens and below and len(headed("other")) == len(roles) - 1 and _all_capitalised(row):
        return Header(row, [column for column in roles if column not in headed("other")], None, [])
    if opens and below and len(headed("group")) * 2 > len(roles):
        return Header(row, list(roles), None, [])
    return None


def _all_capitalised(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def read_columns(header: Header, rows: list[Row], notes: list[Note]) -> Iterator[Word]:
    notes.extend(Note("column", tidy(name[:40])) for name in header.unused())
    width = len(header.row.cells)
    for row in rows:
        if row.number < header.row.number:
            notes.append(Note("title", tidy(row.filled[0][:60])))
        elif row.cells != header.row.cells:
            aliases = [_cell(row, column) for column in header.aliases]
            if width - 1 in header.aliases:  # Aliases with unquoted commas run on.
                aliases += row.cells[width:]
            elif any(row.cells[width:]):
                notes.append(Note("no_heading", str(row.number)))
            yield from _read_row(header, row, aliases, notes)


def _read_row(header: Header, row: Row, cells: list[str], notes: list[Note]) -> Iterator[Word]:
    named = (cell for column, cell in enumerate(row.cells) if column in header.words)
    words = [read_entry(cell, row.number) for cell in named]
    if not any(words):
        if any(character.isalnum() for cell in row.cells for character in cell):
            notes.append(Note("no_word", str(row.number)))
        return
    mark = "" if header.star is None else _cell(row, header.star)
    star = star_mark(mark)
    if star is None:
        raise Malformed(
            "words_bad_star",
            f"Line {row.number}: “{tidy(mark[:30])}” in the Star column is neither yes nor no. "
            "Write x for a star, or leave the cell empty.",
        )
    parts = [
        part for cell in cells if not is_placeholder(cell) for part in _BETWEEN_ALIASES.split(cell)
    ]
    entries = filter(None, (read_entry(part, row.number) for part in parts))
    aliases = tuple(name for entry in entries for name in (entry.word, *entry.aliases))
    for word in filter(None, words):
        yield Word(word.word, word.star or star, word.aliases + aliases)


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""
