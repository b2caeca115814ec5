"""Each player's two tangrams, for printing on both sides or for folding."""

from tiletable.paper.document import GREY, INK, MUTED, WHITE, Box, Document
from tiletable.paper.marks import TEXT_MARGIN, titled_page
from tiletable.tangram.printing import SQUARE, TANGRAM, fit_tiles
from tiletable.tangram.tiles import COLOUR_PAIRS, COLOURS, EDGE_COLOUR

BLEED = 3.0
_BETWEEN_SETS = 24.0
_DARK = ("blue", "red")


def draw_two_sided(doc: Document) -> None:
    labels = doc.labels
    both = doc.centred(2 * TANGRAM, 2 * TANGRAM + _BETWEEN_SETS)
    places = [Box(both.x, y, both.width, TANGRAM) for y in (both.y, both.bottom - TANGRAM)]
    for first in range(0, len(COLOUR_PAIRS), len(places)):
        for side, name in enumerate(("front", "back")):
            bookmark = None if first or side else labels["tangrams"]
            advice = _advice(doc, f"tangrams.{name}_advice")
            titled_page(doc, labels[f"tangrams.{name}"], advice, bookmark)
            for pair, place in zip(COLOUR_PAIRS[first:], places, strict=False):
                _face(doc, pair, place, back=bool(side))


def draw_folded(doc: Document) -> None:
    """The fold runs down the middle of the page, so that its edges meet."""
    fold = doc.page.centre[0]
    both = doc.centred(2 * (TANGRAM + BLEED), 2 * TANGRAM)
    places = [Box(x, both.y, TANGRAM, both.height) for x in (both.x, fold + BLEED)]
    title, advice = doc.labels["tangrams"], _advice(doc, "tangrams.fold_advice")
    for pair in COLOUR_PAIRS:
        titled_page(doc, title, advice, bookmark=title if pair == COLOUR_PAIRS[0] else None)
        for side, place in enumerate(places):
            _face(doc, pair, place, back=bool(side))
        doc.line((fold, both.y - 14), (fold, doc.page.height - TEXT_MARGIN), MUTED, 0.3, dash=2)
        doc.write(doc.labels["tangrams.fold"], fold, both.y - 16, 9, bold=True, align="centre")


def _advice(doc: Document, key: str) -> str:
    return f"{doc.labels['tangrams.colour_in']} {doc.labels[key]}" if doc.bw else doc.labels[key]


def _face(doc: Document, pair: tuple[str, str], place: Box, *, back: bool) -> None:
    """A coloured back has no lines, so it matters little if the printer shifts it."""
    colour, other = reversed(pair) if back else pair
    here, behind = doc.labels[f"colour.{colour}"], doc.labels[f"colour.{other}"]
    caption = doc.labels["tangrams.side"].format(here=here, behind=behind)
    doc.write(caption, place.x, place.y - BLEED - 2, 9, MUTED)
    if doc.bw:
        cut = GREY if back else INK
    else:
        doc.rect(place.inset(-BLEED), COLOURS[colour])
        cut = WHITE if colour in _DARK else EDGE_COLOUR
        if back:
            return
    for square in place.cells(round(place.width / TANGRAM), round(place.height / TANGRAM)):
        for shape in fit_tiles(SQUARE, square):
            mirrored = [(2 * place.centre[0] - x, y) for x, y in shape]
            doc.polygon(mirrored if back else shape, stroke=cut, weight=0.25)
