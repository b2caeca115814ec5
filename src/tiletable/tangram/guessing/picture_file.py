"""Reads a picture from a file: an image, or an artwork's JSON."""

import warnings
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from tiletable.refusal import Malformed, TooLarge
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.segmentation import cut_out

MAX_BYTES = 100_000_000
MAX_PIXELS = 80_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def read_picture(path: str | Path) -> Figure:
    with Path(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise TooLarge("picture_too_large", "A picture file is at most 100 MB.")
    # Before its brace, JSON may have blanks, a byte order mark, and the zeros of UTF-16.
    if content.lstrip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff").startswith(b"{"):
        return Figure.of(Artwork.from_json(content))
    cutout = cut_out(_decode(content))
    return Figure(cutout, classic=Figure(cutout).one_colour)


def _decode(content: bytes) -> Image.Image:
    too_large = TooLarge("picture_too_large", "An image has at most 80 million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(content), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if image.mode.startswith("I"):  # Pillow would clip 16-bit greys to white.
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return (ImageOps.exif_transpose(image) or image).convert("RGBA")
    except (Image.DecompressionBombError, TooLarge):
        raise too_large from None
    except UnidentifiedImageError:
        raise Malformed("bad_picture", "This is neither a PNG nor an artwork's JSON.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Malformed("bad_picture", "This image is damaged or cut short.") from None
