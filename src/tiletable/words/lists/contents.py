"""What a column holds, judged by its cells alone."""

from collections.abc import Callable
from typing import Literal

import regex

from tiletable.words.lists.entries import MAX_WORD_LENGTH, without_marker
from tiletable.words.lists.headings import star_mark

Kind = Literal["nothing", "marks", "numbers", "links", "categories", "sentences", "words"]

_NUMBER = regex.compile(r"[\p{P}\p{Sm}\p{Sc}\s]*+\d[\d\p{P}\p{Sm}\p{Sc}\s]*+")
# An address, a file's name, or a pronunciation such as /kæt/.
_LINK = regex.compile(r"://|^www\.|\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)\b|^[/\[].*[/\]]$")
_SENTENCE_END = regex.compile(r" \S*[.!?]$|.{6}[。！？]$")
_PUNCTUATION = regex.compile(r"[,;()_，、；（\u2028]")


def kind_of(cells: list[str]) -> Kind:
    """`cells` are the column's filled cells."""
    if not cells:
        return "nothing"
    if all(star_mark(cell) is not None and cell.lower() != "star" for cell in cells):
        return "marks"
    if share(cells, _NUMBER.fullmatch) > 0.8:
        return "numbers"
    if share(cells, _LINK.search) > 0.5:
        return "links"
    if len(cells) > 2 and len(set(cells)) * 2 <= len(cells):
        return "categories"
    return "sentences" if share(cells, _is_sentence) > 0.5 else "words"


def is_plainly_not_words(cells: list[str], words: list[str], between_commas: bool) -> bool:
    """Whether a column says more about the words beside it, rather than holding further words."""
    if len(cells) < 2 or len(cells) * 2 < len(words):
        return False
    kind, glosses = kind_of(cells), sum(map(_is_gloss, cells))
    lead = glosses / len(cells) - share(words, _is_gloss)
    if kind in ("links", "categories"):
        return True
    if between_commas:  # The phrases of a plain list may fall into one column by chance.
        return glosses > 2 and lead > 0.7
    return kind == "sentences" or (glosses > 1 and lead >= 0.4)


def share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell[:200])) for cell in cells) / len(cells) if cells else 0


def _is_gloss(cell: str) -> bool:
    """Whether the cell reads like the back of a flash card, rather than a word."""
    return _count_words(cell) > 2 or _is_sentence(cell) or bool(_PUNCTUATION.search(cell))


def _is_sentence(cell: str) -> bool:
    text = without_marker(cell)
    return len(text) > MAX_WORD_LENGTH or _count_words(text) > 3 or bool(_SENTENCE_END.search(text))


def _count_words(cell: str) -> int:
    """Of the word itself, without its bullet and its aliases."""
    return len(without_marker(cell).partition(" / ")[0].split())
