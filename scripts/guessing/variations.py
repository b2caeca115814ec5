"""The training pictures, and each as other hands might have built it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from tiletable.tangram.designs import parts
from tiletable.tangram.designs.notation import read_designs
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.guessing.subjects import subjects
from tiletable.tangram.tiles import SHAPES

_PIXELS = 96
# The tiles that somebody might take in place of each.
_SUBSTITUTES = {
    "large": ["medium"],
    "medium": ["large", "small", "square"],
    "small": ["medium", "square", "rhombus"],
    "square": ["small", "medium", "rhombus"],
    "rhombus": ["small", "medium", "square"],
}
_AREAS = {"large": 2, "medium": 1, "small": 0.5, "square": 1, "rhombus": 1}


def read_pictures() -> dict[int, list[tuple[Piece, ...]]]:
    """By the number of their subject."""
    numbers = {subject.word: number for number, subject in enumerate(subjects())}
    by_subject = defaultdict(list)
    for file in sorted(Path(__file__).with_name("pictures").glob("*.txt")):
        for design in read_designs(file.read_text("utf-8"), parts()):
            by_subject[numbers[design.word]].append(design.pieces)
    return by_subject


def vary(pieces: Sequence[Piece], rng: Random) -> list[Piece]:
    """The tiles dropped, swapped, recoloured and jittered, each to a degree drawn by lot."""
    degree = rng.random()
    drop, swap, recolour = (degree * rng.uniform(0, most) for most in (0.25, 0.3, 0.4))
    slip, twist = degree * 0.14, degree * 9
    one_colour = rng.random() < 0.15
    # Tiles keep their size, so a taller or wider picture has them further apart.
    spread_x, spread_y = rng.gauss(1, 0.07 * degree), rng.gauss(1, 0.07 * degree)
    kept = [p for p in pieces if rng.random() > drop / max(1, _AREAS[p.shape] ** 2)]
    varied = []
    for piece in kept or pieces:
        centre, shape = piece.centre, piece.shape
        points = [point - centre for point in piece.points]
        if rng.random() < swap:
            shape = rng.choice(_SUBSTITUTES[shape])
            points = _substitute(points, shape, rng)
        place = complex(
            rng.gauss(centre.real * spread_x, slip), rng.gauss(centre.imag * spread_y, slip)
        )
        turn = cmath.rect(1, math.radians(rng.gauss(0, twist)))
        accent = not one_colour and piece.accent != (rng.random() < recolour)
        varied.append(Piece(shape, tuple(place + turn * point for point in points), accent))
    return varied


def _substitute(points: list[complex], shape: str, rng: Random) -> list[complex]:
    """The corners of `shape`, turned so that its sharpest one points where one of these did."""
    corners = [complex(*point) for point in SHAPES[shape]]
    if len(points) == len(corners) == 3:
        return [point * abs(corners[0] / points[0]) for point in points]
    tip = max(points, key=lambda point: abs(point) + rng.uniform(0, 0.01))
    turn = cmath.rect(1, cmath.phase(tip / max(corners, key=abs)))
    return [turn * corner for corner in corners]


def draw(pieces: Sequence[Piece], rng: Random) -> Image.Image:
    """The tiles in black and white, perhaps mirrored, and a little tilted, skewed and stretched."""
    turn = cmath.rect(1, math.radians(rng.gauss(0, 15 if rng.random() < 0.15 else 4)))
    across = turn * math.exp(rng.gauss(0, 0.13)) * rng.choice([-1, 1])
    down = turn * complex(rng.gauss(0, 0.05), 1)
    # Perspective: the top or one side is larger.
    taper = complex(rng.gauss(0, 0.03), rng.gauss(0, 0.03))
    outlines = [
        [
            (p.real * across + p.imag * down) / (1 + p.real * taper.real + p.imag * taper.imag)
            for p in piece.points
        ]
        for piece in pieces
    ]
    xs = [point.real for outline in outlines for point in outline]
    ys = [point.imag for outline in outlines for point in outline]
    left, top = min(xs), min(ys)
    scale = (_PIXELS - 1) / max(max(xs) - left, max(ys) - top)
    image = Image.new("RGBA", (_PIXELS, _PIXELS))
    pen = ImageDraw.Draw(image)
    for piece, outline in zip(pieces, outlines, strict=True):
        points = [(round((p.real - left) * scale), round((p.imag - top) * scale)) for p in outline]
        pen.polygon(points, (255, 255, 255, 255) if piece.accent else (0, 0, 0, 255))
    return image
