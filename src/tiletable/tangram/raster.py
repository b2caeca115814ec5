"""A picture as pixels."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import MAT_COLOUR, MAT_SIZE, SEAM_WIDTH, corners

# Pillow does not antialias, so pictures are drawn this much larger and then reduced.
_OVERSAMPLING = 3
# A close-up is at least this wide, with this much mat around the tiles.
_CLOSEST = 5.5
_MARGIN = 0.6


class Square(NamedTuple):
    """A part of the mat."""

    left: float
    top: float
    side: float


_WHOLE_MAT = Square(0, 0, MAT_SIZE)


def close_up(artwork: Artwork) -> Square:
    """A square around the tiles, as the screens show a finished picture."""
    if not artwork.tiles:
        return _WHOLE_MAT
    xs, ys = zip(*(point for tile in artwork.tiles for point in corners(tile)), strict=True)
    widest = max(max(xs) - min(xs), max(ys) - min(ys))
    side = min(MAT_SIZE, max(_CLOSEST, widest + 2 * _MARGIN))
    left, top = (max(0, min(MAT_SIZE - side, (min(a) + max(a) - side) / 2)) for a in (xs, ys))
    return Square(left, top, side)


def rasterize(artwork: Artwork, size: int, view: Square = _WHOLE_MAT) -> Image.Image:
    """The mat as `to_svg` draws it, `size` pixels a side."""
    image = Image.new("RGB", (size * _OVERSAMPLING,) * 2, MAT_COLOUR)
    pen = ImageDraw.Draw(image)
    scale = image.width / view.side
    width = max(1, round(SEAM_WIDTH * scale))
    for placement in artwork.tiles:
        points = [((x - view.left) * scale, (y - view.top) * scale) for x, y in corners(placement)]
        pen.polygon(points, fill=artwork.colour_of(placement))
        pen.line([*points, points[0]], artwork.seam_of(placement), width)
    return image.reduce(_OVERSAMPLING)
