"""The guesses that hold until the host chooses: which row has headings, and which column words."""

from collections import Counter
from typing import NamedTuple

from tiletable.refusal import Malformed
from tiletable.words.lists.contents import is_plainly_not_words, kind_of, share
from tiletable.words.lists.freeform import count_titles
from tiletable.words.lists.grid import Grid
from tiletable.words.lists.headings import Role, are_plain_headings, roles_of, star_mark, stem_of
from tiletable.words.lists.rows import MAX_COLUMNS, Row

_MAX_TITLE_ROWS = 10


class Columns(NamedTuple):
    """The indexes of the columns that are read."""

    words: tuple[int, ...] = ()  # Empty for every cell.
    star: int | None = None
    aliases: tuple[int, ...] = ()
    # Whether it could as well be one column of words, with more about each word beside it.
    in_doubt: bool = False


def find_headings(grid: Grid, rows: list[Row]) -> Row | None:
    """The first row of the table, if it names the columns. Only titles may stand above it."""
    if rows and rows[0].cells[0].startswith("#separator:"):  # Anki writes no headings.
        return None
    titles = count_titles(rows)
    for index, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        above, table = rows[:index], rows[index:]
        set_apart = 0 < index < 4 and above[-1].number + 1 < row.number
        is_wider = all(len(title.filled) < len(row.filled) for title in above)
        is_first = is_wider or set_apart or index <= titles
        fits = len(row.filled) > 1 and len(row.cells) <= MAX_COLUMNS
        if is_first and fits and _names_columns(grid, table):
            return row
    return None


def _names_columns(grid: Grid, table: list[Row]) -> bool:
    row, *below = table
    if not below:
        return are_plain_headings(row.filled)
    columns = _columns([other for other in below if other.cells != row.cells], len(row.cells))
    headed = [(cell, cells) for cell, cells in zip(row.cells, columns, strict=True) if cell]
    roles = [_roles(cell, cells) for cell, cells in headed]
    exact = (roles_of(cell) & found for cell, found in zip(row.filled, roles, strict=True))
    if any(found & {"word", "star", "alias"} for found in exact):
        return True
    lower_case = any(cell[0].islower() for cell, _ in headed)
    prose = lower_case and ", ".join(row.cells) in grid.mixed_text  # front, back
    if all(roles) and not prose:
        return True
    if prose or _is_wrapped_list(grid, table):
        return False
    if any(_stands_out(cell, cells) for cell, cells in headed if len(cells) * 2 > len(below) > 1):
        return True
    # A group alone says little: `Kite,Easy` is a word and its level.
    known = sum(map(bool, roles)) - all(found <= {"group"} for found in roles)
    if lower_case:
        return known > 1 and known * 2 >= len(headed)
    over_lower_case = any(share(cells, str.islower) > 0.5 for _, cells in headed)
    return known * 2 >= len(headed) or (known > 0 and over_lower_case)


def _roles(heading: str, cells: list[str]) -> set[Role]:
    """What the heading says, as far as the cells under it bear that out."""
    if cells.count(heading) > 1:  # A category, as in `Rocket,noun`.
        return set()
    roles = roles_of(heading, qualified=True)
    if share(cells, lambda cell: star_mark(cell) is not None) < 0.5:  # sun, moon, star
        roles.discard("star")
    return roles if cells else roles - {"word"}


def _stands_out(heading: str, cells: list[str]) -> bool:
    return kind_of(cells) in ("numbers", "links") and kind_of([heading]) == "words"


def guess_columns(grid: Grid, headings: Row | None, body: list[Row]) -> Columns:
    width = len(headings.cells) if headings else max((len(row.cells) for row in body), default=0)
    columns = _columns(body, min(width, MAX_COLUMNS))
    if headings:
        return _by_headings(grid, headings, columns)
    return _by_contents(grid, body, columns)


def _by_headings(grid: Grid, headings: Row, columns: list[list[str]]) -> Columns:
    roles = [_roles(headings.cell(index), cells) for index, cells in enumerate(columns)]

    def headed(role: Role) -> tuple[int, ...]:
        return tuple(index for index, found in enumerate(roles) if role in found)

    star, aliases = next(iter(headed("star")), None), headed("alias")
    if named := headed("word"):
        exact = [index for index in named if roles_of(headings.cell(index))]
        stem = stem_of(headings.cell((exact or named)[0]))
        words = tuple(index for index in named if stem_of(headings.cell(index)) == stem)
        # Beside Word, a Star column counts whatever it holds, so that a wrong mark is refused.
        stars = (i for i, heading in enumerate(headings.cells) if roles_of(heading) == {"star"})
        return Columns(words, next(stars, star), aliases)
    filled = [index for index, cells in enumerate(columns) if cells]
    free = [index for index in filled if index not in (star, *aliases, *headed("other"))]
    if filled and not free and (star is not None or aliases):
        raise Malformed("words_empty", f"Line {headings.number} heads no column of words.")
    if len(free) > 1 and set(free) <= set(headed("group")):
        return Columns(tuple(free))
    words = _of_words(columns, free) or _of_words(columns, filled) or tuple(free[:1] or [0])
    if headed("label") or len(words) < len(filled) or _is_one_word_a_row(grid, columns, words[0]):
        return Columns(words[:1], star, aliases)
    return Columns(words, in_doubt=len(words) > 1)


def _by_contents(grid: Grid, body: list[Row], columns: list[list[str]]) -> Columns:
    free = [index for index, cells in enumerate(columns) if cells and index not in grid.metadata]
    words = _of_words(columns, free)
    if len(words) == 1 and len(body) > 1:
        beside = [index for index in free if index > words[0]]
        if len(beside) == 1 and kind_of(columns[beside[0]]) == "marks":
            return Columns(words, star=beside[0])
    if grid.has_cards and len(free) > 1:
        fronts = (index for index in free if kind_of(columns[index]) in ("words", "sentences"))
        return Columns((next(fronts, free[0]),))
    # In a spreadsheet one such row makes a table. Elsewhere most must have several cells.
    needed = 1 if grid.separator in ("tab", None) else max(2, len(body) / 2)
    if len(body) < 2 or sum(len(row.filled) > 1 for row in body) < needed:
        return Columns()
    wrapped = _is_wrapped_list(grid, body)
    # Commas in a definition make the lines uneven too, but only from the second column on.
    if words and _is_one_word_a_row(grid, columns[:2] if wrapped else columns, words[0]):
        return Columns(words[:1])
    has_figures = any(kind_of(columns[index]) in ("numbers", "marks") for index in free)
    if words and has_figures and not wrapped:
        return Columns(words, in_doubt=len(words) > 1)
    return Columns(in_doubt=not wrapped)


def _of_words(columns: list[list[str]], among: list[int]) -> tuple[int, ...]:
    return tuple(index for index in among if kind_of(columns[index]) == "words")


def _is_one_word_a_row(grid: Grid, columns: list[list[str]], words: int) -> bool:
    if grid.has_cards or words >= len(columns):
        return grid.has_cards
    own, commas = columns[words], grid.separator == "comma"
    # Between commas, phrases to the left of words are more likely words too than their glosses.
    left = [cells for cells in columns[:words] if not commas or kind_of(cells) != "sentences"]
    return any(is_plainly_not_words(cells, own, commas) for cells in left + columns[words + 1 :])


def _is_wrapped_list(grid: Grid, rows: list[Row]) -> bool:
    """Whether the lines are a list between commas: of uneven length, or ending in a comma."""
    if grid.separator not in ("comma", "space"):
        return False
    most_alike = max(Counter(len(row.cells) for row in rows).values())
    runs_on = all(not row.cells[-1] for row in rows[:-1]) and bool(rows[-1].cells[-1])
    return most_alike < 0.8 * len(rows) or runs_on


def _columns(rows: list[Row], width: int) -> list[list[str]]:
    """Each column's filled cells."""
    return [[cell for row in rows if (cell := row.cell(index))] for index in range(width)]
