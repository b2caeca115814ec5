"""From text to rows of cells, and how many of them a list may have."""

import html
import re
from typing import NamedTuple

from tiletable.refusal import Malformed, TooLarge

MAX_BYTES = 1_000_000
MAX_CELLS = 50_000
MAX_COLUMNS = 100
SEPARATORS = "\t;,|，、；،"
_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2028\u2029]")
_MARKUP = re.compile(r"^```\w*$|</?(?:b|i|u|em|strong|span|p|div|li|[ou]l)>", re.MULTILINE)
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|#39|[a-zA-Z](?:uml|acute|grave|circ|tilde)|szlig);")
_EXCEL_HINT = re.compile(r'\A"?sep=."?(?=[\r\n])', re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def too_large(limit: str) -> TooLarge:
    return TooLarge("words_too_large", f"The word list is too large: the limit is {limit}.")


def unreadable(cause: str) -> Malformed:
    return Malformed("words_unreadable", f"{cause} Save the word list as txt, csv or xlsx.")


def without_markup(text: str) -> str:
    """The text without what copying it from a web page or a chat leaves behind."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _MARKUP.sub("", text))


def count_breaks(text: str) -> int:
    """In how many places, at most, one word or alias of this text ends and another begins."""
    return sum(map(text.count, (*SEPARATORS, *"\n\r/／•", ". ", ") ")))


def split_rows(text: str, separators: str = SEPARATORS) -> list[Row]:
    """The rows that hold something.

    The csv module takes one separator, and lets a stray quote swallow the lines that follow it.
    """
    text = without_markup(_LINE_END.sub("\n", _EXCEL_HINT.sub("", text)))
    if count_breaks(text) > MAX_CELLS:
        raise too_large(f"{MAX_CELLS:,} lines or cells")
    ends = re.escape(separators) + r"\n"
    cell = re.compile(rf'(?: *+"((?:[^"]|""){{0,2000}}+)" *+|([^{ends}]*+))([{ends}]|\Z)')
    rows = []
    cells = []
    number = line = 1
    for found in cell.finditer(text):
        quoted, plain, end = found.groups()
        cells.append((plain if quoted is None else quoted.replace('""', '"')).strip())
        line += found[0].count("\n")
        if end in ("\n", ""):
            if any(cells):
                rows.append(Row(number, cells))
            cells, number = [], line
    return rows
