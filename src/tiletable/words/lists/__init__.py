"""Custom word lists, read from a paste or a file as people write them."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from tiletable.refusal import Malformed, Refusal
from tiletable.text import skeleton
from tiletable.words.choice import Choice
from tiletable.words.deck import Word
from tiletable.words.lists.columns import read_columns
from tiletable.words.lists.defaults import Columns
from tiletable.words.lists.entries import MAX_ALIASES, MAX_WORDS, Entries, Note
from tiletable.words.lists.freeform import read_freeform
from tiletable.words.lists.grid import Grid, read_grid
from tiletable.words.lists.layout import Layout, find_layout
from tiletable.words.lists.rows import MAX_BYTES, SEPARATORS, check_size, too_large

__all__ = ["MAX_BYTES", "Sheet", "WordList", "open_sheet", "read_words"]

_MAX_NOTES = 20
_MAX_ENTRIES = 2 * MAX_WORDS
# What fits a request, with room for the rest of it.
_MAX_TEXT_AS_JSON = 2 * MAX_BYTES


class WordList(NamedTuple):
    words: tuple[Word, ...]
    notes: tuple[Note, ...] = ()

    def to_text(self) -> str:
        """One word a line, in a form that a request can carry and that reads back the same."""
        lines = [" / ".join((word.word + "*" * word.star, *word.aliases)) for word in self.words]
        text = "\n".join(
            line if set(line).isdisjoint(SEPARATORS) else _quoted(line) for line in lines
        )
        if not _reads_as(text, self.words):  # Under headings, no word can be taken for a title.
            text = "\n".join(["Word,Star", *(f"{_quoted(line)},no" for line in lines)])
        check_size(text)
        if len(text) > MAX_BYTES or len(msgspec.json.encode(text)) > _MAX_TEXT_AS_JSON:
            raise too_large(f"{MAX_BYTES // 1_000_000} MB of words")
        return text


class Sheet(NamedTuple):
    """A list's rows and columns, where the words are among them, and notes on what was guessed."""

    grid: Grid
    layout: Layout
    notes: tuple[Note, ...]

    @property
    def is_guessed(self) -> bool:
        return any(note.is_guess for note in self.notes)

    def read(self) -> WordList:
        """Raises a `Refusal`."""
        is_plain = self.layout.columns == Columns()
        listed = self._read(strict=is_plain)
        if not listed.words:
            if not is_plain:
                self._read(strict=True)  # If all were too long, that is the cause to name.
            raise Malformed("words_empty", "The word list has no words.")
        return listed

    def _read(self, *, strict: bool) -> WordList:
        layout, notes = self.layout, list(self.notes)
        entries, by_column = Entries(notes, strict), bool(layout.columns.words)
        rows = self.grid.rows if by_column else self.grid.as_plain_list()
        rows = [row for row in rows if row.number > layout.skip_rows]
        found = read_columns(rows, layout, entries) if by_column else read_freeform(rows, entries)
        words = _merge_repeats(found, notes)
        if len(notes) > _MAX_NOTES:
            notes[_MAX_NOTES:] = [Note("more_notes", str(len(notes) - _MAX_NOTES))]
        return WordList(words, tuple(notes))


def open_sheet(source: str | bytes, filename: str = "", choice: Choice | None = None) -> Sheet:
    """Pasted text, or the bytes of a txt, csv, json, xlsx, xls or ods file. Raises a `Refusal`."""
    notes: list[Note] = []
    choice = choice or Choice()
    grid = read_grid(source, filename, choice.separator, notes)
    return Sheet(grid, find_layout(grid, choice, notes), tuple(notes))


def read_words(source: str | bytes, filename: str = "", choice: Choice | None = None) -> WordList:
    return open_sheet(source, filename, choice).read()


def _reads_as(text: str, words: tuple[Word, ...]) -> bool:
    try:
        return read_words(text).words == words
    except Refusal:
        return False


def _quoted(line: str) -> str:
    return '"' + line.replace('"', '""') + '"'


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
