"""Our own text: measured, wrapped and set in the built-in font."""

from typing import Literal, cast

from fpdf.fonts import TTFFont

from tiletable.paper.booklet import INK, POINT, Booklet, Box

Align = Literal["left", "centre", "right"]

LEADING = 1.36 * POINT
CAP_HEIGHT = 0.714 * POINT


def measure(book: Booklet, text: str, size: float, bold: bool = False) -> float:
    widths = cast(TTFFont, book.pdf.fonts["sansB" if bold else "sans"]).cw
    return sum(widths[ord(letter)] for letter in text) * size * POINT / 1000


def write(
    book: Booklet,
    text: str,
    x: float,
    baseline: float,
    size: float,
    colour: str = INK,
    *,
    bold: bool = False,
    align: Align = "left",
    room: float | None = None,
) -> None:
    """One line, made smaller if it is wider than `room`."""
    width = measure(book, text, size, bold)
    if room is not None and width > room:
        size, width = size * room / width, room
    book.pdf.set_font("sans", "B" if bold else "", size)
    book.pdf.set_text_color(*book.ink(colour))
    book.pdf.text(x - width * {"left": 0, "centre": 0.5, "right": 1}[align], baseline, text)


def label(
    book: Booklet, text: str, box: Box, size: float, colour: str = INK, *, bold: bool = True
) -> None:
    """One line in the middle of a box."""
    x, y = box.centre
    baseline = y + size * CAP_HEIGHT / 2
    write(book, text, x, baseline, size, colour, bold=bold, align="centre", room=box.width - 1)


def wrap(book: Booklet, text: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    # Only plain spaces break: French keeps its punctuation close with the other kinds.
    for word in text.split(" "):
        if lines and measure(book, f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    book: Booklet, text: str, x: float, top: float, width: float, size: float, colour: str = INK
) -> float:
    """Sets the text below `top`, and returns where it ends."""
    for line in wrap(book, text, width, size):
        write(book, line, x, top + size * POINT, size, colour)
        top += size * LEADING
    return top
