"""What a bot sees in a picture."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from tiletable.show_and_tile.artwork import Artwork
from tiletable.show_and_tile.cards import deck, english

__all__ = ["guesser_name", "rank"]


def rank(artwork: Artwork, words: Sequence[str], *, language: str = "en") -> list[str]:
    """The words, from the one that the picture looks most like to the least."""
    seen = _resemblances(artwork)
    return sorted(words, key=lambda word: -seen.get(english(word, language) or "", 0))


def guesser_name() -> str:
    return "light"


def _outline(artwork: Artwork) -> Any:
    import numpy as np

    from tiletable.show_and_tile.guessing.figure import Figure

    ink = np.asarray(Figure.of_artwork(artwork).image.getchannel("A").reduce(8), np.float32)
    return np.stack([ink.ravel(), ink[:, ::-1].ravel()]) / max(1, float(np.linalg.norm(ink)))


@cache
def _memory() -> dict[str, Any]:
    from tiletable.show_and_tile.designs import build

    return {word.word: _outline(build(word.word, 0)) for card in deck() for word in card}


@lru_cache(256)
def _resemblances(artwork: Artwork) -> dict[str, float]:
    outline = _outline(artwork)[0]
    alike = {word: float((known @ outline).max()) for word, known in _memory().items()}
    return {word: likeness for word, likeness in alike.items() if likeness < 0.97}
