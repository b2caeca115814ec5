"""A picture as the guessers see it: its tiles, cut out from the background."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import TILE_SHAPES, corners

Floats = NDArray[np.floating[Any]]

_SIZE = 224
_FIGURE_SIZE = 196
# The 14 tiles are two classic sets of seven.
_TWO_SETS = Counter(TILE_SHAPES)


@dataclass(frozen=True, eq=False)
class Figure:
    """`cutout` is RGBA, and transparent wherever there is no tile.

    A `classic` figure is a tangram out of a puzzle book rather than a picture of a dealt word.
    """

    cutout: Image.Image
    classic: bool = False

    @classmethod
    def of(cls, picture: "Picture") -> "Figure":
        if isinstance(picture, Figure):
            return picture
        cutout = Image.new("RGBA", (2 * _SIZE, 2 * _SIZE))
        outlines = [corners(placement) for placement in picture.tiles]
        if outlines:
            xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
            left, top = min(xs), min(ys)
            scale = 2 * _FIGURE_SIZE / max(max(xs) - left, max(ys) - top)
            draw = ImageDraw.Draw(cutout)
            for placement, outline in zip(picture.tiles, outlines, strict=True):
                points = [(round((x - left) * scale), round((y - top) * scale)) for x, y in outline]
                draw.polygon(points, picture.colour_of(placement))
        shapes = Counter(TILE_SHAPES[placement.tile] for placement in picture.tiles)
        return cls(cutout, classic=shapes + shapes == _TWO_SETS)

    def centred(self, size: int, figure_size: int, stretch: float = 0) -> Image.Image:
        """The figure in a square. A `stretch` of 1 makes it as wide as it is tall."""
        canvas = Image.new("RGBA", (size, size))
        if box := self.cutout.getchannel("A").getbbox():
            tight = self.cutout.crop(box)
            shares = ((side / max(tight.size)) ** (1 - stretch) for side in tight.size)
            width, height = (max(1, round(figure_size * share)) for share in shares)
            scaled = tight.resize((width, height), Image.Resampling.BILINEAR)
            canvas.paste(scaled, ((size - width) // 2, (size - height) // 2))
        return canvas

    @cached_property
    def one_colour(self) -> bool:
        pixels = np.asarray(self.centred(_SIZE // 2, _FIGURE_SIZE // 2), np.int16).reshape(-1, 4)
        solid = pixels[pixels[:, 3] > 250, :3]
        if not len(solid):
            return True
        differs = np.abs(solid - np.median(solid, axis=0)).max(axis=1) > 50
        return bool(differs.mean() < 0.01)

    def on_white(self) -> Image.Image:
        """What the vision model is shown. One colour says nothing, so it becomes black."""
        figure = self.centred(_SIZE, _FIGURE_SIZE)
        image = Image.new("RGB", figure.size, "white")
        image.paste("black" if self.one_colour else figure, mask=figure.getchannel("A"))
        return image


Picture = Artwork | Figure
