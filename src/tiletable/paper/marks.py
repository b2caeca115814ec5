"""What stands around the pieces: a heading, cut lines, a ruler, a page number."""

from tiletable.paper.booklet import INK, MARGIN, MUTED, RULE, Booklet, Box
from tiletable.paper.lettering import paragraph, write

SIDE = 15.0
INCH = 25.4


def heading(book: Booklet, title: str, advice: str) -> None:
    width = book.page.width - 2 * SIDE
    write(book, title, SIDE, MARGIN + 7, 15, bold=True, room=width)
    paragraph(book, advice, SIDE, MARGIN + 9, width, 8.5, MUTED)


def footer(book: Booklet) -> None:
    baseline = book.page.height - MARGIN - 1
    write(book, f"{book.title} · {book.pdf.page}", SIDE, baseline, 7.5, MUTED)
    left = book.page.width - SIDE - 50
    write(book, "5 cm", left - 2, baseline, 7.5, MUTED, align="right")
    book.line((left, baseline), (left + 50, baseline), MUTED)
    for x in range(0, 51, 10):
        book.line((left + x, baseline), (left + x, baseline - 2), MUTED)


def side_note(book: Booklet, text: str) -> None:
    """A footer for a page that is full from top to bottom."""
    x, y = MARGIN + 1.8, book.page.height / 2
    with book.pdf.rotation(90, x, y):
        write(book, f"{book.title} · {book.pdf.page} · {text}", x, y, 6, MUTED, align="centre")


def cut_grid(book: Booklet, box: Box, columns: int, rows: int, overshoot: float) -> None:
    """Each cut runs right across, and serves the pieces on both of its sides."""
    for column in range(columns + 1):
        x = box.x + column * box.width / columns
        book.line((x, box.y - overshoot), (x, box.bottom + overshoot), RULE, 0.15)
    for row in range(rows + 1):
        y = box.y + row * box.height / rows
        book.line((box.x - overshoot, y), (box.right + overshoot, y), RULE, 0.15)


def ruler(book: Booklet, x: float, y: float) -> None:
    """Ten centimetres above the line, and the same length in inches below it."""
    book.line((x, y), (x + 100, y), INK, 0.25)
    for millimetre in range(101):
        length = 4 if millimetre % 10 == 0 else 2.8 if millimetre % 5 == 0 else 1.6
        book.line((x + millimetre, y), (x + millimetre, y - length), INK, 0.12)
    for centimetre in range(10):
        write(book, str(centimetre), x + 10 * centimetre, y - 5, 7, align="centre")
    write(book, "10 cm", x + 100, y - 5, 7, bold=True, align="centre")
    for eighth in range(32):
        length = 4 if eighth % 8 == 0 else 2.8 if eighth % 4 == 0 else 1.6
        book.line((x + eighth * INCH / 8, y), (x + eighth * INCH / 8, y + length), INK, 0.12)
    for inch in range(4):
        write(book, f"{inch} in" if inch else "0", x + inch * INCH, y + 7, 7, align="centre")
