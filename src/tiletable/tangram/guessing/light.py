"""The guesser that needs no download: it compares a figure with sketches, never with designs."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tiletable.tangram.guessing.figure import Figure, Floats
from tiletable.tangram.guessing.meanings import meaning
from tiletable.tangram.guessing.shape import describe, unit
from tiletable.tangram.guessing.sketches import draw_sketch, subjects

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
        # Few large operations: a busy machine stalls numpy's threads at each of many small ones.
        rows = np.vstack([describe(Figure(draw_sketch(sketch))) for _, sketch in drawn])
        self._mean = rows.mean(axis=0)
        # Whitening: what all shapes share, such as an edge on every side, counts for less.
        spread = np.cov(rows.T)
        spread += _WHITENING_FLOOR * spread.diagonal().mean() * np.eye(len(spread))
        self._whitening = np.linalg.inv(np.linalg.cholesky(spread)).T.astype(np.float32)
        whitened = self._whiten(rows)
        self._sketches = whitened[::2].copy()
        # A sketch that resembles many others would otherwise be the answer to everything.
        both_ways = whitened @ self._sketches.T
        among = np.sort(np.maximum(both_ways[::2], both_ways[1::2]), axis=1)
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
