"""A game's rules on one sheet, from the text of its rules page."""

from tiletable.paper.cover_page import Illustration
from tiletable.paper.document import ACCENT, CREAM, GREY, INK, MUTED, POINT, Box, Document
from tiletable.paper.marks import TEXT_MARGIN
from tiletable.paper.typography import LINE_HEIGHT, paragraph, wrap, write

GUTTER = 8.0
PICTURE_HEIGHT = 36.0
Entry = tuple[str, str]


def draw_rules_page(doc: Document, illustrate: Illustration) -> None:
    text = doc.load_texts("rules")
    width, bottom = doc.page.width - 2 * TEXT_MARGIN, doc.page.height - 19
    doc.new_page(doc.labels["rules"])
    write(doc, text["title"], TEXT_MARGIN, 21, 24, bold=True, max_width=width)
    y = paragraph(doc, text["intro"], TEXT_MARGIN, 24, width, 10.5, MUTED) + 2
    band = Box(TEXT_MARGIN, y, width, PICTURE_HEIGHT)
    doc.rect(band, CREAM, INK if doc.bw else None, radius=4)
    illustrate(doc, band.inset(3))

    rules, decisions = _entries(text, "rules"), _entries(text, "decisions")
    column = (width - GUTTER) / 2
    # The largest type that fits, since some languages need a third more room than others.
    for size in (tenths / 10 for tenths in range(120, 60, -2)):
        rules_height, rules_columns = _balanced(doc, rules, column, size)
        decisions_height, decisions_columns = _balanced(doc, decisions, column, size - 1)
        if band.bottom + 27 + rules_height + decisions_height <= bottom:
            break
    y = band.bottom + 9
    write(doc, text["rules_heading"], TEXT_MARGIN, y, 14, ACCENT, bold=True)
    y = _columns(doc, rules_columns, y + 2.5, column, size) + 6
    write(doc, text["decisions_heading"], TEXT_MARGIN, y, 12, ACCENT, bold=True)
    y = paragraph(doc, text["decisions_intro"], TEXT_MARGIN, y + 1.5, width, 8.5, MUTED)
    _columns(doc, decisions_columns, y + 2, column, size - 1)
    doc.line((TEXT_MARGIN, bottom + 2), (TEXT_MARGIN + width, bottom + 2), GREY)
    paragraph(doc, text["credit"], TEXT_MARGIN, bottom + 3.5, width, 7.5, MUTED)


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
        (len(wrap(doc, text, width, size)) + 1.45) * size * LINE_HEIGHT for _, text in entries
    ]
    longer = [max(sum(heights[:cut]), sum(heights[cut:])) for cut in range(len(entries))]
    cut = longer.index(min(longer))
    return longer[cut], (entries[:cut], entries[cut:])


def _columns(
    doc: Document, columns: tuple[list[Entry], list[Entry]], top: float, width: float, size: float
) -> float:
    ends = []
    for x, entries in zip((TEXT_MARGIN, TEXT_MARGIN + width + GUTTER), columns, strict=True):
        y = top
        for title, text in entries:
            write(doc, title, x, y + size * POINT, size, bold=True)
            y = (
                paragraph(doc, text, x, y + size * LINE_HEIGHT, width, size)
                + 0.45 * size * LINE_HEIGHT
            )
        ends.append(y)
    return max(ends)
