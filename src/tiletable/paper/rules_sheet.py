"""A game's rules on one sheet, from the text of its rules page."""

from tiletable.paper.booklet import ACCENT, CREAM, INK, MUTED, POINT, RULE, Booklet, Box
from tiletable.paper.guide import Illustration
from tiletable.paper.lettering import LEADING, paragraph, wrap, write
from tiletable.paper.marks import SIDE

GUTTER = 8.0
PICTURE_HEIGHT = 36.0
Entry = tuple[str, str]


def draw_rules(book: Booklet, illustrate: Illustration) -> None:
    text = book.text("rules")
    width, bottom = book.page.width - 2 * SIDE, book.page.height - 19
    book.new_page(book.words["rules"])
    write(book, text["title"], SIDE, 21, 24, bold=True, room=width)
    y = paragraph(book, text["intro"], SIDE, 24, width, 10.5, MUTED) + 2
    band = Box(SIDE, y, width, PICTURE_HEIGHT)
    book.rect(band, CREAM, INK if book.bw else None, radius=4)
    illustrate(book, band.inset(3))

    rules, decisions = _entries(text, "rules"), _entries(text, "decisions")
    column = (width - GUTTER) / 2
    # The largest type that fits, since some languages need a third more room than others.
    for size in (tenths / 10 for tenths in range(120, 60, -2)):
        blocks = _balanced(book, rules, column, size), _balanced(book, decisions, column, size - 1)
        if band.bottom + 27 + sum(height for height, _ in blocks) <= bottom:
            break
    y = band.bottom + 9
    write(book, text["rules_heading"], SIDE, y, 14, ACCENT, bold=True)
    y = _columns(book, blocks[0][1], y + 2.5, column, size) + 6
    write(book, text["decisions_heading"], SIDE, y, 12, ACCENT, bold=True)
    y = paragraph(book, text["decisions_intro"], SIDE, y + 1.5, width, 8.5, MUTED)
    _columns(book, blocks[1][1], y + 2, column, size - 1)
    book.line((SIDE, bottom + 2), (SIDE + width, bottom + 2), RULE)
    paragraph(book, text["credit"], SIDE, bottom + 3.5, width, 7.5, MUTED)


def _entries(text: dict[str, str], group: str) -> list[Entry]:
    return [
        (title, text[key.removesuffix("title") + "text"])
        for key, title in text.items()
        if key.startswith(f"{group}.") and key.endswith(".title")
    ]


def _balanced(
    book: Booklet, entries: list[Entry], width: float, size: float
) -> tuple[float, tuple[list[Entry], list[Entry]]]:
    """The entries in two columns as even as can be, and the height of the longer."""
    heights = [(len(wrap(book, text, width, size)) + 1.45) * size * LEADING for _, text in entries]
    height, cut = min((max(sum(heights[:n]), sum(heights[n:])), n) for n in range(len(entries)))
    return height, (entries[:cut], entries[cut:])


def _columns(
    book: Booklet, columns: tuple[list[Entry], list[Entry]], top: float, width: float, size: float
) -> float:
    ends = []
    for x, entries in zip((SIDE, SIDE + width + GUTTER), columns, strict=True):
        y = top
        for title, text in entries:
            write(book, title, x, y + size * POINT, size, bold=True)
            y = paragraph(book, text, x, y + size * LEADING, width, size) + 0.45 * size * LEADING
        ends.append(y)
    return max(ends)
