"""A kit's first two pages: what to print how often, and the game's rules on one sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiletable.paper.document import (
    ACCENT,
    CREAM,
    GREY,
    INK,
    LINE_HEIGHT,
    MUTED,
    POINT,
    Box,
    Document,
)
from tiletable.paper.marks import TEXT_MARGIN, ruler

Illustration = Callable[[Document, Box], None]
# A rule's title and text.
Entry = tuple[str, str]

_COLUMNS = {
    "pages": TEXT_MARGIN,
    "part": TEXT_MARGIN + 19,
    "copies": TEXT_MARGIN + 60,
    "how": TEXT_MARGIN + 102,
}
_COPIES_WIDTH, _HOW_WIDTH, _SIZE = 37, 78, 9.5
_GUTTER = 8.0
_PICTURE_HEIGHT = 36.0


class Part(NamedTuple):
    """Pages that are printed together."""

    name: str
    pages: int
    copies: str
    how: str


def draw_front_matter(
    doc: Document, parts: Sequence[Part], cover_picture: Illustration, rules_picture: Illustration
) -> None:
    """`parts` are all that follow the rules, in order."""
    rules = Part(doc.labels["rules"], 1, doc.labels["copies.once"], doc.labels["how.paper"])
    _cover_page(doc, [rules, *parts], cover_picture)
    _rules_page(doc, rules_picture)


def _cover_page(doc: Document, parts: Sequence[Part], illustrate: Illustration) -> None:
    labels, width = doc.labels, doc.page.width - 2 * TEXT_MARGIN
    tagline, needs = labels["tagline"], labels["needs"]
    doc.new_page(labels["guide.title"])
    table_height = sum(_row_height(doc, part) for part in parts)
    needs_height = len(doc.wrap(needs, width, 10)) * 10 * LINE_HEIGHT
    top = doc.page.height - 33
    height = top - TEXT_MARGIN - 40 - table_height - needs_height
    cover = Box(TEXT_MARGIN, TEXT_MARGIN, width, height)
    doc.rect(cover, CREAM, INK if doc.bw else None, 0.4, radius=6)
    middle = cover.centre[0]
    doc.write(doc.title, middle, cover.y + 22, 44, bold=True, align="centre")
    doc.write(tagline, middle, cover.y + 31, 11, MUTED, align="centre", max_width=width - 12)
    illustrate(doc, Box(cover.x + 7, cover.y + 37, width - 14, cover.height - 43))

    doc.write(labels["guide.title"], TEXT_MARGIN, cover.bottom + 13, 16, ACCENT, bold=True)
    y = _table(doc, parts, cover.bottom + 21)
    doc.paragraph(needs, TEXT_MARGIN, y + 4, width, 10)

    doc.write(labels["guide.scale"], TEXT_MARGIN, top, 12, ACCENT, bold=True)
    doc.paragraph(labels["guide.scale_text"], TEXT_MARGIN, top + 2, width - 116, 9)
    ruler(doc, doc.page.width - TEXT_MARGIN - 104, top + 9)


def _row_height(doc: Document, part: Part) -> float:
    copies = doc.wrap(part.copies, _COPIES_WIDTH, _SIZE)
    how = doc.wrap(part.how, _HOW_WIDTH, _SIZE)
    return 4 + max(len(copies), len(how)) * _SIZE * LINE_HEIGHT


def _table(doc: Document, parts: Sequence[Part], y: float) -> float:
    for name, x in _COLUMNS.items():
        doc.write(doc.labels[f"guide.{name}"], x, y, 8.5, MUTED, bold=True)
    y, first, right = y + 2.5, 2, doc.page.width - TEXT_MARGIN
    for part in parts:
        doc.line((TEXT_MARGIN, y), (right, y), GREY)
        pages = str(first) if part.pages == 1 else f"{first}–{first + part.pages - 1}"
        doc.write(pages, _COLUMNS["pages"], y + 5.5, 11, bold=True, max_width=17)
        doc.write(part.name, _COLUMNS["part"], y + 5.5, 11, bold=True, max_width=38)
        doc.paragraph(part.copies, _COLUMNS["copies"], y + 2.1, _COPIES_WIDTH, _SIZE)
        doc.paragraph(part.how, _COLUMNS["how"], y + 2.1, _HOW_WIDTH, _SIZE)
        y, first = y + _row_height(doc, part), first + part.pages
    doc.line((TEXT_MARGIN, y), (right, y), GREY)
    return y


def _rules_page(doc: Document, illustrate: Illustration) -> None:
    text = doc.load_texts("rules")
    width, bottom = doc.page.width - 2 * TEXT_MARGIN, doc.page.height - 19
    doc.new_page(doc.labels["rules"])
    doc.write(text["title"], TEXT_MARGIN, 21, 24, bold=True, max_width=width)
    y = doc.paragraph(text["intro"], TEXT_MARGIN, 24, width, 10.5, MUTED) + 2
    band = Box(TEXT_MARGIN, y, width, _PICTURE_HEIGHT)
    doc.rect(band, CREAM, INK if doc.bw else None, radius=4)
    illustrate(doc, band.inset(3))

    rules, decisions = _entries(text, "rules"), _entries(text, "decisions")
    column = (width - _GUTTER) / 2
    # The largest type that fits, since some languages need a third more room than others.
    for size in (tenths / 10 for tenths in range(120, 60, -2)):
        rules_height, rules_columns = _balanced(doc, rules, column, size)
        decisions_height, decisions_columns = _balanced(doc, decisions, column, size - 1)
        if band.bottom + 27 + rules_height + decisions_height <= bottom:
            break
    y = band.bottom + 9
    doc.write(text["rules_heading"], TEXT_MARGIN, y, 14, ACCENT, bold=True)
    y = _columns(doc, rules_columns, y + 2.5, column, size) + 6
    doc.write(text["decisions_heading"], TEXT_MARGIN, y, 12, ACCENT, bold=True)
    y = doc.paragraph(text["decisions_intro"], TEXT_MARGIN, y + 1.5, width, 8.5, MUTED)
    _columns(doc, decisions_columns, y + 2, column, size - 1)
    doc.line((TEXT_MARGIN, bottom + 2), (TEXT_MARGIN + width, bottom + 2), GREY)
    doc.paragraph(text["credit"], TEXT_MARGIN, bottom + 3.5, width, 7.5, MUTED)


def _entries(text: dict[str, str], group: str) -> list[Entry]:
    return [
        (title, text[key.removesuffix("title") + "text"])
        for key, title in text.items()
        if key.startswith(f"{group}.") and key.endswith(".title")
    ]


def _balanced(
    doc: Document, entries: list[Entry], width: float, size: float
) -> tuple[float, tuple[list[Entry], list[Entry]]]:
    """The entries in two columns as even as can be, and the height of the longer."""
    heights = [
        (len(doc.wrap(text, width, size)) + 1.45) * size * LINE_HEIGHT for _, text in entries
    ]
    longer = [max(sum(heights[:cut]), sum(heights[cut:])) for cut in range(len(entries))]
    cut = longer.index(min(longer))
    return longer[cut], (entries[:cut], entries[cut:])


def _columns(
    doc: Document, columns: tuple[list[Entry], list[Entry]], top: float, width: float, size: float
) -> float:
    ends = []
    for x, entries in zip((TEXT_MARGIN, TEXT_MARGIN + width + _GUTTER), columns, strict=True):
        y = top
        for title, text in entries:
            doc.write(title, x, y + size * POINT, size, bold=True)
            y = doc.paragraph(text, x, y + size * LINE_HEIGHT, width, size)
            y += 0.45 * size * LINE_HEIGHT
        ends.append(y)
    return max(ends)
