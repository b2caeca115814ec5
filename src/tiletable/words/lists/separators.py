"""What stands between the columns of a text, and the text's rows when split there."""

from collections import Counter

import regex

from tiletable.words.choice import Separator
from tiletable.words.lists.entries import without_marker
from tiletable.words.lists.headings import roles_of
from tiletable.words.lists.rows import SAMPLE_ROWS, Row, split_rows

_CHARACTERS: dict[Separator, str] = {
    "tab": "\t",
    "comma": ",，、،",
    "semicolon": ";；",
    "pipe": "|",
    "none": "",
}
_NAMES = {sign: name for name, signs in _CHARACTERS.items() for sign in signs}
_QUOTED_OR_BRACKETED = regex.compile(r'"[^"]*"|\([^()]*\)')
# Between a word and its gloss: `barn - Scheune`, `barn: Scheune`, `barn=Scheune`.
_DASH = regex.compile(
    r"(?<=\S)(?: ++[-–—=]++>? ++| ?: ++|： *+| ?[-=/:~]{2,}+ ?(?<!://)|[:=](?=\p{L}))(?=\S)"
)
# `Pets: cat, dog` and `Easy - cat, dog, owl`, unlike `cat: a pet, furry`.
_LABELLED_LIST = regex.compile(
    r"""(?![^:]+:\ (?:an?|the|to)\ ) (?: [^:]+:\ + | .+?\ -\ (?=.*,.*,) )
        (?:[^ ,;]++\ ?){1,3} (?:[,;]\ ?(?:[^ ,;]++\ ?){1,3})+ [,;]?""",
    regex.VERBOSE,
)
# A line's separator is the first that one of these finds. With a space after it, a comma or a
# semicolon may well be part of a cell.
_BY_STRENGTH = [
    regex.compile(pattern)
    for pattern in ("\t", r"\||[;,](?! )", f"[;；]|{_DASH.pattern}", "[,，、،]")
]


def split_at(text: str, separator: Separator) -> list[Row]:
    if separator == "dash":
        lines = (without_marker(line.strip()) for line in text.split("\n"))
        return split_rows("\n".join(_DASH.sub("\t", line, count=1) for line in lines), "\t")
    if separator == "space":
        return split_rows(regex.sub(r"(?<=\S) +", "\t", text), "\t")
    return split_rows(text, _CHARACTERS[separator])


def find_separator(text: str) -> Separator:
    """That of a row of headings, or else that of most lines."""
    sample = (line[:300].strip(" ") for line in text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS])
    lines = [_QUOTED_OR_BRACKETED.sub("_", line) for line in sample if line and line[:2] != "# "]
    separators = [_separator_of(without_marker(line)) for line in lines]
    votes = Counter(filter(None, separators))
    if votes["dash"] * 3 <= len(lines) * 2 or len(lines) < 2:  # Titles and names have dashes too.
        del votes["dash"]
    if votes and (first := separators[0]) and first != "dash":
        headings = regex.split(f"[{_CHARACTERS[first]}]", lines[0])
        if all(map(roles_of, headings)):
            return first
    return max(votes, key=votes.__getitem__, default="comma")


def _separator_of(line: str) -> Separator | None:
    if _LABELLED_LIST.fullmatch(line):
        return "comma"
    found = next((match[0] for each in _BY_STRENGTH if (match := each.search(line))), "")
    return _NAMES.get(found, "dash") if found else None
