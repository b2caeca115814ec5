"""Remarks on what was left out of a list. A page says them in its own language."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

Code = Literal[
    "title", "column", "sheet", "no_heading", "no_word", "encoding", "repeats", "more_notes"
]


class Note(NamedTuple):
    code: Code
    detail: str

    def __str__(self) -> str:
        return _english()[f"note.{self.code}"].format(detail=self.detail)


@cache
def _english() -> dict[str, str]:
    catalogue = files("tiletable").joinpath("words/text/en/main.json")
    return dict(json.loads(catalogue.read_bytes()))
