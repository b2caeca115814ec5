"""A picture being built, as a service that a game can offer. Pillow is loaded only to answer."""

from typing import Annotated

from msgspec import Meta, Struct

from tiletable.game import Download
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import TILE_COUNT, Placement

MAX_STEPS = 60
MAX_CAPTION_BYTES = 200_000

Step = Annotated[tuple[Placement, ...], Meta(max_length=TILE_COUNT)]


class GifRequest(Struct, frozen=True):
    """An animated GIF of a picture being built.

    `steps` are the mat after each change; without them the tiles are laid bottom first. `caption`
    is a PNG of 480 by 80 pixels for the band below the finished picture.
    """

    artwork: Artwork
    steps: Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)] = ()
    # An image, since a browser has fonts for every script and the server does not.
    caption: Annotated[bytes, Meta(max_length=MAX_CAPTION_BYTES)] | None = None


def make_gif(request: GifRequest) -> Download:
    from tiletable.tangram.gif import draw_gif

    artwork = request.artwork
    steps = request.steps or [artwork.tiles[:count] for count in range(1, len(artwork.tiles))]
    for tiles in (artwork.tiles, *steps):
        Artwork(artwork.colours, tiles).check()
    return Download(draw_gif(artwork, steps, request.caption), "image/gif", "picture.gif")
