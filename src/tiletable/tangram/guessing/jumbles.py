"""Tangrams that are meant as nothing. What a model sees in all of them, it sees in vain."""

import cmath
import math
from random import Random

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.tiles import COLOUR_PAIRS, SHAPES, TILE_SHAPES, Placement

_ONE_SET = (0, 1, 4, 6, 7, 10, 12)


def jumble(seed: int, *, coloured: bool = False) -> Artwork:
    """Tiles joined edge to edge at random: one set in one colour, or ten tiles in two."""
    rng = Random(seed)
    laid: list[Piece] = []
    placements: list[Placement] = []
    tiles = rng.sample(range(len(TILE_SHAPES)), 10) if coloured else rng.sample(_ONE_SET, 7)
    for tile in tiles:
        shape = TILE_SHAPES[tile]
        piece = Piece(shape, tuple(complex(*point) for point in SHAPES[shape]), accent=False)
        if laid:
            piece = _joined(piece, rng.choice(laid), rng)
        else:
            piece = piece.turned(45 * rng.randrange(8)).moved(5 + 5j)
        while any(map(piece.overlaps, laid)):
            piece = _joined(piece, rng.choice(laid), rng)
        laid.append(piece)
        flipped = coloured and shape != "rhombus" and rng.random() < 0.4
        placements.append(piece.placement(tile, flipped))
    return Artwork(COLOUR_PAIRS[seed % len(COLOUR_PAIRS)], tuple(placements))


def _joined(piece: Piece, to: Piece, rng: Random) -> Piece:
    mine, theirs = rng.randrange(len(piece.points)), rng.randrange(len(to.points))
    start, end = to.points[theirs], to.points[theirs - 1]
    edge = piece.points[mine] - piece.points[mine - 1]
    piece = piece.turned(math.degrees(cmath.phase((end - start) / edge)))
    return piece.moved(rng.choice([start - piece.points[mine - 1], end - piece.points[mine]]))
