"""The guesser that needs no download: it compares a figure with sketches, never with designs."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tiletable.show_and_tile.guessing.figure import Figure, Floats
from tiletable.show_and_tile.guessing.meanings import meaning
from tiletable.show_and_tile.guessing.shape import describe, unit
from tiletable.show_and_tile.guessing.sketches import draw_sketch, subjects

# A likeness that is greater by this much makes a word e times as likely.
_TEMPERATURE = 0.08
# What looks like one bird is a little likelier to be any other.
_KINSHIP = 0.3
# Words are dealt evenly, but a puzzle book is full of birds, dogs and people.
_READINESS_DEALT = 0.1
_READINESS_CLASSIC = 0.5
_WHITENING_FLOOR = 5


class _Memory:
    def __init__(self) -> None:
        drawn = [(n, sketch) for n, each in enumerate(subjects()) for sketch in each.sketches]
        shapes = np.stack([describe(Figure(draw_sketch(sketch))) for _, sketch in drawn])
        rows = shapes.reshape(-1, shapes.shape[-1])
        self._mean = rows.mean(axis=0)
        # Whitening: what all shapes share, such as an edge on every side, counts for less.
        spread, axes = np.linalg.eigh(np.cov(rows.T))
        self._whitening = (axes / np.sqrt(spread + _WHITENING_FLOOR * spread.mean())).astype("f")
        whitened = self._whiten(shapes)
        self._sketches = whitened[:, 0]
        # A sketch that resembles many others would otherwise be the answer to everything.
        among = np.sort((whitened @ self._sketches.T).max(axis=1), axis=1)
        self._blandness = among[:, -11:-1].mean(axis=1)
        drawn_for = np.arange(len(subjects()))[:, None] == [n for n, _ in drawn]
        self._drawn_for = drawn_for / np.sqrt(drawn_for.sum(axis=1, keepdims=True))
        families = np.array([each.family for each in subjects()])
        akin = families[:, None] == families
        self._akin = akin / akin.sum(axis=1, keepdims=True)
        self._readiness = np.array([each.readiness for each in subjects()])

    def _whiten(self, shapes: Floats) -> Floats:
        return unit((shapes - self._mean) @ self._whitening)

    def look(self, figure: Figure) -> Floats:
        likeness = (self._whiten(describe(figure)) @ self._sketches.T).max(axis=0)
        own = self._drawn_for @ np.exp((likeness - self._blandness / 2) / _TEMPERATURE)
        odds = (1 - _KINSHIP) * np.log(own) + _KINSHIP * np.log(self._akin @ own)
        odds -= np.log(np.exp(odds).mean())
        odds += self._readiness * (_READINESS_CLASSIC if figure.classic else _READINESS_DEALT)
        return np.asarray(odds, np.float32)


@cache
def memory() -> _Memory:
    return _Memory()


def scores(seen: Floats, words: Sequence[str], language: str) -> Floats:
    """Log odds for each word, from what `look` saw. A word without a sketch gets even odds, 0."""
    meanings = (meaning(word, language) for word in words)
    return np.array([seen[m.subject] - m.doubt if m else 0 for m in meanings], np.float32)
