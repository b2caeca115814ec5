"""The guesser that needs no download: it ranks words by what the network sees."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing import network
from tiletable.tangram.guessing.figure import Figure, Floats, Picture
from tiletable.tangram.guessing.subjects import find_subject, subjects

# The vision model's cosines become log odds at about its own scale.
_VISION_WEIGHT = 100
_NETWORK_WEIGHT = 1.5
# Players choose the easier of their words, so a roof on a box is a house before it is a cupcake.
_PRIOR_WEIGHT = 0.3
# A puzzle book is full of birds, dogs and people.
_CLASSIC_PRIOR_WEIGHT = 0.75


def rank(
    picture: Picture, words: Sequence[str], language: str, vision_scores: Floats | None = None
) -> list[str]:
    """The words, best first, by the network and by the vision model's score for each, if given."""
    by_subject = _score_artwork(picture) if isinstance(picture, Artwork) else _score(picture)
    # In log odds, so a word that the network does not know gets even odds.
    matches = (find_subject(word, language) for word in words)
    odds = np.array([by_subject[m.subject] - m.penalty if m else 0 for m in matches], np.float32)
    if vision_scores is not None:
        odds = _VISION_WEIGHT * vision_scores + _NETWORK_WEIGHT * odds
    # Ties break by a hash of picture and word, or a bot would name the same unknown word each time.
    salt = zlib.crc32(by_subject.round(1).tobytes()) | 1
    hashes = (zlib.adler32(word.encode(errors="replace")) * salt % 65_521 for word in words)
    return [word for *_, word in sorted(zip((-odds).tolist(), hashes, words, strict=True))]


def _score(figure: Figure) -> Floats:
    weight = _CLASSIC_PRIOR_WEIGHT if figure.classic else _PRIOR_WEIGHT
    priors = np.array([each.prior for each in subjects()], np.float32)
    return network.log_odds(figure) + weight * priors


@lru_cache(512)  # Every bot at a table ranks the same pictures.
def _score_artwork(artwork: Artwork) -> Floats:
    return _score(Figure.of(artwork))
