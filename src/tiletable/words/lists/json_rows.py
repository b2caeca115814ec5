"""The rows of a list that was saved as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tiletable.refusal import Malformed
from tiletable.text import sanitize
from tiletable.words.lists.entries import Note
from tiletable.words.lists.headings import roles_of
from tiletable.words.lists.rows import MAX_COLUMNS, Row, check_size, without_markup

# What stands around JSON that was copied from a chat or a program.
_FENCE_OR_COMMENT = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_START = re.compile(r"""\s*(?:\[\s*(?:["'{\[]|\]\s*\Z)|\{\s*["'}])""")


def is_json(text: str) -> bool:
    """A list that begins with `[Pets]` or `[ ] cat` is not."""
    return bool(_START.match(_FENCE_OR_COMMENT.sub("", text)))


def read_json(text: str, notes: list[Note]) -> tuple[list[Row], Row | None, bool]:
    """The rows, their headings, and whether each is one word with more about it."""
    check_size(text)
    try:
        content = json.loads(_FENCE_OR_COMMENT.sub("", text), parse_int=str, parse_float=str)
        return _as_rows(list(_records(content, notes)))
    except json.JSONDecodeError as error:
        raise _damaged(error.lineno) from None
    except RecursionError:
        raise _damaged(1) from None


def _as_rows(records: list[Any]) -> tuple[list[Row], Row | None, bool]:
    fields = [*dict.fromkeys(key for each in records if isinstance(each, dict) for key in each)]
    del fields[MAX_COLUMNS:]
    rows = [
        Row(number, [_text(cell) for cell in _cells(record, fields)])
        for number, record in enumerate(records, 1)
    ]
    headings = Row(0, [_text(field) for field in fields]) if fields else None
    has_cards = any(isinstance(record, dict | tuple) for record in records)
    return [row for row in rows if row.filled], headings, has_cards


def _damaged(line: int) -> Malformed:
    return Malformed(
        "words_bad_json",
        f"Line {line}: this JSON is damaged. Mend it, or paste the words without its brackets.",
    )


def _records(value: Any, notes: list[Note]) -> Iterator[Any]:
    """The items of the lists in the value, or else its keys, each with its value."""
    if isinstance(value, list):
        for item in value:
            yield from _records(item, notes) if _words_keys(item) else [item]
        return
    lists = _words_keys(value) or _keys_of_lists(value)
    if not lists:
        yield from value.items()
        return
    notes.extend(Note("field", sanitize(name[:40])) for name in value if name not in lists)
    for name in lists:
        # The keys may be groups or the words themselves, so they are a column to choose.
        items = _records(value[name], notes)
        yield from (
            (name, item) if len(lists) > 1 and isinstance(item, str) else item for item in items
        )


def _words_keys(value: Any) -> list[str]:
    """The keys that say that their lists are the words, as in {"title": "Pets", "words": [...]}."""
    keys = value if isinstance(value, dict) else ()
    for role in ("word", "label"):
        if named := [key for key in keys if role in roles_of(key, qualified=True)]:
            lists = [key for key in named if isinstance(value[key], list)]
            return lists if role == "word" else lists[:1]  # Two labels are two languages.
    return []


def _keys_of_lists(value: dict[str, Any]) -> list[str]:
    """Empty if the lists are the lesser part, as where some words have several translations."""
    sizes = {key: size for key, part in value.items() if (size := _count_items(part))}
    return list(sizes) if sum(sizes.values()) > len(value) - len(sizes) else []


def _count_items(value: Any) -> int:
    if not isinstance(value, dict):
        return len(value) if isinstance(value, list) else 0
    counts = [_count_items(part) for part in value.values()]
    return sum(counts) if all(counts) or _words_keys(value) else 0


def _cells(record: Any, fields: list[str]) -> list[Any]:
    if isinstance(record, dict):
        return [record.get(field) for field in fields]
    return list(record) if isinstance(record, list | tuple) else [record]


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    return "" if value is None else without_markup(str(value)).strip()
