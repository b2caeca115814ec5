"""A picture as the guessers see it: cut out, centred and scaled to one size."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from tiletable.show_and_tile.artwork import Artwork
from tiletable.show_and_tile.tiles import corners

SIZE = 224
_FILLED = 196


@dataclass(frozen=True, eq=False)
class Figure:
    """`image` is RGBA, `SIZE` pixels square, and clear wherever there is no tile."""

    image: Image.Image

    @classmethod
    def of_cutout(cls, cutout: Image.Image) -> "Figure":
        canvas = Image.new("RGBA", (SIZE, SIZE))
        if box := cutout.getchannel("A").getbbox():
            cutout = cutout.crop(box)
            width, height = (max(1, round(n * _FILLED / max(cutout.size))) for n in cutout.size)
            scaled = cutout.resize((width, height), Image.Resampling.BILINEAR)
            canvas.paste(scaled, ((SIZE - width) // 2, (SIZE - height) // 2))
        return cls(canvas)

    @classmethod
    def of_artwork(cls, artwork: Artwork) -> "Figure":
        cutout = Image.new("RGBA", (2 * SIZE, 2 * SIZE))
        outlines = [corners(placement) for placement in artwork.tiles]
        if outlines:
            xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
            left, top = min(xs), min(ys)
            scale = 2 * _FILLED / max(max(xs) - left, max(ys) - top)
            draw = ImageDraw.Draw(cutout)
            for placement, outline in zip(artwork.tiles, outlines, strict=True):
                points = [(round((x - left) * scale), round((y - top) * scale)) for x, y in outline]
                draw.polygon(points, artwork.colour_of(placement))
        return cls.of_cutout(cutout)
