"""The guesser that needs no download: it compares a figure with sketches, never with designs."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing.figure import Figure, Floats, Picture
from tiletable.tangram.guessing.sketches import draw_sketch, find_subject, subjects

# The vision model's cosines become log odds at about its own scale, and count for more.
_VISION_WEIGHT = 100
_SKETCH_WEIGHT = 0.5
# A similarity that is greater by this much makes a word e times as likely.
_TEMPERATURE = 0.08
# What looks like one bird is a little likelier to be any other.
_FAMILY_WEIGHT = 0.3
# Words are dealt evenly, but a puzzle book is full of birds, dogs and people.
_PRIOR_WEIGHT_DEALT = 0.1
_PRIOR_WEIGHT_CLASSIC = 0.5
_WHITENING_REGULARIZATION = 5

# Features are taken from a square image of this size.
_SIZE = 40
_FIGURE_SIZE = 34
_DIRECTIONS = 8
_SEAMS_WEIGHT = 0.4
_MASS_WEIGHT = 0.3
_LUMA = np.array([0.3, 0.59, 0.11], np.float32)


def rank(
    picture: Picture, words: Sequence[str], language: str, vision_scores: Floats | None = None
) -> list[str]:
    """The words, best first, by the sketches and by the vision model's score for each, if given."""
    by_subject = (
        _score_artwork(picture) if isinstance(picture, Artwork) else _index().score(picture)
    )
    # In log odds, so a word without a sketch gets even odds.
    matches = (find_subject(word, language) for word in words)
    odds = np.array([by_subject[m.subject] - m.penalty if m else 0 for m in matches], np.float32)
    if vision_scores is not None:
        odds = _VISION_WEIGHT * vision_scores + _SKETCH_WEIGHT * odds
    # Ties break by a hash of picture and word, or a bot would name the same unknown word each time.
    salt = zlib.crc32(by_subject.round(1).tobytes()) | 1
    hashes = (zlib.adler32(word.encode(errors="replace")) * salt % 65_521 for word in words)
    return [word for *_, word in sorted(zip((-odds).tolist(), hashes, words, strict=True))]


class _SketchIndex:
    """The features of every sketch, to compare a figure with."""

    def __init__(self) -> None:
        owners = [number for number, subject in enumerate(subjects()) for _ in subject.sketches]
        sketches = [sketch for subject in subjects() for sketch in subject.sketches]
        # Few large operations: a busy machine stalls numpy's threads at each of many small ones.
        rows = np.vstack([_features(Figure(draw_sketch(sketch))) for sketch in sketches])
        self._mean = rows.mean(axis=0)
        # Whitening: what all shapes share, such as an edge on every side, counts for less.
        covariance = np.cov(rows.T)
        ridge = _WHITENING_REGULARIZATION * covariance.diagonal().mean()
        covariance += ridge * np.eye(len(covariance))
        self._whitening = np.linalg.inv(np.linalg.cholesky(covariance)).T.astype(np.float32)
        whitened = self._whiten(rows)
        self._sketches = whitened[::2].copy()  # Odd rows are mirror images.
        # Hubness is the similarity to the ten nearest other sketches. Without a penalty for it,
        # a sketch that resembles many would be the answer to everything.
        similarity = whitened @ self._sketches.T
        ascending = np.sort(np.maximum(similarity[::2], similarity[1::2]), axis=1)
        self._hubness = ascending[:, -11:-1].mean(axis=1)
        owns = np.arange(len(subjects()))[:, None] == owners
        self._pool_by_subject = owns / np.sqrt(owns.sum(axis=1, keepdims=True))
        families = np.array([subject.family for subject in subjects()])
        related = families[:, None] == families
        self._pool_by_family = related / related.sum(axis=1, keepdims=True)
        self._priors = np.array([subject.prior for subject in subjects()])

    def score(self, figure: Figure) -> Floats:
        """The log odds of each subject."""
        similarity = (self._whiten(_features(figure)) @ self._sketches.T).max(axis=0)
        own = self._pool_by_subject @ np.exp((similarity - self._hubness / 2) / _TEMPERATURE)
        family = self._pool_by_family @ own
        odds = (1 - _FAMILY_WEIGHT) * np.log(own) + _FAMILY_WEIGHT * np.log(family)
        odds -= np.log(np.exp(odds).mean())
        odds += self._priors * (_PRIOR_WEIGHT_CLASSIC if figure.classic else _PRIOR_WEIGHT_DEALT)
        return np.asarray(odds, np.float32)

    def _whiten(self, features: Floats) -> Floats:
        return normalize((features - self._mean) @ self._whitening)


_index = cache(_SketchIndex)


@lru_cache(512)  # Every bot at a table ranks the same pictures.
def _score_artwork(artwork: Artwork) -> Floats:
    return _index().score(Figure.of(artwork))


def normalize(rows: Floats) -> Floats:
    lengths = np.maximum(1e-6, np.linalg.norm(rows, axis=-1, keepdims=True))
    return np.asarray(rows / lengths, np.float32)


def _gaussians(centres: Floats, sigma: float) -> Floats:
    """A matrix that blurs one axis of an image, and samples it at the centres."""
    weights = np.exp(-0.5 * ((np.arange(_SIZE) - centres[:, None]) / sigma) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


_BLUR = _gaussians(np.arange(_SIZE, dtype=np.float32), 1)
_EDGE_GRID = _gaussians(np.linspace(4, _SIZE - 5, 7, dtype=np.float32), 3)
_MASS_GRID = _gaussians(np.linspace(4, _SIZE - 5, 10, dtype=np.float32), 2)


def _features(figure: Figure) -> Floats:
    """Two rows, for the figure and its mirror image.

    Each has gradient histograms of the outline and of the seams between colours, and a mass map.
    """
    pixels = np.asarray(figure.centred(_SIZE, _FIGURE_SIZE, stretch=0.5), np.float32) / 255
    pixels = np.stack([pixels, pixels[:, ::-1]])
    alpha = pixels[..., 3]
    inside = (_BLUR @ alpha @ _BLUR.T) ** 4
    outline = np.sqrt(_gradient_histograms(alpha, np.ones_like(alpha))).reshape(2, -1)
    # Which of two colours is the lighter means nothing, so opposite directions count as one.
    seams = np.sqrt(_gradient_histograms(_lightness(pixels), inside).reshape(2, 2, -1).sum(axis=1))
    mass = (_MASS_GRID @ alpha @ _MASS_GRID.T).reshape(2, -1)
    edges = np.hstack([outline, _SEAMS_WEIGHT * seams]) / max(1e-6, np.linalg.norm(outline[0]))
    return np.hstack([edges, _MASS_WEIGHT * normalize(mass)], dtype=np.float32)


def _lightness(pixels: Floats) -> Floats:
    """From 0 for the darker colour to 1 for the lighter; 0 all over if they are alike."""
    luma = pixels[..., :3] @ _LUMA
    solid = luma[pixels[..., 3] > 0.9]
    if not solid.size or np.ptp(solid) < 0.1:
        return np.zeros_like(luma)
    return np.asarray(np.clip((luma - solid.min()) / np.ptp(solid), 0, 1), np.float32)


def _gradient_histograms(planes: Floats, weights: Floats) -> Floats:
    down, across = np.gradient(_BLUR @ planes @ _BLUR.T, axis=(1, 2))
    strength, angle = np.hypot(across, down) * weights, np.arctan2(down, across)
    directions = np.linspace(0, 2 * np.pi, _DIRECTIONS, endpoint=False, dtype=np.float32)
    facing = np.maximum(0, np.cos(angle[:, None] - directions[:, None, None]))
    return np.asarray(_EDGE_GRID @ (strength[:, None] * np.square(facing**2)) @ _EDGE_GRID.T)
