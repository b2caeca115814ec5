"""Scorepads, two to a page."""

from tiletable.paper.booklet import ACCENT, CREAM, INK, MARGIN, MUTED, RULE, WHITE, Booklet, Box
from tiletable.paper.lettering import label, write
from tiletable.show_and_tile.printout import art

ROUNDS = 4
OTHER_PLAYERS = 5
_NAMES_WIDTH = 36.0


def draw_scorepads(book: Booklet) -> None:
    book.new_page(book.words["scorepads"])
    middle = book.page.centre[1]
    book.line((MARGIN, middle), (book.page.width - MARGIN, middle), RULE, 0.15)
    for half in book.page.cells(1, 2):
        _scorepad(book, half.inset(12))


def _scorepad(book: Booklet, box: Box) -> None:
    words = book.words
    art.emblem(book, Box(box.x, box.y - 1, 10, 10))
    write(book, book.title, box.x + 13, box.y + 6.5, 18, bold=True)
    _blank(book, words["pad.name"], Box(box.right - 85, box.y - 1, 85, 10))
    table = Box(box.x, box.y + 12, box.width, box.height - 32)
    _table(book, table)
    write(book, words["pad.scoring"], box.x, table.bottom + 4.5, 7.5, MUTED, room=box.width)
    _blank(book, words["pad.favourite"], Box(box.x, box.bottom - 12, box.width - 49, 12))
    _blank(book, words["pad.total"], Box(box.right - 45, box.bottom - 12, 45, 12), INK)


def _table(book: Booklet, box: Box) -> None:
    words = book.words
    head = Box(box.x, box.y, box.width, 7)
    own, *others, points = Box(box.x, head.bottom, box.width, box.height - 7).cells(
        1, OTHER_PLAYERS + 2
    )
    rounds = Box(box.x + _NAMES_WIDTH, box.y, box.width - _NAMES_WIDTH, 7).cells(ROUNDS, 1)
    book.rect(head, CREAM if book.bw else INK)
    for row, name in ((own, "pad.word"), (points, "pad.points")):
        book.rect(row, CREAM)
        write(book, words[name], row.x + 2, row.centre[1] + 1.2, 10, bold=True, room=32)
    for row in others:
        write(book, words["pad.player"], row.x + 2, row.y + 3, 6, MUTED)
    for number, column in enumerate(rounds, 1):
        name = words["pad.round"].format(number=number)
        label(book, name, column, 10, INK if book.bw else WHITE)
        book.line((column.x, head.bottom), (column.x, box.bottom), RULE)
        art.star(book, (column.right - 3.6, own.centre[1]), 2.2, RULE)
        for row in others:
            tick = Box(column.right - 5.4, row.centre[1] - 1.8, 3.6, 3.6)
            book.rect(tick, stroke=RULE, radius=0.7)
    for row in (own, *others, points):
        book.line((row.x, row.y), (row.right, row.y), RULE)
    book.rect(box, stroke=INK, weight=0.4)


def _blank(book: Booklet, caption: str, box: Box, frame: str = RULE) -> None:
    book.rect(box, stroke=frame, weight=0.3, radius=2)
    write(book, caption, box.x + 2.5, box.centre[1] + 1.2, 9.5, ACCENT, bold=True)
