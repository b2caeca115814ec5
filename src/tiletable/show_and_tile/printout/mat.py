"""A square mat in two halves, with a mark at its top."""

from tiletable.paper.booklet import INK, MARGIN, MUTED, RULE, Booklet, Box
from tiletable.paper.lettering import paragraph, write
from tiletable.show_and_tile.printout import art
from tiletable.tangram.tiles import COLOURS

TAB = 15.0
_CORNER = 16.0


def draw_mat(book: Booklet) -> None:
    """The halves are left and right, and the right one lies on a tab of the left."""
    side = book.page.height - 2 * MARGIN - 2
    words = book.words

    book.new_page(words["mat"])
    left = Box(MARGIN + 1, MARGIN + 1, side / 2, side)
    _half(book, left, outer=left.x, seam=left.right, colours=("red", "green"))
    book.line((left.right, left.y), (left.right, left.bottom), RULE, dash=1.5)
    tab_edge = left.right + TAB
    book.line((tab_edge, left.y), (tab_edge, left.bottom), INK)
    x, y = left.right + TAB / 2 + 1, left.centre[1]
    with book.pdf.rotation(90, x, y):
        write(book, words["mat.glue"], x, y, 9, MUTED, align="centre")
    art.emblem(book, Box(left.right - 62, left.y + 5, 12, 12))
    write(book, book.title, left.right - 4, left.y + 13.7, 21, bold=True, align="right")
    _margin_note(book, tab_edge, words["mat.left"], words["mat.left_advice"])

    book.new_page()
    right = left
    _half(book, right, outer=right.right, seam=right.x, colours=("yellow", "blue"))
    book.line((right.x, right.y), (right.x, right.bottom), RULE)
    x, y = right.x + 11, right.y + 5
    book.polygon([(x, y + 3), (x + 7, y + 10), (x - 7, y + 10)], COLOURS["red"])
    write(book, words["mat.top"], x + 10, y + 8.7, 21, bold=True)
    _margin_note(book, right.right, words["mat.right"], words["mat.right_advice"])


def _half(book: Booklet, box: Box, *, outer: float, seam: float, colours: tuple[str, str]) -> None:
    inward = _CORNER if seam > outer else -_CORNER
    for y, down, colour in zip((box.y, box.bottom), (_CORNER, -_CORNER), colours, strict=True):
        book.polygon([(outer, y), (outer + inward, y), (outer, y + down)], COLOURS[colour])
        book.line((outer, y), (seam, y), COLOURS["blue"], 1.2)
    book.line((outer, box.y), (outer, box.bottom), COLOURS["blue"], 1.2)


def _margin_note(book: Booklet, edge: float, title: str, advice: str) -> None:
    x = edge + 5
    width = book.page.width - MARGIN - x
    write(book, title, x, 20, 11, bold=True, room=width)
    y = paragraph(book, advice, x, 22, width, 8.5, MUTED)
    write(book, f"{book.title} · {book.pdf.page}", x, y + 6, 7.5, MUTED)
