"""Lists with no columns: every cell is a word, but for titles and numbering."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from tiletable.show_and_tile.cards import Word
from tiletable.show_and_tile.wordlist.entries import MARKER, read_entry
from tiletable.show_and_tile.wordlist.headings import roles_of, star_mark
from tiletable.show_and_tile.wordlist.rows import Row
from tiletable.text import tidy

_TITLE_WORDS = regex.compile(
    r"""\b(?:words|word\s?list|vocab\w*|spellings?|wörter|wortliste|begriffe|palabras|mots|слова
        |(?:week|lesson|unit|class|grade|year|chapter|woche|lektion|klasse|semana|lección|unidad
          |semaine|leçon)\s\d+|list\sof|liste?a?\sde|my\s.*list|exported|generated)\b""",
    regex.IGNORECASE | regex.VERBOSE,
)
_HEADING = regex.compile(r"#++(?!\d).*|//.*|.*[:：]|\[[^]]{2,}\]|={2,}+.+=|-{2,}+.+-", regex.DOTALL)
_UNDERLINE = regex.compile(r"[-=_~]{3,}")
_LABEL = regex.compile(r"^\p{L}[^:]{0,60}:\s+(?=\S)")
_NUMBER = regex.compile(r"\d{1,5}[.)]?")
_COUNTED = regex.compile(r"(\d{1,4})[ -](?=\D)")
_NEXT_ITEM = regex.compile(r" (?=\d{1,4}[.)] |• )")
_TITLE_WITHIN = 5


def read_freeform(rows: list[Row], notes: list[str]) -> Iterator[Word]:
    body = _without_counting(_without_headings(_without_titles(rows, notes), notes))
    marked = _has_star_column(body)
    for row in body:
        cells = row.filled
        if marked and len(cells) > 1:
            cells = [cells[0] + "*" * bool(star_mark(cells[1]))]
        if len(cells) > 1 and (label := _LABEL.match(cells[0])):
            notes.append(f"Took “{tidy(label[0])}” for a title.")
            cells[0] = cells[0][label.end() :]
        for cell, after in pairwise([*cells, ""]):
            starred = cell + "*" * (after in ("*", "★", "⭐"))
            for line in starred.splitlines():
                items = _NEXT_ITEM.split(line) if MARKER.match(line) else [line]
                yield from filter(None, (read_entry(item, row.number) for item in items))


def _without_titles(rows: list[Row], notes: list[str]) -> list[Row]:
    if len(rows) == 1 and rows[0].filled in (["Word"], ["Words"], ["word"], ["words"]):
        return []
    start = 0
    while start < min(_TITLE_WITHIN, len(rows) - 1):
        row = rows[start]
        heads_the_column = len(row.filled) == 1 and "word" in roles_of(row.filled[0])
        if not heads_the_column and not _is_title(row, rows[start + 1 :]):
            break
        start += 1
        if heads_the_column:
            break
    notes.extend(map(_title_note, rows[:start]))
    return rows[start:]


def _without_headings(rows: list[Row], notes: list[str]) -> list[Row]:
    kept = []
    for row in rows:
        cells = row.filled
        if _HEADING.fullmatch(cells[0]) and (len(cells) == 1 or cells[0].startswith(("# ", "//"))):
            notes.append(_title_note(row))
        else:
            kept.append(row)
    return kept


def _title_note(row: Row) -> str:
    return f"Took “{tidy(', '.join(row.filled)[:60])}” for a title."


def _is_title(row: Row, below: list[Row]) -> bool:
    cells = row.filled
    text = cells[0]
    rest = [other.filled[0] for other in below[:50]]
    if MARKER.match(text) or _NUMBER.fullmatch(text) or text.endswith("*") or " / " in text:
        return False
    gap = below[0].number > row.number + 1
    set_apart = gap and len(below) > 1 and below[1].number == below[0].number + 1
    if len(cells) > 1:
        wider = all(len(other.filled) == 1 for other in below[:50])
        return wider and len(cells) <= 3 and bool(_TITLE_WORDS.search(text)) and ":" not in text
    if _HEADING.fullmatch(text) or _UNDERLINE.fullmatch(rest[0]) or _TITLE_WORDS.search(text):
        return True
    if len(rest) > 1 and rest[0][0].isupper() and "word" in roles_of(rest[0]):
        return True
    if len(rest) > 1 and all(MARKER.match(cell) or _NUMBER.fullmatch(cell) for cell in rest[:3]):
        return True
    if not text[0].isupper():
        return False
    if roles_of(text) & {"label", "group"} and text.lower().endswith("s"):
        return True
    only_capital = not any(cell[0].isupper() for cell in rest[:5])
    above_a_run = len(below[0].filled) > 2
    if len(text.split()) > 2:
        wordy = any(len(cell.split()) > 2 for cell in rest)
        return set_apart or above_a_run or (only_capital and not wordy and len(rest) > 2)
    return only_capital and (set_apart or above_a_run)


def _has_star_column(rows: list[Row]) -> bool:
    """Whether all that stands beside the words is marks such as x, yes and no."""
    beside = [row.filled[1:] for row in rows if len(row.filled) > 1]
    marks = [cells[0] for cells in beside if len(cells) == 1 and star_mark(cells[0]) is not None]
    return len(rows) > 1 and len(marks) == len(beside) and "star" not in map(str.lower, marks)


def _without_counting(rows: list[Row]) -> list[Row]:
    """Drop bare numbers that count the lines, yet keep `7 dwarfs` and a list of numbers."""
    counts = [int(found[1]) for row in rows if (found := _COUNTED.match(row.filled[0]))]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    counted = steps > 0 and steps * 2 >= len(rows)
    bare = []
    for row in rows:
        first, *others = row.filled
        if counted and (found := _COUNTED.match(first)):
            first = first[found.end() :].strip()
        cells = [first, *others]
        if len(rows) > 1 and _NUMBER.fullmatch(first) and not all(map(_NUMBER.fullmatch, others)):
            cells = others
        bare.append(Row(row.number, cells))
    return bare
