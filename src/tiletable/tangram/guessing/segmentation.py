"""Finds the tiles in an image: on a plain or transparent background, or on a screenshot's mat."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tiletable.tangram.tiles import COLOURS, MAT_COLOUR

Pixels = NDArray[np.int16]
Mask = NDArray[np.bool_]
Cell = TypeVar("Cell", bound=np.generic)

_SEARCH_SIZE = 1024
_CUTOUT_SIZE = 400
# A gap of up to twice this many pixels, in the cutout, is a seam and is closed.
_SEAM = 3
_MAX_FRAMES = 3


def cut_out(image: Image.Image) -> Image.Image:
    """The tiles of an RGBA image, without seams, on a transparent background."""
    image = image.copy()
    image.thumbnail((_SEARCH_SIZE, _SEARCH_SIZE), Image.Resampling.BOX, reducing_gap=None)
    pixels = np.asarray(image, np.int16)
    tiles = _tiles_on_mat(pixels)
    if tiles is None:
        tiles = _tiles_on_background(pixels, _MAX_FRAMES)
    if not tiles.any():
        return Image.new("RGBA", (1, 1))
    box = _bounding_box(tiles)
    scale = _CUTOUT_SIZE / max(tiles[box].shape)
    height, width = (max(1, round(side * scale)) for side in tiles[box].shape)
    mask = _to_image(tiles[box]).resize((width, height), Image.Resampling.BILINEAR)
    colours = Image.fromarray(pixels[box][..., :3].astype(np.uint8))
    colours = colours.resize((width, height), Image.Resampling.NEAREST)
    blur = min(int(scale), 12)
    return _close_seams(np.asarray(colours, np.int16), np.asarray(mask) > 127, blur)


def _tiles_on_mat(pixels: Pixels) -> Mask | None:
    # The page around the mat is nearly the same cream, so only the exact colour will do.
    mat = (_distance(pixels, ImageColor.getrgb(MAT_COLOUR)) <= 1) & (pixels[..., 3] > 127)
    if mat.mean() < 0.01:
        return None
    nearest = np.min([_distance(pixels, ImageColor.getrgb(c)) for c in COLOURS.values()], axis=0)
    tiles = (nearest < 20) & (pixels[..., 3] > 127)
    step = max(1, max(mat.shape) // 128)
    coarse = _largest_component(mat[::step, ::step], _dilate(mat | tiles, 1)[::step, ::step])
    if not coarse.any():
        return None
    on_mat = np.zeros_like(mat)
    box = tuple(slice(s.start * step, (s.stop - 1) * step + 1) for s in _bounding_box(coarse))
    on_mat[box] = True
    only_mat_and_tiles = (mat | tiles)[on_mat].mean() > 0.9
    return tiles & on_mat if only_mat_and_tiles else None


def _largest_component(counted: Mask, joined: Mask) -> Mask:
    """Of the connected components of `joined`, the part of `counted` in the one that has most."""
    components, best = _to_image(joined), np.zeros_like(counted)
    while (left := counted & (np.asarray(components) == 255)).sum() > best.sum():
        y, x = np.argwhere(left)[0]
        ImageDraw.floodfill(components, (int(x), int(y)), 0)
        best = max(best, left & (np.asarray(components) == 0), key=np.count_nonzero)
    return best


def _tiles_on_background(pixels: Pixels, frames: int) -> Mask:
    opaque = pixels[..., 3] > pixels[..., 3].max() // 2
    if opaque.mean() < 0.995:
        tiles: Mask = opaque
        paper = opaque & _is_paper(pixels)
        if paper.sum() < 0.2 * opaque.sum():  # White seams, not white tiles.
            tiles = opaque & ~paper
    else:
        border = _border(pixels)
        # A tight crop has more tile than paper on its border.
        paper_border = border[_is_paper(border)]
        on_paper = len(paper_border) > 0.03 * len(border)
        background = np.median(paper_border if on_paper else border, axis=0)
        distance = _distance(pixels, background)
        tiles = distance > np.clip(distance.max() / 2, 8, 28)
    if frames and tiles.any():
        # A sheet of paper, or a frame around one, is not the picture.
        box = _bounding_box(tiles)
        inner = tuple(map(_inset, box))
        sheet = pixels[inner]
        framed = _border(tiles[box]).mean() > 0.8 and _is_paper(_border(sheet)).mean() > 0.8
        if framed and (within := _tiles_on_background(sheet, frames - 1)).any():
            tiles = np.zeros_like(tiles)
            tiles[inner] = within
    return tiles


def _close_seams(colours: Pixels, tiles: Mask, blur: int) -> Image.Image:
    margins = (2 * _SEAM, 2 * _SEAM)
    tiles = np.pad(tiles, margins)
    colours = np.pad(colours, (margins, margins, (0, 0)))
    cores = _erode(tiles, _SEAM)
    if cores.sum() < 0.05 * tiles.sum():  # Only outlines are drawn.
        outside = _to_image(_dilate(tiles, 1))
        ImageDraw.floodfill(outside, (0, 0), 128)
        return _to_rgba(np.asarray(outside) != 128, np.zeros_like(colours))
    solid = _erode(_dilate(tiles, _SEAM), _SEAM)
    # Tiles come in two colours, so any other is a seam, or an enlarged pixel of the edge.
    first = _dominant_colour(colours[cores])
    unlike = _erode(cores & (_distance(colours, first) > 50), _SEAM + blur)
    second = _dominant_colour(colours[unlike]) if unlike.sum() > 0.002 * cores.sum() else first
    firsts, seconds = (_density(tiles & (_distance(colours, c) <= 25)) for c in (first, second))
    accent = seconds > firsts
    return _to_rgba(solid, np.where(accent[..., None], second, first))


def _density(mask: Mask) -> NDArray[np.uint8]:
    return np.asarray(_to_image(mask).filter(ImageFilter.GaussianBlur(_SEAM)))


def _to_rgba(mask: Mask, colours: Pixels) -> Image.Image:
    return Image.fromarray(np.dstack([colours, mask * 255]).astype(np.uint8))


def _dominant_colour(colours: Pixels) -> Pixels:
    bins = (colours // 32) @ [64, 8, 1]
    return np.asarray(np.median(colours[bins == np.bincount(bins).argmax()], axis=0), np.int16)


def _dilate(mask: Mask, by: int) -> Mask:
    for _ in range(by):
        wide = np.pad(mask, 1, mode="edge")
        tall = wide[:-2] | wide[1:-1] | wide[2:]
        mask = tall[:, :-2] | tall[:, 1:-1] | tall[:, 2:]
    return mask


def _erode(mask: Mask, by: int) -> Mask:
    return ~_dilate(~mask, by)


def _distance(pixels: Pixels, colour: tuple[int, ...] | Pixels) -> Pixels:
    red, green, blue = (np.abs(pixels[..., band] - int(colour[band])) for band in range(3))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _is_paper(pixels: Pixels) -> Mask:
    return _distance(pixels, (255, 255, 250)) < 30


def _border(plane: NDArray[Cell]) -> NDArray[Cell]:
    return np.concatenate([plane[0], plane[-1], plane[:, 0], plane[:, -1]])


def _bounding_box(mask: Mask) -> tuple[slice, ...]:
    filled = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return tuple(slice(int(lines[0]), int(lines[-1]) + 1) for lines in filled)


def _inset(span: slice) -> slice:
    margin = (span.stop - span.start) // 30
    return slice(span.start + margin, span.stop - margin)


def _to_image(mask: Mask) -> Image.Image:
    return Image.fromarray(mask.astype(np.uint8) * 255).copy()
