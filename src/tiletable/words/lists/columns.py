"""The words of chosen columns, with the stars and aliases beside them."""

from collections.abc import Iterator

import regex

from tiletable.refusal import Malformed
from tiletable.text import sanitize
from tiletable.words.deck import Word
from tiletable.words.lists.entries import Entries, Note
from tiletable.words.lists.freeform import is_section_heading
from tiletable.words.lists.headings import star_mark
from tiletable.words.lists.layout import Layout
from tiletable.words.lists.rows import SEPARATORS, Row

_PLACEHOLDERS = ("n/a", "#n/a", "na", "null", "none", "nan", "\\n", "-")
_BETWEEN_ALIASES = regex.compile(f"[{SEPARATORS}\n\u2028]")


def read_columns(rows: list[Row], layout: Layout, entries: Entries) -> Iterator[Word]:
    headings = layout.headings
    for row in rows:
        if is_section_heading(row) and not (headings and len(row.cells) > 1):
            entries.notes.append(Note("title", row.excerpt))
        elif not headings or row.cells != headings.cells:  # Long tables repeat their headings.
            yield from _read_row(row, layout, entries)


def _read_row(row: Row, layout: Layout, entries: Entries) -> Iterator[Word]:
    columns = layout.columns
    alias_cells = list(map(row.cell, columns.aliases))
    if layout.headings:
        width = len(layout.headings.cells)
        if width - 1 in columns.aliases:  # Unquoted commas split the aliases over more cells.
            alias_cells += row.cells[width:]
        elif any(row.cells[width:]):
            entries.notes.append(Note("no_heading", str(row.number)))
    cells = [cell for cell in map(row.cell, columns.words) if cell]
    if not cells and any(character.isalnum() for cell in row.cells for character in cell):
        entries.notes.append(Note("no_word", str(row.number)))
    words = [word for cell in cells if (word := entries.read(cell, row.number))]
    if not words:
        return
    mark = row.cell(columns.star)
    if (star := star_mark(mark)) is None:
        raise Malformed(
            "words_bad_star",
            f"Line {row.number}: “{sanitize(mark[:30])}” in the Star column is neither yes nor no. "
            "Write x for a star, or leave the cell empty.",
        )
    written = [cell for cell in alias_cells if cell.lower() not in _PLACEHOLDERS]
    parts = [part for cell in written for part in _BETWEEN_ALIASES.split(cell)]
    others = filter(None, (entries.read(part, row.number) for part in parts))
    aliases = tuple(name for other in others for name in (other.word, *other.aliases))
    for word in words:
        yield Word(word.word, word.star or star, word.aliases + aliases)
