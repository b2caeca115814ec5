"""From text to rows of cells, and how many of them a list may have."""

import csv
import html
import io
import re
from typing import NamedTuple

from tiletable.refusal import Malformed, TooLarge
from tiletable.text import sanitize

MAX_BYTES = 1_000_000
MAX_ROWS = 60_000
MAX_CELLS = 250_000
MAX_COLUMNS = 100
# How many rows are enough to tell how a list is laid out.
SAMPLE_ROWS = 300
_MAX_LINES_IN_ROW = 100
SEPARATORS = "\t;,|，、；،"
_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2029]")
_MARKUP = re.compile(
    r"^```\w*$|</?(?:[biuap]|em|strong|span|div|li|[ou]l|font|img)(?: \w+=[^<>\n]{1,300})?/?>"
    r"|\[sound:[^][\n]*\]",
    re.MULTILINE,
)
_BREAK = re.compile(r"<br ?/?>|</div><div>")
_ENTITY = re.compile(
    r"&(?:nbsp|amp|quot|apos|#39|#x27|[a-zA-Z](?:uml|acute|grave|circ|tilde)|szlig);"
)
_TABLE_BORDER = re.compile(r"^ *\|(.*)\| *$", re.MULTILINE)
_TABLE_RULE = re.compile(r"^ *:?-++:? *(?:\| *:?-++:? *)+$", re.MULTILINE)
# The comma of `seal (animal, sea)` separates nothing.
_SEPARATOR_OR_BRACKETS = re.compile(rf'\([^()"\t|\n]{{1,60}}\)|[{SEPARATORS}]')
_SPACE_AFTER_QUOTE = re.compile(r'" +(?=[\0\n]|\Z)')
_EXCEL_HINT = re.compile(r'\A"?sep=."?(?=[\r\n])', re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def excerpt(self) -> str:
        return sanitize(", ".join(self.filled)[:60])

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def too_large(limit: str) -> TooLarge:
    return TooLarge("words_too_large", f"The word list is too large: the limit is {limit}.")


def unreadable(cause: str) -> Malformed:
    return Malformed("words_unreadable", f"{cause} Save the list as txt, csv, xlsx, xls or ods.")


def without_markup(text: str) -> str:
    """The text without what copying it from a web page or a chat leaves behind."""
    bare = _MARKUP.sub("", _BREAK.sub("\u2028", text))  # A line break that ends no row.
    return _ENTITY.sub(lambda found: html.unescape(found[0]), bare)


def count_breaks(text: str) -> int:
    """In how many places, at most, one word or alias of this text ends and another begins."""
    return sum(map(text.count, (*SEPARATORS, *"\n\r/／•", ". ", ") ")))


def check_size(text: str) -> None:
    if count_breaks(text) > MAX_CELLS:
        raise too_large(f"{MAX_CELLS:,} lines or cells")


def clean_text(text: str) -> str:
    """The text with plain line ends, and without markup and the frame of a Markdown table."""
    text = without_markup(_LINE_END.sub("\n", _EXCEL_HINT.sub("", text)))
    check_size(text)
    if text.count("\n") > MAX_ROWS:
        raise too_large(f"{MAX_ROWS:,} lines")
    return _TABLE_RULE.sub("", _TABLE_BORDER.sub(r"\1", text))


def split_rows(text: str, separators: str) -> list[Row]:
    """The rows that hold something. The text must have no NUL."""
    # csv takes one delimiter and a list may mix several, so each is put between two NULs. Outside
    # quotes it is then every second field, and inside them it stays in its cell.
    marks = {separator: f"\0{separator}\0" for separator in separators}
    text = _SEPARATOR_OR_BRACKETS.sub(lambda found: marks.get(found[0], found[0]), text)
    lines = io.StringIO(_SPACE_AFTER_QUOTE.sub('"', text)).readlines()
    rows, start = [], 0
    while start < len(lines):
        fields, line_count = _first_record(lines[start : start + _MAX_LINES_IN_ROW])
        cells = [field.replace("\0", "").strip() for field in fields[::2]]
        if any(cells):
            rows.append(Row(start + 1, cells))
        start += line_count
    return rows


def _first_record(lines: list[str]) -> tuple[list[str], int]:
    """The fields of the first record, and how many lines it takes."""
    reader = csv.reader(lines, delimiter="\0", skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # A stray quote is plain text, and must not swallow the lines below it.
        return lines[0].split("\0"), 1
