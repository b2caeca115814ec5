"""Finds the tiles in an image: on paper, on nothing, on a colour, or on the mat in a screenshot."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tiletable.tangram.tiles import COLOURS, MAT_COLOUR

Pixels = NDArray[np.int16]
Mask = NDArray[np.bool_]
Cell = TypeVar("Cell", bound=np.generic)

_SEARCHED_SIZE = 1024
_CUT_SIZE = 400
# A gap of up to twice this many pixels, at the cut size, is a seam and is closed.
_SEAM = 3
_MOST_FRAMES = 3


def cut_out(image: Image.Image) -> Image.Image:
    """The tiles of an RGBA image, without seams, on nothing. Clear all over if there are none."""
    image = image.copy()
    image.thumbnail((_SEARCHED_SIZE, _SEARCHED_SIZE), Image.Resampling.BOX, reducing_gap=None)
    pixels = np.asarray(image, np.int16)
    tiles = _on_the_mat(pixels)
    if tiles is None:
        tiles = _on_anything(pixels, _MOST_FRAMES)
    if not tiles.any():
        return Image.new("RGBA", (1, 1))
    box = _box(tiles)
    scale = _CUT_SIZE / max(tiles[box].shape)
    height, width = (max(1, round(side * scale)) for side in tiles[box].shape)
    mask = _grey(tiles[box]).resize((width, height), Image.Resampling.BILINEAR)
    colours = Image.fromarray(pixels[box][..., :3].astype(np.uint8))
    colours = colours.resize((width, height), Image.Resampling.NEAREST)
    return _without_seams(
        np.asarray(colours, np.int16), np.asarray(mask) > 127, min(int(scale), 12)
    )


def _on_the_mat(pixels: Pixels) -> Mask | None:
    # The page around the mat is nearly the same cream, so only the exact colour will do.
    mat = (_distance(pixels, ImageColor.getrgb(MAT_COLOUR)) <= 1) & (pixels[..., 3] > 127)
    if mat.mean() < 0.01:
        return None
    nearest = np.min([_distance(pixels, ImageColor.getrgb(c)) for c in COLOURS.values()], axis=0)
    tiles = (nearest < 20) & (pixels[..., 3] > 127)
    step = max(1, max(mat.shape) // 128)
    coarse = _largest_patch(mat[::step, ::step], _grown(mat | tiles, 1)[::step, ::step])
    if not coarse.any():
        return None
    on_it = np.zeros_like(mat)
    on_it[tuple(slice(s.start * step, (s.stop - 1) * step + 1) for s in _box(coarse))] = True
    known = (mat | tiles)[on_it].mean() > 0.9
    return tiles & on_it if known else None


def _largest_patch(counted: Mask, joined: Mask) -> Mask:
    """Of the connected patches of `joined`, the part of `counted` in the one that has most."""
    patches, best = _grey(joined), np.zeros_like(counted)
    while (left := counted & (np.asarray(patches) == 255)).sum() > best.sum():
        y, x = np.argwhere(left)[0]
        ImageDraw.floodfill(patches, (int(x), int(y)), 0)
        best = max(best, left & (np.asarray(patches) == 0), key=np.count_nonzero)
    return best


def _on_anything(pixels: Pixels, frames: int) -> Mask:
    opaque = pixels[..., 3] > pixels[..., 3].max() // 2
    if opaque.mean() < 0.995:
        tiles: Mask = opaque
        paper = opaque & _is_paper(pixels)
        if paper.sum() < 0.2 * opaque.sum():  # White seams, not white tiles.
            tiles = opaque & ~paper
    else:
        rim = _rim(pixels)
        # A tight crop has more tile than paper on its rim.
        paper_rim = rim[_is_paper(rim)]
        ground = np.median(paper_rim if len(paper_rim) > 0.03 * len(rim) else rim, axis=0)
        distance = _distance(pixels, ground)
        tiles = distance > np.clip(distance.max() / 2, 8, 28)
    if frames and tiles.any():
        # A sheet of paper, or a frame around one, is not the picture.
        box = _box(tiles)
        inner = tuple(
            slice(s.start + (edge := (s.stop - s.start) // 30), s.stop - edge) for s in box
        )
        sheet = pixels[inner]
        framed = _rim(tiles[box]).mean() > 0.8 and _is_paper(_rim(sheet)).mean() > 0.8
        if framed and (within := _on_anything(sheet, frames - 1)).any():
            tiles = np.zeros_like(tiles)
            tiles[inner] = within
    return tiles


def _without_seams(colours: Pixels, tiles: Mask, blur: int) -> Image.Image:
    tiles = np.pad(tiles, 2 * _SEAM)
    colours = np.pad(colours, ((2 * _SEAM,) * 2, (2 * _SEAM,) * 2, (0, 0)))
    cores = ~_grown(~tiles, _SEAM)
    if cores.sum() < 0.05 * tiles.sum():  # Only outlines are drawn.
        outside = _grey(_grown(tiles, 1))
        ImageDraw.floodfill(outside, (0, 0), 128)
        return _painted(np.asarray(outside) != 128, np.zeros_like(colours))
    solid = ~_grown(~_grown(tiles, _SEAM), _SEAM)
    # Tiles come in two colours, so any other is a seam, or an enlarged pixel of the edge.
    first = _commonest(colours[cores])
    unlike = ~_grown(~cores | (_distance(colours, first) <= 50), _SEAM + blur)
    second = _commonest(colours[unlike]) if unlike.sum() > 0.002 * cores.sum() else first
    firsts, seconds = (_nearby(tiles & (_distance(colours, c) <= 25)) for c in (first, second))
    accent = seconds > firsts
    return _painted(solid, np.where(accent[..., None], second, first))


def _nearby(mask: Mask) -> NDArray[np.uint8]:
    return np.asarray(_grey(mask).filter(ImageFilter.GaussianBlur(_SEAM)))


def _painted(mask: Mask, colours: Pixels) -> Image.Image:
    return Image.fromarray(np.dstack([colours, mask * 255]).astype(np.uint8))


def _commonest(colours: Pixels) -> Pixels:
    bins = (colours // 32) @ [64, 8, 1]
    return np.asarray(np.median(colours[bins == np.bincount(bins).argmax()], axis=0), np.int16)


def _grown(mask: Mask, by: int) -> Mask:
    for _ in range(by):
        wide = np.pad(mask, 1, mode="edge")
        tall = wide[:-2] | wide[1:-1] | wide[2:]
        mask = tall[:, :-2] | tall[:, 1:-1] | tall[:, 2:]
    return mask


def _distance(pixels: Pixels, colour: tuple[int, ...] | Pixels) -> Pixels:
    red, green, blue = (np.abs(pixels[..., band] - int(colour[band])) for band in range(3))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _is_paper(pixels: Pixels) -> Mask:
    return _distance(pixels, (255, 255, 250)) < 30


def _rim(plane: NDArray[Cell]) -> NDArray[Cell]:
    return np.concatenate([plane[0], plane[-1], plane[:, 0], plane[:, -1]])


def _box(mask: Mask) -> tuple[slice, ...]:
    filled = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return tuple(slice(int(lines[0]), int(lines[-1]) + 1) for lines in filled)


def _grey(mask: Mask) -> Image.Image:
    return Image.fromarray(mask.astype(np.uint8) * 255).copy()
