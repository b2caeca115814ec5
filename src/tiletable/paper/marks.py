"""Headings, footers, cut lines and a ruler."""

from tiletable.paper.document import GREY, INK, MARGIN, MUTED, Box, Document

TEXT_MARGIN = 15.0
INCH = 25.4


def titled_page(doc: Document, title: str, advice: str, bookmark: str | None) -> None:
    """A new page with a heading, and a footer that has a ruler to check the scale."""
    doc.new_page(bookmark)
    width = doc.page.width - 2 * TEXT_MARGIN
    doc.write(title, TEXT_MARGIN, MARGIN + 7, 15, bold=True, max_width=width)
    doc.paragraph(advice, TEXT_MARGIN, MARGIN + 9, width, 8.5, MUTED)
    footer(doc)


def footer(doc: Document, ruler_label: str = "5 cm") -> None:
    """The title and the page's number, and a ruler of 5 cm to check the scale."""
    baseline = doc.page.height - MARGIN - 1
    left = doc.page.width - TEXT_MARGIN - 50
    room = left - TEXT_MARGIN - doc.text_width(ruler_label, 7.5) - 6
    doc.write(f"{doc.title} · {doc.pdf.page}", TEXT_MARGIN, baseline, 7.5, MUTED, max_width=room)
    doc.write(ruler_label, left - 2, baseline, 7.5, MUTED, align="right")
    doc.line((left, baseline), (left + 50, baseline), MUTED)
    for x in range(0, 51, 10):
        doc.line((left + x, baseline), (left + x, baseline - 2), MUTED)


def side_note(doc: Document, text: str) -> None:
    """A footer for a page that is full from top to bottom."""
    x, y = MARGIN + 1.8, doc.page.height / 2
    with doc.pdf.rotation(90, x, y):
        doc.write(f"{doc.title} · {doc.pdf.page} · {text}", x, y, 6, MUTED, align="centre")


def cut_grid(doc: Document, box: Box, columns: int, rows: int, overshoot: float) -> None:
    """Each cut runs right across, and serves the pieces on both of its sides."""
    for column in range(columns + 1):
        x = box.x + column * box.width / columns
        doc.line((x, box.y - overshoot), (x, box.bottom + overshoot), GREY, 0.15)
    for row in range(rows + 1):
        y = box.y + row * box.height / rows
        doc.line((box.x - overshoot, y), (box.right + overshoot, y), GREY, 0.15)


def ruler(doc: Document, x: float, y: float) -> None:
    """Ten centimetres above the line, and the same length in inches below it."""
    doc.line((x, y), (x + 100, y), INK, 0.25)
    for millimetre in range(101):
        length = 4 if millimetre % 10 == 0 else 2.8 if millimetre % 5 == 0 else 1.6
        doc.line((x + millimetre, y), (x + millimetre, y - length), INK, 0.12)
    for centimetre in range(10):
        doc.write(str(centimetre), x + 10 * centimetre, y - 5, 7, align="centre")
    doc.write("10 cm", x + 100, y - 5, 7, bold=True, align="centre")
    for eighth in range(32):
        length = 4 if eighth % 8 == 0 else 2.8 if eighth % 4 == 0 else 1.6
        doc.line((x + eighth * INCH / 8, y), (x + eighth * INCH / 8, y + length), INK, 0.12)
    for inch in range(4):
        doc.write(f"{inch} in" if inch else "0", x + inch * INCH, y + 7, 7, align="centre")
