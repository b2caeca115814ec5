"""Each player's two tangrams, for printing on both sides or for folding."""

from tiletable.paper.booklet import INK, MUTED, RULE, WHITE, Booklet, Box
from tiletable.paper.lettering import write
from tiletable.paper.marks import SIDE, footer, heading
from tiletable.show_and_tile.printout.art import SQUARE, fitted
from tiletable.tangram.tiles import COLOUR_PAIRS, COLOURS, EDGE_COLOUR

TANGRAM = 82.0
BLEED = 3.0
_BETWEEN_SETS = 24.0
_DARK = ("blue", "red")


def draw_two_sided(book: Booklet) -> None:
    words = book.words
    both = book.centred(2 * TANGRAM, 2 * TANGRAM + _BETWEEN_SETS)
    places = [Box(both.x, y, both.width, TANGRAM) for y in (both.y, both.bottom - TANGRAM)]
    for first in range(0, len(COLOUR_PAIRS), len(places)):
        for side, name in enumerate(("front", "back")):
            book.new_page(None if first or side else words["tangrams"])
            heading(book, words[f"tangrams.{name}"], _advice(book, f"tangrams.{name}_advice"))
            footer(book)
            for pair, place in zip(COLOUR_PAIRS[first:], places, strict=False):
                _name(book, pair, side, place.x, place.y - BLEED - 2)
                _face(book, pair[side], place, back=bool(side))


def draw_folded(book: Booklet) -> None:
    """The fold runs down the middle of the page, so that its edges meet."""
    fold = book.page.centre[0]
    both = book.centred(2 * (TANGRAM + BLEED), 2 * TANGRAM)
    places = [Box(x, both.y, TANGRAM, both.height) for x in (both.x, fold + BLEED)]
    for pair in COLOUR_PAIRS:
        book.new_page(book.words["tangrams"] if pair == COLOUR_PAIRS[0] else None)
        heading(book, book.words["tangrams"], _advice(book, "tangrams.fold_advice"))
        footer(book)
        for side, place in enumerate(places):
            _name(book, pair, side, place.x, place.y - BLEED - 2)
            _face(book, pair[side], place, back=bool(side))
        book.line((fold, both.y - 14), (fold, book.page.height - SIDE), MUTED, 0.3, dash=2)
        write(book, book.words["tangrams.fold"], fold, both.y - 16, 9, bold=True, align="centre")


def _advice(book: Booklet, key: str) -> str:
    return f"{book.words['tangrams.colour_in']} {book.words[key]}" if book.bw else book.words[key]


def _name(book: Booklet, pair: tuple[str, str], side: int, x: float, baseline: float) -> None:
    here, behind = (book.words[f"colour.{pair[n]}"] for n in (side, 1 - side))
    write(book, book.words["tangrams.side"].format(here=here, behind=behind), x, baseline, 9, MUTED)


def _face(book: Booklet, colour: str, place: Box, *, back: bool) -> None:
    """A coloured back has no lines, so it matters little if the printer shifts it."""
    if book.bw:
        cut = RULE if back else INK
    else:
        book.rect(place.inset(-BLEED), COLOURS[colour])
        cut = WHITE if colour in _DARK else EDGE_COLOUR
        if back:
            return
    for square in place.cells(round(place.width / TANGRAM), round(place.height / TANGRAM)):
        for shape in fitted(SQUARE, square):
            mirrored = [(2 * place.centre[0] - x, y) for x, y in shape]
            book.polygon(mirrored if back else shape, stroke=cut, weight=0.25)
