"""What a column holds, judged by its cells alone."""

from collections import Counter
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
_GLOSS = regex.compile(r"[,;()_，、；（\u2028]|^(?:an?|to|eine?|un[ae]?) \S+ ")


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
    counts = Counter(cells)
    if len(cells) > 2 and share(cells, lambda cell: counts[cell] > 1) > 0.6:
        return "categories"
    return "sentences" if share(cells, _is_sentence) > 0.5 else "words"


def is_plainly_not_words(cells: list[str], words: list[str], between_commas: bool) -> bool:
    """Whether a column says more about the words beside it, rather than holding further words."""
    if not cells:
        return False
    kind = kind_of(cells)
    if kind == "sentences" and not between_commas:
        return True
    if len(cells) < 2 or len(cells) * 2 < len(words):
        return False
    if kind in ("links", "categories") or share(cells, _SENTENCE_END.search) == 1:
        return True
    glosses = sum(map(_is_gloss, cells))
    lead = glosses / len(cells) - share(words, _is_gloss)
    # The phrases of a list between commas may fall into one column by chance.
    return glosses > 2 and lead > 0.7 if between_commas else glosses > 1 and lead >= 0.4


def share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def _is_gloss(cell: str) -> bool:
    """Whether the cell reads like the back of a flash card, rather than a word."""
    return _is_sentence(cell) or bool(_GLOSS.search(cell))


def _is_sentence(cell: str) -> bool:
    text = without_marker(cell)
    return len(text) > MAX_WORD_LENGTH or _count_words(text) > 3 or bool(_SENTENCE_END.search(text))


def _count_words(cell: str) -> int:
    """Of the word itself, without its bullet and its aliases."""
    return len(without_marker(cell).partition(" / ")[0].split())
