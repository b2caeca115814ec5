"""Scorepads, two to a page."""

from tiletable.paper.document import ACCENT, CREAM, GREY, INK, MARGIN, MUTED, WHITE, Box, Document
from tiletable.show_and_tile.printout.illustrations import draw_emblem

ROUNDS = 4
OTHER_PLAYERS = 5
_NAMES_WIDTH = 36.0


def draw_scorepads(doc: Document) -> None:
    doc.new_page(doc.labels["scorepads"])
    middle = doc.page.centre[1]
    doc.line((MARGIN, middle), (doc.page.width - MARGIN, middle), GREY, 0.15)
    for half in doc.page.cells(1, 2):
        _scorepad(doc, half.inset(12))


def _scorepad(doc: Document, box: Box) -> None:
    labels = doc.labels
    draw_emblem(doc, Box(box.x, box.y - 1, 10, 10))
    doc.write(doc.title, box.x + 13, box.y + 6.5, 18, bold=True)
    _field(doc, labels["pad.name"], Box(box.right - 85, box.y - 1, 85, 10))
    table = Box(box.x, box.y + 12, box.width, box.height - 32)
    _table(doc, table)
    doc.write(labels["pad.scoring"], box.x, table.bottom + 4.5, 7.5, MUTED, max_width=box.width)
    _field(doc, labels["pad.favourite"], Box(box.x, box.bottom - 12, box.width - 49, 12))
    _field(doc, labels["pad.total"], Box(box.right - 45, box.bottom - 12, 45, 12), INK)


def _table(doc: Document, box: Box) -> None:
    labels = doc.labels
    head = Box(box.x, box.y, box.width, 7)
    body = Box(box.x, head.bottom, box.width, box.height - 7)
    own, *others, points = body.cells(1, OTHER_PLAYERS + 2)
    rounds = Box(box.x + _NAMES_WIDTH, box.y, box.width - _NAMES_WIDTH, 7).cells(ROUNDS, 1)
    doc.rect(head, CREAM if doc.bw else INK)
    for row, name in ((own, "pad.word"), (points, "pad.points")):
        doc.rect(row, CREAM)
        doc.write(labels[name], row.x + 2, row.centre[1] + 1.2, 10, bold=True, max_width=32)
    for row in others:
        doc.write(labels["pad.player"], row.x + 2, row.y + 3, 6, MUTED)
    for number, column in enumerate(rounds, 1):
        name = labels["pad.round"].format(number=number)
        doc.label(name, column, 10, INK if doc.bw else WHITE)
        doc.line((column.x, head.bottom), (column.x, box.bottom), GREY)
        doc.star((column.right - 3.6, own.centre[1]), 2.2, GREY)
        for row in others:
            tick = Box(column.right - 5.4, row.centre[1] - 1.8, 3.6, 3.6)
            doc.rect(tick, stroke=GREY, radius=0.7)
    for row in (own, *others, points):
        doc.line((row.x, row.y), (row.right, row.y), GREY)
    doc.rect(box, stroke=INK, weight=0.4)


def _field(doc: Document, caption: str, box: Box, frame: str = GREY) -> None:
    doc.rect(box, stroke=frame, weight=0.3, radius=2)
    doc.write(caption, box.x + 2.5, box.centre[1] + 1.2, 9.5, ACCENT, bold=True)
