"""A square mat in two halves, with a mark at its top."""

from tiletable.paper.document import GREY, INK, MARGIN, MUTED, Box, Document
from tiletable.show_and_tile.printout.illustrations import draw_emblem
from tiletable.tangram.tiles import COLOURS

TAB = 15.0
_CORNER = 16.0


def draw_mat(doc: Document) -> None:
    """The halves are left and right, and the right one lies on a tab of the left."""
    side = doc.page.height - 2 * MARGIN - 2
    labels = doc.labels

    doc.new_page(labels["mat"])
    left = Box(MARGIN + 1, MARGIN + 1, side / 2, side)
    _half(doc, left, outer=left.x, seam=left.right, colours=("red", "green"))
    doc.line((left.right, left.y), (left.right, left.bottom), GREY, dash=1.5)
    tab_edge = left.right + TAB
    doc.line((tab_edge, left.y), (tab_edge, left.bottom), INK)
    x, y = left.right + TAB / 2 + 1, left.centre[1]
    with doc.pdf.rotation(90, x, y):
        doc.write(labels["mat.glue"], x, y, 9, MUTED, align="centre")
    draw_emblem(doc, Box(left.right - 62, left.y + 5, 12, 12))
    doc.write(doc.title, left.right - 4, left.y + 13.7, 21, bold=True, align="right")
    _margin_note(doc, tab_edge, labels["mat.left"], labels["mat.left_advice"])

    doc.new_page()
    right = left
    _half(doc, right, outer=right.right, seam=right.x, colours=("yellow", "blue"))
    doc.line((right.x, right.y), (right.x, right.bottom), GREY)
    x, y = right.x + 11, right.y + 5
    doc.polygon([(x, y + 3), (x + 7, y + 10), (x - 7, y + 10)], COLOURS["red"])
    doc.write(labels["mat.top"], x + 10, y + 8.7, 21, bold=True)
    _margin_note(doc, right.right, labels["mat.right"], labels["mat.right_advice"])


def _half(doc: Document, box: Box, *, outer: float, seam: float, colours: tuple[str, str]) -> None:
    inward = _CORNER if seam > outer else -_CORNER
    for y, down, colour in zip((box.y, box.bottom), (_CORNER, -_CORNER), colours, strict=True):
        doc.polygon([(outer, y), (outer + inward, y), (outer, y + down)], COLOURS[colour])
        doc.line((outer, y), (seam, y), COLOURS["blue"], 1.2)
    doc.line((outer, box.y), (outer, box.bottom), COLOURS["blue"], 1.2)


def _margin_note(doc: Document, edge: float, title: str, advice: str) -> None:
    x = edge + 5
    width = doc.page.width - MARGIN - x
    doc.write(title, x, 20, 11, bold=True, max_width=width)
    y = doc.paragraph(advice, x, 22, width, 8.5, MUTED)
    doc.write(f"{doc.title} · {doc.pdf.page}", x, y + 6, 7.5, MUTED)
