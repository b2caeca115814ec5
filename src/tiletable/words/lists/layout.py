"""Where in a grid the words are: as the host chose, and for the rest a guess that is told."""

from collections.abc import Iterator
from typing import NamedTuple

from tiletable.refusal import Malformed
from tiletable.text import sanitize
from tiletable.words.choice import Choice
from tiletable.words.lists.defaults import Columns, find_headings, guess_columns
from tiletable.words.lists.entries import Note
from tiletable.words.lists.freeform import count_titles, is_section_heading
from tiletable.words.lists.grid import Grid
from tiletable.words.lists.headings import are_plain_headings, roles_of, star_mark
from tiletable.words.lists.rows import MAX_COLUMNS, SAMPLE_ROWS, Row


class Layout(NamedTuple):
    columns: Columns
    headings: Row | None
    skip_rows: int


def find_layout(grid: Grid, choice: Choice, notes: list[Note]) -> Layout:
    sample = grid.rows[:SAMPLE_ROWS]
    headings, skip_rows = grid.headings or find_headings(grid, sample), choice.skip_rows
    if skip_rows is None:
        above = [headings] if headings else sample[: count_titles(sample)]
        skip_rows = above[-1].number if above else 0
    elif headings and headings.number > skip_rows:
        headings = None
    rest = [row for row in grid.rows if row.number > skip_rows]
    body = [row for row in rest[:SAMPLE_ROWS] if not is_section_heading(row)]
    columns = _overruled(guess_columns(grid, headings, body), choice, grid.width)
    if choice.column is None:
        notes.extend(_notes_on_columns(columns, headings, body))
    elif any(star_mark(row.cell(columns.star)) is None for row in rest):
        columns = columns._replace(star=None)  # A way past a Star column that holds no marks.
    if choice.skip_rows is None:
        notes.extend(_notes_on_rows([row for row in sample if row.number <= skip_rows], headings))
    return Layout(columns, headings, skip_rows)


def _overruled(guess: Columns, choice: Choice, width: int) -> Columns:
    for number in (choice.column, choice.alias_column):
        if isinstance(number, int) and number > width > 0:
            raise Malformed("words_no_column", f"There is no column {number}: the last is {width}.")
    if choice.column == "all":
        guess = Columns()
    elif choice.column:
        guess = Columns((choice.column - 1,), guess.star, guess.aliases)
    if choice.alias_column == 0:
        guess = guess._replace(aliases=())
    elif choice.alias_column and guess.words != (choice.alias_column - 1,):
        aliases = choice.alias_column - 1
        words = (index for index in guess.words or range(width)[:MAX_COLUMNS] if index != aliases)
        guess = Columns(tuple(words), guess.star, (aliases,))
    return guess._replace(
        star=None if guess.star in guess.words + guess.aliases else guess.star,
        aliases=tuple(index for index in guess.aliases if index not in guess.words),
    )


def _notes_on_columns(columns: Columns, headings: Row | None, body: list[Row]) -> Iterator[Note]:
    read = {*columns.words, *columns.aliases, columns.star if headings else None}
    left_out = any(cell and i not in read for row in body for i, cell in enumerate(row.cells))
    is_named = headings and all("word" in roles_of(headings.cell(i)) for i in columns.words)
    if columns.words and left_out and not is_named:
        yield Note("words_column", ", ".join(str(index + 1) for index in columns.words))
    elif columns.in_doubt:
        yield Note("every_cell", "")
    elif columns.words and headings:
        unread = (name for index, name in enumerate(headings.cells) if index not in read)
        yield from (Note("column", sanitize(name[:40])) for name in unread if name)


def _notes_on_rows(skipped: list[Row], headings: Row | None) -> Iterator[Note]:
    for row in skipped:
        if row is not headings:
            yield Note("title", row.excerpt)
        elif not are_plain_headings(row.filled):
            yield Note("headings", row.excerpt)
