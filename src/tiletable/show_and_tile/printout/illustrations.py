"""Pictures made of the game's own tiles."""

import math
from collections.abc import Sequence

from tiletable.paper.document import CREAM, INK, WHITE, Box, Document, Point
from tiletable.tangram.designs import build
from tiletable.tangram.tiles import COLOURS, SEAM_WIDTH, Placement, corners
from tiletable.words.deck import deck_words, english

_QUARTER = math.sqrt(2) / 2

# One tangram as a square: each tile, its centroid in quarters of the side, and its turn.
SQUARE = tuple(
    Placement(tile, x * _QUARTER, y * _QUARTER, turn)
    for tile, x, y, turn in (
        (0, 2, 2 / 3, 225),
        (1, 2 / 3, 2, 135),
        (4, 10 / 3, 10 / 3, 180),
        (6, 11 / 3, 1, 315),
        (7, 2, 8 / 3, 45),
        (10, 3, 2, 45),
        (12, 1.5, 3.5, 315),
    )
)
_EMBLEM_COLOURS = ("red", "blue", "green", "blue", "red", "yellow", "yellow")
_PICTURES = {
    "cat": ("red", "yellow"),
    "boat": ("blue", "red"),
    "rabbit": ("green", "yellow"),
    "fish": ("yellow", "blue"),
    "rocket": ("blue", "yellow"),
    "duck": ("yellow", "red"),
}


def fit_tiles(tiles: Sequence[Placement], box: Box) -> list[list[Point]]:
    """The tiles' corners, as large as they can be in the middle of the box."""
    shapes = [corners(placement) for placement in tiles]
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    scale = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)))
    left = box.centre[0] - scale * (min(xs) + max(xs)) / 2
    top = box.centre[1] - scale * (min(ys) + max(ys)) / 2
    return [[(left + scale * x, top + scale * y) for x, y in shape] for shape in shapes]


def _tile(doc: Document, shape: list[Point], colour: str, seam: str, width: float) -> None:
    if doc.bw:
        doc.polygon(shape, WHITE, INK, 0.25)
    else:
        doc.polygon(shape, colour, seam, width)


def draw_emblem(doc: Document, box: Box) -> None:
    for shape, colour in zip(fit_tiles(SQUARE, box), _EMBLEM_COLOURS, strict=True):
        _tile(doc, shape, COLOURS[colour], CREAM, box.width / 40)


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
        _tile(doc, shape, artwork.colour_of(placement), artwork.seam_of(placement), width)
