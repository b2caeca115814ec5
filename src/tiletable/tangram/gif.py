"""Draws the frames of a picture being built, and has Pillow encode them."""

import warnings
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import combinations, pairwise

from msgspec.structs import replace
from PIL import Image, ImageColor, ImageDraw

from tiletable.refusal import Malformed
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.raster import close_up, rasterize
from tiletable.tangram.tiles import (
    COLOURS,
    EDGE_COLOUR,
    MAT_COLOUR,
    MAT_SIZE,
    SEAM_COLOURS,
    Placement,
)

Tiles = tuple[Placement, ...]

SIDE = 480
BAND = 80
# Chats that do not play a GIF show its first frame, so that is the finished picture.
_COVER_MS = 400
_HOLD_MS = 2400
_BUILDING_MS = 6000
_SLOWEST_STEP_MS = 400
_FRAME_MS = 40
# Frames in all, which bounds the work and the file, and frames of one step.
_MAX_FRAMES = 120
_MAX_GLIDE = 6
_BLENDS = 6


def draw_gif(artwork: Artwork, steps: Sequence[Tiles], caption: bytes | None) -> bytes:
    band = _read_caption(caption) if caption is not None else None
    waiting = _dots() if band else None
    palette, view = _palette(artwork.colours, band), close_up(artwork)

    def frame(tiles: Tiles, below: Image.Image | None) -> Image.Image:
        image = Image.new("RGB", (SIDE, SIDE + BAND if below else SIDE))
        image.paste(rasterize(Artwork(artwork.colours, tiles), SIDE, view))
        if below:
            image.paste(below, (0, SIDE))
        return image.quantize(palette=palette, dither=Image.Dither.NONE)

    moments = list(_moments([*steps, artwork.tiles]))
    finished = frame(artwork.tiles, band)
    file = BytesIO()
    finished.save(
        file,
        "GIF",
        save_all=True,
        append_images=[*(frame(tiles, waiting) for tiles, _ in moments), finished],
        duration=[_COVER_MS, *(ms for _, ms in moments), _HOLD_MS],
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def _moments(steps: Sequence[Tiles]) -> Iterator[tuple[Tiles, int]]:
    """The mat in each frame, and for how many milliseconds."""
    changes = [(before, after) for before, after in pairwise([(), *steps]) if before != after]
    yield (), _SLOWEST_STEP_MS
    for before, after in changes:
        step_ms = min(_SLOWEST_STEP_MS, _BUILDING_MS // len(changes))
        frames = min(_MAX_GLIDE, _MAX_FRAMES // len(changes))
        origins = {placement.tile: placement for placement in before}
        for number in range(1, frames):
            left = (1 - number / frames) ** 2
            yield tuple(_on_its_way(origins.get(to.tile), to, left) for to in after), _FRAME_MS
        yield after, step_ms - (frames - 1) * _FRAME_MS


def _on_its_way(origin: Placement | None, to: Placement, left: float) -> Placement:
    """A tile with the share `left` of its way still to go. A new one comes from below the mat."""
    origin = origin or replace(to, x=(to.x + MAT_SIZE / 2) / 2, y=MAT_SIZE + 1, turn=to.turn - 60)
    if origin.flipped != to.flipped:
        return to
    turn = (origin.turn - to.turn + 180) % 360 - 180
    x, y = to.x + (origin.x - to.x) * left, to.y + (origin.y - to.y) * left
    return replace(to, x=x, y=y, turn=to.turn + turn * left)


def _read_caption(png: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(png), formats=["PNG"])
            if image.size == (SIDE, BAND):
                return image.convert("RGB")
    except Exception:  # Pillow raises all kinds for a damaged file.
        pass
    raise Malformed("bad_picture", f"`caption` must be a PNG of {SIDE} by {BAND} pixels.")


def _dots() -> Image.Image:
    """The band while the word is still a secret."""
    band = Image.new("RGB", (2 * SIDE, 2 * BAND), EDGE_COLOUR)
    for x in (SIDE - 56, SIDE, SIDE + 56):
        ImageDraw.Draw(band).ellipse((x - 13, BAND - 13, x + 13, BAND + 13), MAT_COLOUR)
    return band.reduce(2)


def _palette(colours: tuple[str, str], band: Image.Image | None) -> Image.Image:
    """One palette for all frames, or they would flicker: the flat colours, and blends for edges."""
    shades = [each[name] for name in colours for each in (COLOURS, SEAM_COLOURS)]
    flat = [ImageColor.getrgb(colour) for colour in (MAT_COLOUR, EDGE_COLOUR, *shades)]
    values = [channel for colour in flat for channel in colour]
    for one, other in combinations(flat, 2):
        for step in range(1, _BLENDS):
            values += [a + (b - a) * step // _BLENDS for a, b in zip(one, other, strict=True)]
    if band:
        values += (band.quantize(32).getpalette() or [])[: 3 * 32]
    palette = Image.new("P", (1, 1))
    palette.putpalette(values)
    return palette
