"""A picture as pixels."""

from PIL import Image, ImageDraw

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import MAT_COLOUR, MAT_SIZE, SEAM_WIDTH, corners

# Pillow does not antialias, so pictures are drawn this much larger and then reduced.
_OVERSAMPLING = 3


def rasterize(artwork: Artwork, size: int) -> Image.Image:
    """The whole mat as `to_svg` draws it, `size` pixels a side."""
    image = Image.new("RGB", (size * _OVERSAMPLING,) * 2, MAT_COLOUR)
    pen = ImageDraw.Draw(image)
    scale = image.width / MAT_SIZE
    width = max(1, round(SEAM_WIDTH * scale))
    for placement in artwork.tiles:
        points = [(x * scale, y * scale) for x, y in corners(placement)]
        pen.polygon(points, fill=artwork.colour_of(placement))
        pen.line([*points, points[0]], artwork.seam_of(placement), width)
    return image.reduce(_OVERSAMPLING)
