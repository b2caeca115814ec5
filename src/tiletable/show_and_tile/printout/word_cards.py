"""Word cards, poker size, nine to a sheet."""

import math
from collections.abc import Sequence
from itertools import pairwise

from tiletable.paper.document import ACCENT, CREAM, GREY, INK, Box, Document
from tiletable.paper.marks import cut_grid, side_note
from tiletable.paper.typesetter import Typesetter
from tiletable.show_and_tile.printout.illustrations import draw_emblem
from tiletable.tangram.tiles import COLOURS
from tiletable.words.deck import Card, Word

WIDTH, HEIGHT = 63.0, 88.0
ACROSS = 3
PER_SHEET = ACROSS * ACROSS
WORDS_ON_A_CARD = 3
# The white border is wider than a printer's error, so a shifted back still looks whole.
BORDER = 4.0
_STARRED = "#fff0b8"


def as_cards(words: Sequence[Word]) -> tuple[Card, ...]:
    """Each word once, with the starred ones spread over the cards and last on each."""
    count = math.ceil(len(words) / WORDS_ON_A_CARD)
    starred_last = sorted(words, key=lambda word: word.star)
    return tuple(tuple(starred_last[first::count]) for first in range(count))


def sheets_for(cards: Sequence[Card]) -> int:
    return math.ceil(len(cards) / PER_SHEET)


def draw_cards(
    doc: Document, typesetter: Typesetter, cards: Sequence[Card], *, one_sided: bool
) -> None:
    """The last sheet is filled up with blank cards, for words of one's own."""
    grid = doc.centred(ACROSS * WIDTH, ACROSS * HEIGHT)
    places = grid.cells(ACROSS, ACROSS)
    for first in range(0, len(cards), PER_SHEET):
        doc.new_page(None if first else doc.labels["cards"])
        side_note(doc, doc.labels["cards"])
        cut_grid(doc, grid, ACROSS, ACROSS, overshoot=0.5)
        for number, place in enumerate(places, first):
            _front(doc, typesetter, cards[number] if number < len(cards) else (), place)
        if not one_sided or first + PER_SHEET >= len(cards):
            doc.new_page()
            side_note(doc, doc.labels["cards.backs"])
            for place in places:
                _back(doc, place)


def _front(doc: Document, typesetter: Typesetter, card: Card, place: Box) -> None:
    face = place.inset(BORDER)
    rows = face.cells(1, len(card) or WORDS_ON_A_CARD)
    for word, row in zip(card, rows, strict=False):
        text_box = row.inset(2)
        if word.star:
            doc.rect(row.inset(1.5), _STARRED, GREY if doc.bw else None, radius=2)
            doc.star((row.centre[0], row.y + 6.2), 2.8, ACCENT)
            text_box = Box(row.x + 2.5, row.y + 8.5, row.width - 5, row.height - 11.5)
        typesetter.fit(word.word, text_box, 20)
    starred = {row for word, row in zip(card, rows, strict=False) if word.star}
    for above, row in pairwise(rows):
        if above in starred or row in starred:
            continue
        x, y = row.centre[0], row.y
        doc.line((row.x + 5, y), (x - 3, y), GREY)
        doc.line((x + 3, y), (row.right - 5, y), GREY)
        doc.polygon([(x - 1.2, y), (x, y - 1.2), (x + 1.2, y), (x, y + 1.2)], COLOURS["green"])
    doc.rect(face, stroke=COLOURS["blue"], weight=0.5, radius=3)


def _back(doc: Document, place: Box) -> None:
    face = place.inset(BORDER)
    doc.rect(face, CREAM, INK if doc.bw else None, 0.25)
    tooth = face.width / 8
    for n, colour in enumerate(("red", "yellow", "green", "blue") * 2):
        for x, y, way in ((face.x, face.y, 1), (face.right, face.bottom, -1)):
            x += way * n * tooth
            shape = [(x, y), (x + way * tooth, y), (x + way * tooth / 2, y + way * tooth / 2)]
            doc.polygon(shape, COLOURS[colour])
    draw_emblem(doc, Box(face.centre[0] - 16, face.y + 17, 32, 32))
    doc.label(doc.title, Box(face.x, face.y + 54, face.width, 10), 19)
