"""A kit's first page: what to print how often, and a ruler to check the scale."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiletable.paper.document import ACCENT, CREAM, GREY, INK, MUTED, Box, Document
from tiletable.paper.marks import TEXT_MARGIN, ruler
from tiletable.paper.typography import LINE_HEIGHT, paragraph, wrap, write

Illustration = Callable[[Document, Box], None]

_COLUMNS = {
    "pages": TEXT_MARGIN,
    "part": TEXT_MARGIN + 19,
    "copies": TEXT_MARGIN + 60,
    "how": TEXT_MARGIN + 102,
}
_COPIES_WIDTH, _HOW_WIDTH, _SIZE = 37, 78, 9.5


class Part(NamedTuple):
    """Pages that are printed together."""

    name: str
    pages: int
    copies: str
    how: str


def draw_cover_page(
    doc: Document, tagline: str, needs: str, parts: Sequence[Part], illustrate: Illustration
) -> None:
    """`parts` are all that follow this page, in order."""
    labels, width = doc.labels, doc.page.width - 2 * TEXT_MARGIN
    doc.new_page(labels["guide.title"])
    table_height = sum(_row_height(doc, part) for part in parts)
    needs_height = len(wrap(doc, needs, width, 10)) * 10 * LINE_HEIGHT
    top = doc.page.height - 33
    cover = Box(
        TEXT_MARGIN, TEXT_MARGIN, width, top - TEXT_MARGIN - 40 - table_height - needs_height
    )
    doc.rect(cover, CREAM, INK if doc.bw else None, 0.4, radius=6)
    middle = cover.centre[0]
    write(doc, doc.title, middle, cover.y + 22, 44, bold=True, align="centre")
    write(doc, tagline, middle, cover.y + 31, 11, MUTED, align="centre", max_width=width - 12)
    illustrate(doc, Box(cover.x + 7, cover.y + 37, width - 14, cover.height - 43))

    write(doc, labels["guide.title"], TEXT_MARGIN, cover.bottom + 13, 16, ACCENT, bold=True)
    y = _table(doc, parts, cover.bottom + 21)
    paragraph(doc, needs, TEXT_MARGIN, y + 4, width, 10)

    write(doc, labels["guide.scale"], TEXT_MARGIN, top, 12, ACCENT, bold=True)
    paragraph(doc, labels["guide.scale_text"], TEXT_MARGIN, top + 2, width - 116, 9)
    ruler(doc, doc.page.width - TEXT_MARGIN - 104, top + 9)


def _row_height(doc: Document, part: Part) -> float:
    copies = wrap(doc, part.copies, _COPIES_WIDTH, _SIZE)
    how = wrap(doc, part.how, _HOW_WIDTH, _SIZE)
    return 4 + max(len(copies), len(how)) * _SIZE * LINE_HEIGHT


def _table(doc: Document, parts: Sequence[Part], y: float) -> float:
    for name, x in _COLUMNS.items():
        write(doc, doc.labels[f"guide.{name}"], x, y, 8.5, MUTED, bold=True)
    y, first, right = y + 2.5, 2, doc.page.width - TEXT_MARGIN
    for part in parts:
        doc.line((TEXT_MARGIN, y), (right, y), GREY)
        pages = str(first) if part.pages == 1 else f"{first}–{first + part.pages - 1}"
        write(doc, pages, _COLUMNS["pages"], y + 5.5, 11, bold=True, max_width=17)
        write(doc, part.name, _COLUMNS["part"], y + 5.5, 11, bold=True, max_width=38)
        paragraph(doc, part.copies, _COLUMNS["copies"], y + 2.1, _COPIES_WIDTH, _SIZE)
        paragraph(doc, part.how, _COLUMNS["how"], y + 2.1, _HOW_WIDTH, _SIZE)
        y, first = y + _row_height(doc, part), first + part.pages
    doc.line((TEXT_MARGIN, y), (right, y), GREY)
    return y
