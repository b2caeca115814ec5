"""The network's input: where a figure's edges are, which way they face, and where its mass is."""

import numpy as np
from numpy.typing import NDArray

from tiletable.tangram.guessing.figure import Figure, Floats

_SIZE = 48
_FIGURE_SIZE = 44
_DIRECTIONS = np.linspace(0, 2 * np.pi, 8, endpoint=False, dtype=np.float32)[:, None, None]
# Colours nearer than this in the RGB unit cube are one colour in different light.
_SAME_COLOUR = 0.3


def _gaussians(centres: Floats, sigma: float) -> Floats:
    """A matrix that blurs one axis of an image, and samples it at the centres."""
    weights = np.exp(-0.5 * ((np.arange(_SIZE) - centres[:, None]) / sigma) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


_BLUR = _gaussians(np.arange(_SIZE, dtype=np.float32), 1)
_EDGE_GRID = _gaussians(np.linspace(4, _SIZE - 5, 8), 3)
_MASS_GRID = _gaussians(np.linspace(3, _SIZE - 4, 12), 2)


def features(figure: Figure) -> Floats:
    """Gradient histograms and a mass map, of the whole figure and of its rarer colour.

    Which colours they are says nothing, since a player has only two.
    """
    pixels = np.asarray(figure.centred(_SIZE, _FIGURE_SIZE, stretch=0.5), np.float32) / 255
    alpha = pixels[..., 3]
    planes = np.stack([alpha, alpha * _accent(pixels[..., :3], alpha > 0.9)])
    edges = np.sqrt(_gradient_histograms(planes))
    return np.concatenate([edges, _MASS_GRID @ planes @ _MASS_GRID.T], axis=None)


def _accent(colours: Floats, solid: NDArray[np.bool_]) -> Floats:
    """1 for the rarer colour and 0 for the other; 0 all over if there is only one."""
    used = colours[solid]
    if not len(used) or np.linalg.norm(np.ptp(used, axis=0)) < _SAME_COLOUR:
        return np.zeros(solid.shape, np.float32)
    rarer = used[np.linalg.norm(used - used.mean(axis=0), axis=-1).argmax()]
    distance = np.linalg.norm(colours - rarer, axis=-1)
    return np.asarray(np.maximum(0, 1 - distance / distance[solid].max()))


def _gradient_histograms(planes: Floats) -> Floats:
    down, across = np.gradient(_BLUR @ planes @ _BLUR.T, axis=(1, 2))
    strength, angle = np.hypot(across, down), np.arctan2(down, across)
    facing = np.maximum(0, np.cos(angle[:, None] - _DIRECTIONS))
    # The eighth power, by squaring, which is much quicker.
    votes = strength[:, None] * np.square(np.square(np.square(facing)))
    return np.asarray(_EDGE_GRID @ votes @ _EDGE_GRID.T)
