"""From text to rows of cells, and how many of them a list may have."""

import csv
import html
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from tiletable.refusal import Malformed, TooLarge

MAX_BYTES = 1_000_000
MAX_CELLS = 50_000
MAX_COLUMNS = 100
_MAX_LINES_IN_ROW = 100
SEPARATORS = "\t;,|，、；،"
_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2028\u2029]")
_MARKUP = re.compile(r"^```\w*$|</?(?:b|i|u|em|strong|span|p|div|li|[ou]l)>", re.MULTILINE)
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|#39|[a-zA-Z](?:uml|acute|grave|circ|tilde)|szlig);")
_SPACE_AFTER_QUOTE = re.compile(r'" +(?=[\0\n]|\Z)')
_EXCEL_HINT = re.compile(r'\A"?sep=."?(?=[\r\n])', re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def too_large(limit: str) -> TooLarge:
    return TooLarge("words_too_large", f"The word list is too large: the limit is {limit}.")


def unreadable(cause: str) -> Malformed:
    return Malformed("words_unreadable", f"{cause} Save the list as txt, csv, xlsx, xls or ods.")


def without_markup(text: str) -> str:
    """The text without what copying it from a web page or a chat leaves behind."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _MARKUP.sub("", text))


def count_breaks(text: str) -> int:
    """In how many places, at most, one word or alias of this text ends and another begins."""
    return sum(map(text.count, (*SEPARATORS, *"\n\r/／•", ". ", ") ")))


def split_rows(text: str, separators: str = SEPARATORS) -> Iterator[Row]:
    """The rows that hold something. The text must have no NUL."""
    text = without_markup(_LINE_END.sub("\n", _EXCEL_HINT.sub("", text)))
    if count_breaks(text) > MAX_CELLS:
        raise too_large(f"{MAX_CELLS:,} lines or cells")
    # csv takes one delimiter and a list may mix several, so each is put between two NULs. Outside
    # quotes it is then every second field, and inside them it stays in its cell.
    text = text.translate({ord(separator): f"\0{separator}\0" for separator in separators})
    lines = io.StringIO(_SPACE_AFTER_QUOTE.sub('"', text)).readlines()
    start = 0
    while start < len(lines):
        fields, line_count = _first_record(lines[start : start + _MAX_LINES_IN_ROW])
        cells = [field.replace("\0", "").strip() for field in fields[::2]]
        if any(cells):
            yield Row(start + 1, cells)
        start += line_count


def _first_record(lines: list[str]) -> tuple[list[str], int]:
    """The fields of the first record, and how many lines it takes."""
    reader = csv.reader(lines, delimiter="\0", skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # A stray quote is plain text, and must not swallow the lines below it.
        return lines[0].split("\0"), 1
