"""Lists with no columns: every cell is a word, but for titles and numbering."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from tiletable.text import sanitize
from tiletable.words.deck import Word, english
from tiletable.words.lists.entries import MARKER, Entries, Note
from tiletable.words.lists.headings import roles_of
from tiletable.words.lists.rows import Row

_TITLE_WORDS = regex.compile(
    r"""\b(?:words|word\s?list|vocab\w*|spellings?|wörter|wortliste|begriffe|palabras|mots|слова
        |(?:week|lesson|unit|class|grade|year|chapter|woche|lektion|klasse|semana|lección|unidad
          |semaine|leçon)\s\d+|list\sof|liste?a?\sde|my\s.*list|exported|generated)\b""",
    regex.IGNORECASE | regex.VERBOSE,
)
_TOPIC = regex.compile(
    r"""^(?:title|topic|theme|titel|thema|título|tema|titre):|\b(?:animals|creatures|things|objects
        |nouns|foods|vehicles|places|party|list|game\snight|tiere|animales|animaux)$""",
    regex.IGNORECASE | regex.VERBOSE,
)
_CONJUNCTION = regex.compile(r"^(?:and|und|y|et|&) ")
_HEADING = regex.compile(r"#++(?!\d).*|//.*|.*[:：]|\[[^]]{2,}\]|={2,}+.+=|-{2,}+.+-", regex.DOTALL)
_UNDERLINE = regex.compile(r"[-=_~]{3,}")
_LABEL = regex.compile(r"^\p{L}[^:]{0,60}:\s+(?=\S)")
_DASHED_LABEL = regex.compile(r"^\p{Lu}[^-]{0,60} - (?=\S)")
_NUMBER = regex.compile(r"\d{1,5}[.)]?")
_LEADING_NUMBER = regex.compile(r"(\d{1,4})[ -](?=\D)")
_NEXT_ITEM = regex.compile(r" (?=\d{1,4}[.)] |• )")
_MAX_TITLE_ROWS = 5
_MAX_TITLE_LENGTH = 300


def read_freeform(rows: list[Row], entries: Entries) -> Iterator[Word]:
    if len(rows) == 1 and rows[0].filled in (["Word"], ["Words"], ["word"], ["words"]):
        return
    entries.notes.extend(Note("title", row.excerpt) for row in rows if is_section_heading(row))
    for row in _without_line_numbers([row for row in rows if not is_section_heading(row)]):
        cells = row.filled
        label = _LABEL.match(cells[0]) or (len(cells) > 2 and _DASHED_LABEL.match(cells[0]))
        if label and len(cells) > 1:
            entries.notes.append(Note("title", sanitize(label[0])))
            cells[0] = cells[0][label.end() :]
        if len(cells) > 2:
            cells[-1] = _CONJUNCTION.sub("", cells[-1])
        for cell, after in pairwise([*cells, ""]):
            starred = cell + "*" * (after in ("*", "★", "⭐"))
            for line in starred.splitlines():
                items = _NEXT_ITEM.split(line) if MARKER.match(line) else [line]
                yield from filter(None, (entries.read(item, row.number) for item in items))


def count_titles(rows: list[Row]) -> int:
    """How many rows stand above the list. The last row is never one of them."""
    top = rows[:-1][:_MAX_TITLE_ROWS]
    for index, row in enumerate(top):
        if len(row.filled) == 1 and "word" in roles_of(row.filled[0]):
            return index + 1
        if not _is_title(row, rows[index + 1 :]):
            return index
    return len(top)


def is_section_heading(row: Row) -> bool:
    """Whether a row anywhere in the list is a section's heading or a comment."""
    first, *others = row.filled
    return bool(_HEADING.fullmatch(first)) and (not others or first.startswith(("# ", "//")))


def _is_title(row: Row, below: list[Row]) -> bool:
    """Whether a row at the top says that it is a title, or stands out from the list as one."""
    text = row.filled[0][:_MAX_TITLE_LENGTH]
    rest = [other.filled[0] for other in below[:50]]
    if MARKER.match(text) or _NUMBER.fullmatch(text) or text.endswith("*") or " / " in text:
        return False
    gap = below[0].number > row.number + 1
    set_apart = gap and len(below) > 1 and below[1].number == below[0].number + 1
    if len(row.filled) > 1:
        lone = len(row.filled) <= 3 and all(len(other.filled) == 1 for other in below[:50])
        wordy = set_apart and len(text.split()) > 2
        return lone and ":" not in text and (wordy or bool(_TITLE_WORDS.search(text)))
    if _HEADING.fullmatch(text) or _UNDERLINE.fullmatch(rest[0]) or _TITLE_WORDS.search(text):
        return True
    if len(rest) > 1 and rest[0][0].isupper() and "word" in roles_of(rest[0]):
        return True
    if english(text, "en"):  # A word of the deck is never a title.
        return False
    if len(rest) > 1 and all(MARKER.match(cell) or _NUMBER.fullmatch(cell) for cell in rest[:3]):
        return True
    return text[0].isupper() and _stands_out(text, rest, set_apart or len(below[0].filled) > 2)


def _stands_out(text: str, rest: list[str], set_apart: bool) -> bool:
    if _TOPIC.search(text) or "label" in roles_of(text):
        return True
    only_capital = not any(cell[0].isupper() for cell in rest[:5])
    length = len(text.split())
    if set_apart:
        return only_capital or length > max(len(cell.split()) for cell in rest[:5]) or length > 2
    return only_capital and length > 2 and len(rest) > 2 and all(len(c.split()) < 3 for c in rest)


def _without_line_numbers(rows: list[Row]) -> list[Row]:
    """Drop bare numbers that count the lines, yet keep `7 dwarfs` and a list of numbers."""
    counts = [int(found[1]) for row in rows if (found := _LEADING_NUMBER.match(row.filled[0]))]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    counted = steps > 0 and steps * 2 >= len(rows)
    bare = []
    for row in rows:
        first, *others = row.filled
        if counted and (found := _LEADING_NUMBER.match(first)):
            first = first[found.end() :].strip()
        numbered = _NUMBER.fullmatch(first) and not all(map(_NUMBER.fullmatch, others))
        bare.append(Row(row.number, others if numbered and len(rows) > 1 else [first, *others]))
    return bare
