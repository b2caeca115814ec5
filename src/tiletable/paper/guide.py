"""A kit's first page: what to print how often, and a ruler to check the scale."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiletable.paper.booklet import ACCENT, CREAM, INK, MUTED, RULE, Booklet, Box
from tiletable.paper.lettering import LEADING, paragraph, wrap, write
from tiletable.paper.marks import SIDE, ruler

Illustration = Callable[[Booklet, Box], None]

_COLUMNS = {"pages": SIDE, "part": SIDE + 19, "copies": SIDE + 60, "how": SIDE + 102}
_COPIES_WIDTH, _HOW_WIDTH, _SIZE = 37, 78, 9.5


class Part(NamedTuple):
    """Pages that are printed together."""

    name: str
    pages: int
    copies: str
    how: str


def draw_guide(
    book: Booklet, tagline: str, needs: str, parts: Sequence[Part], illustrate: Illustration
) -> None:
    """`parts` are all that follow this page, in order."""
    words, width = book.words, book.page.width - 2 * SIDE
    book.new_page(words["guide.title"])
    table_height = sum(_row_height(book, part) for part in parts)
    needs_height = len(wrap(book, needs, width, 10)) * 10 * LEADING
    top = book.page.height - 33
    cover = Box(SIDE, SIDE, width, top - SIDE - 40 - table_height - needs_height)
    book.rect(cover, CREAM, INK if book.bw else None, 0.4, radius=6)
    middle = cover.centre[0]
    write(book, book.title, middle, cover.y + 22, 44, bold=True, align="centre")
    write(book, tagline, middle, cover.y + 31, 11, MUTED, align="centre", room=width - 12)
    illustrate(book, Box(cover.x + 7, cover.y + 37, width - 14, cover.height - 43))

    write(book, words["guide.title"], SIDE, cover.bottom + 13, 16, ACCENT, bold=True)
    y = _table(book, parts, cover.bottom + 21)
    paragraph(book, needs, SIDE, y + 4, width, 10)

    write(book, words["guide.scale"], SIDE, top, 12, ACCENT, bold=True)
    paragraph(book, words["guide.scale_text"], SIDE, top + 2, width - 116, 9)
    ruler(book, book.page.width - SIDE - 104, top + 9)


def _row_height(book: Booklet, part: Part) -> float:
    lines = wrap(book, part.copies, _COPIES_WIDTH, _SIZE), wrap(book, part.how, _HOW_WIDTH, _SIZE)
    return 4 + max(map(len, lines)) * _SIZE * LEADING


def _table(book: Booklet, parts: Sequence[Part], y: float) -> float:
    for name, x in _COLUMNS.items():
        write(book, book.words[f"guide.{name}"], x, y, 8.5, MUTED, bold=True)
    y, first, right = y + 2.5, 2, book.page.width - SIDE
    for part in parts:
        book.line((SIDE, y), (right, y), RULE)
        pages = str(first) if part.pages == 1 else f"{first}–{first + part.pages - 1}"
        write(book, pages, _COLUMNS["pages"], y + 5.5, 11, bold=True, room=17)
        write(book, part.name, _COLUMNS["part"], y + 5.5, 11, bold=True, room=38)
        paragraph(book, part.copies, _COLUMNS["copies"], y + 2.1, _COPIES_WIDTH, _SIZE)
        paragraph(book, part.how, _COLUMNS["how"], y + 2.1, _HOW_WIDTH, _SIZE)
        y, first = y + _row_height(book, part), first + part.pages
    book.line((SIDE, y), (right, y), RULE)
    return y
