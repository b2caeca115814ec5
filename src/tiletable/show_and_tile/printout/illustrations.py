"""Pictures made of the game's own tiles."""

import math

from tiletable.paper.document import CREAM, Box, Document
from tiletable.tangram.designs import build
from tiletable.tangram.printing import SQUARE, draw_tile, fit_tiles
from tiletable.tangram.tiles import COLOURS, SEAM_WIDTH, corners
from tiletable.words.deck import deck_words, english

_EMBLEM_COLOURS = ("red", "blue", "green", "blue", "red", "yellow", "yellow")
_PICTURES = {
    "cat": ("red", "yellow"),
    "boat": ("blue", "red"),
    "rabbit": ("green", "yellow"),
    "fish": ("yellow", "blue"),
    "rocket": ("blue", "yellow"),
    "duck": ("yellow", "red"),
}


def draw_emblem(doc: Document, box: Box) -> None:
    for shape, colour in zip(fit_tiles(SQUARE, box), _EMBLEM_COLOURS, strict=True):
        draw_tile(doc, shape, COLOURS[colour], CREAM, box.width / 40)


def cover_picture(doc: Document, box: Box) -> None:
    for word, place in zip(_PICTURES, box.cells(3, 2), strict=True):
        _picture(doc, word, place.inset(2.5))


def rules_picture(doc: Document, box: Box) -> None:
    names = {english(word.word, doc.language): word.word for word in deck_words(doc.language)}
    for word, place in zip(_PICTURES, box.cells(len(_PICTURES), 1), strict=True):
        _picture(doc, word, Box(place.x + 3, place.y, place.width - 6, place.height - 6))
        doc.label(names[word], Box(place.x, place.bottom - 4, place.width, 4), 8.5)


def _picture(doc: Document, word: str, box: Box) -> None:
    artwork = build(word, seed=1, colours=_PICTURES[word])
    shapes = fit_tiles(artwork.tiles, box)
    scale = math.dist(*shapes[0][:2]) / math.dist(*corners(artwork.tiles[0])[:2])
    width = SEAM_WIDTH * scale
    for placement, shape in zip(artwork.tiles, shapes, strict=True):
        draw_tile(doc, shape, artwork.colour_of(placement), artwork.seam_of(placement), width)
