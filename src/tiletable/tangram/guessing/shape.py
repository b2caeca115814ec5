"""A figure as numbers, such that things of like shape get like numbers."""

import numpy as np

from tiletable.tangram.guessing.figure import Figure, Floats

_SIZE = 40
_FILLED = 34
_DIRECTIONS = 8
_SEAMS_WEIGHT = 0.4
_MASS_WEIGHT = 0.3
_LIGHTNESS = np.array([0.3, 0.59, 0.11], np.float32)


def _blur(centres: Floats, spread: float) -> Floats:
    weights = np.exp(-0.5 * ((np.arange(_SIZE) - centres[:, None]) / spread) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


_SMOOTH = _blur(np.arange(_SIZE, dtype=np.float32), 1)
_REGIONS = _blur(np.linspace(4, _SIZE - 5, 7, dtype=np.float32), 3)
_SPOTS = _blur(np.linspace(4, _SIZE - 5, 10, dtype=np.float32), 2)


def describe(figure: Figure) -> Floats:
    """Two rows, for the figure and its mirror image.

    Each says which way the outline and the seams between colours run where, and where the mass is.
    """
    pixels = np.asarray(figure.centred(_SIZE, _FILLED, stretch=0.5), np.float32) / 255
    pixels = np.stack([pixels, pixels[:, ::-1]])
    ink = pixels[..., 3]
    inside = (_SMOOTH @ ink @ _SMOOTH.T) ** 4
    outline = np.sqrt(_edges(ink, np.ones_like(ink))).reshape(2, -1)
    # Which of two colours is the lighter means nothing, so opposite directions count as one.
    seams = np.sqrt(_edges(_tones(pixels), inside).reshape(2, 2, -1).sum(axis=1))
    mass = (_SPOTS @ ink @ _SPOTS.T).reshape(2, -1)
    edges = np.hstack([outline, _SEAMS_WEIGHT * seams]) / max(1e-6, np.linalg.norm(outline[0]))
    return np.hstack([edges, _MASS_WEIGHT * unit(mass)], dtype=np.float32)


def unit(rows: Floats) -> Floats:
    lengths = np.maximum(1e-6, np.linalg.norm(rows, axis=-1, keepdims=True))
    return np.asarray(rows / lengths, np.float32)


def _tones(pixels: Floats) -> Floats:
    lightness = pixels[..., :3] @ _LIGHTNESS
    solid = lightness[pixels[..., 3] > 0.9]
    if not solid.size or np.ptp(solid) < 0.1:
        return np.zeros_like(lightness)
    return np.asarray(np.clip((lightness - solid.min()) / np.ptp(solid), 0, 1), np.float32)


def _edges(planes: Floats, weights: Floats) -> Floats:
    down, across = np.gradient(_SMOOTH @ planes @ _SMOOTH.T, axis=(1, 2))
    strength, angle = np.hypot(across, down) * weights, np.arctan2(down, across)
    directions = np.linspace(0, 2 * np.pi, _DIRECTIONS, endpoint=False, dtype=np.float32)
    facing = np.maximum(0, np.cos(angle[:, None] - directions[:, None, None]))
    return np.asarray(_REGIONS @ (strength[:, None] * np.square(facing**2)) @ _REGIONS.T)
