"""Lists laid out as a table, under a row of headings."""

import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

import regex

from tiletable.refusal import Malformed
from tiletable.text import sanitize
from tiletable.words.deck import Word
from tiletable.words.lists.entries import Note, read_entry
from tiletable.words.lists.rows import MAX_COLUMNS, SEPARATORS, Row

Role = Literal["word", "label", "group", "star", "alias", "other"]

_HEADINGS: dict[Role, str] = {
    "word": """word words wordlist vocabulary vocab noun nouns term terms secretword targetword
        wort worter woerter wortliste begriff begriffe vokabel vokabeln palabra palabras vocabulario
        mot mots vocabulaire parola parole woord woorden palavra palavras слово слова λεξη λεξεις
        単語 词语 单词""",
    # These name the words' column only where no heading says "word".
    "label": """name names item items thing things object objects answer answers prompt prompts
        entry entries text phrase phrases nom noms nombre english deutsch espanol francais
        german spanish french englisch""",
    "group": """easy medium hard difficult normal animals food foods vehicles places people plants
        sports toys clothes fruits vegetables tiere animales animaux leicht mittel schwer facil
        dificil facile moyen difficile""",
    "star": """star stars starred isstar isstarred hard harder bonus difficult stern sterne
        sternchen schwer estrella estrellas dificil etoile etoiles difficile""",
    "alias": """alias aliases aliasses synonym synonyms alternative alternatives alternate also
        alsoaccept alsoaccepted accept accepted aka othernames otherwords aliase synonyme
        alternativen sinonimo sinonimos synonymes""",
    "other": """no nr num number id index n note notes remark remarks comment comments
        category categories topic theme type difficulty level definition meaning translation hint
        clue example description date week lesson unit points kategorie thema notiz notizen
        categoria notas categorie""",
}
_NAMES = {role: frozenset(names.split()) for role, names in _HEADINGS.items()}
_YES = """* x y yes true 1 1.0 star starred hard ja j wahr si verdadero oui vrai
    ★ ☆ ⭐ ✓ ✔ ✅ ☑ ** ***"""
_NO = "n no false 0 0.0 - – — none null na n/a #n/a nan easy normal nein falsch falso non faux ☐"
_MARKS = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_PLACEHOLDERS = ("n/a", "#n/a", "na", "null", "none", "nan", "\\n", "-")
_BRACKETS_AND_SIGNS = regex.compile(r"\([^()]*\)|\P{L}")
_MAX_HEADER_ROW = 10
# How many rows are enough to tell whether one of the first is a header.
SAMPLE_ROWS = 200
_BETWEEN_ALIASES = regex.compile(f"[{SEPARATORS}\n]")


def _normalise(cell: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", cell[:80].lower())).strip()


def roles_of(heading: str) -> set[Role]:
    """What a column under this heading may hold."""
    if heading in ("*", "★", "⭐"):
        return {"star"}
    if heading == "#":
        return {"other"}
    name = _BRACKETS_AND_SIGNS.sub("", _normalise(heading))
    return {role for role, names in _NAMES.items() if name in names}


def star_mark(cell: str) -> bool | None:
    """Whether the cell says yes or no, or None if it says something else."""
    return _MARKS.get(_normalise(cell))


class Header(NamedTuple):
    """A row of headings, and the indexes of the columns that are read."""

    row: Row
    words: list[int]
    star: int | None
    aliases: list[int]


def find_header(rows: list[Row]) -> Header | None:
    """The first row that names at least two columns."""
    for index, row in enumerate(rows[:_MAX_HEADER_ROW]):
        fits = len(row.filled) > 1 and len(row.cells) <= MAX_COLUMNS
        if fits and (header := _as_header(row, rows[index + 1 : SAMPLE_ROWS], is_first=index == 0)):
            return header
    return None


def _as_header(row: Row, below: list[Row], *, is_first: bool) -> Header | None:
    roles = {column: roles_of(cell) for column, cell in enumerate(row.cells) if cell}

    def columns_of(role: str) -> list[int]:
        return [column for column, found in roles.items() if role in found]

    def holds_marks(column: int) -> bool:
        cells = [other.cell(column) for other in below if other.cell(column)]
        if not cells:
            return bool(columns_of("word"))
        return sum(star_mark(cell) is None for cell in cells) * 2 <= len(cells)

    known = sum(map(bool, roles.values()))
    words = columns_of("word")
    # "sun, moon, star" is three words, so a Star heading needs marks under it or Word beside it.
    star = next(filter(holds_marks, columns_of("star")), None)
    if star is None and words and not set(columns_of("star")) & set(columns_of("group")):
        star = next(iter(columns_of("star")), None)
    aliases = columns_of("alias")
    if not below and known < len(roles):
        return None
    if words and (known > 1 or is_first or row.cells[words[0]][0].isupper()):
        return Header(row, words, star, aliases)
    has_aliases = aliases and (is_first or known > 1)
    has_label = columns_of("label") and known > 1
    if star is not None or has_aliases or has_label:
        # No heading says "word", so take one such as "Name", or the first with no other role.
        free = [column for column, found in roles.items() if found <= {"group"}]
        if words := (columns_of("label") or free)[:1]:
            return Header(row, words, star, aliases)
        if is_first and known == len(roles):
            raise Malformed("words_empty", f"Line {row.number} heads no column of words.")
    if not is_first or not below:
        return None
    # "Animal, Category, Notes": the one heading that is not known to be something else.
    remaining = [column for column in roles if column not in columns_of("other")]
    if len(remaining) == 1 and not any(cell[0].islower() for cell in row.filled):
        return Header(row, remaining, None, [])
    # "Easy, Medium, Hard": every column holds words.
    if len(columns_of("group")) * 2 > len(roles):
        return Header(row, list(roles), None, [])
    return None


def read_columns(header: Header, rows: list[Row], notes: list[Note]) -> Iterator[Word]:
    headings, used = header.row.cells, {*header.words, header.star, *header.aliases}
    unused = (name for column, name in enumerate(headings) if name and column not in used)
    notes.extend(Note("column", sanitize(name[:40])) for name in unused)
    for row in rows:
        if row.number < header.row.number:
            notes.append(Note("title", sanitize(row.filled[0][:60])))
        elif row.cells != headings:
            yield from _read_row(header, row, notes)


def _read_row(header: Header, row: Row, notes: list[Note]) -> Iterator[Word]:
    alias_cells, width = list(map(row.cell, header.aliases)), len(header.row.cells)
    if width - 1 in header.aliases:  # Unquoted commas split the aliases over more cells.
        alias_cells += row.cells[width:]
    elif any(row.cells[width:]):
        notes.append(Note("no_heading", str(row.number)))
    words = [word for column in header.words if (word := read_entry(row.cell(column), row.number))]
    if not words:
        if any(character.isalnum() for cell in row.cells for character in cell):
            notes.append(Note("no_word", str(row.number)))
        return
    mark = row.cell(header.star)
    if (star := star_mark(mark)) is None:
        raise Malformed(
            "words_bad_star",
            f"Line {row.number}: “{sanitize(mark[:30])}” in the Star column is neither yes nor no. "
            "Write x for a star, or leave the cell empty.",
        )
    written = [cell for cell in alias_cells if cell.lower() not in _PLACEHOLDERS]
    parts = [part for cell in written for part in _BETWEEN_ALIASES.split(cell)]
    entries = filter(None, (read_entry(part, row.number) for part in parts))
    aliases = tuple(name for entry in entries for name in (entry.word, *entry.aliases))
    for word in words:
        yield Word(word.word, word.star or star, word.aliases + aliases)
