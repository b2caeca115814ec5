"""From what the guessers saw to an order of words."""

import zlib
from collections.abc import Sequence

from tiletable.tangram.guessing import light
from tiletable.tangram.guessing.figure import Floats

# The model's cosines become log odds at about its own scale. The sketches are a second opinion.
_VISION_WEIGHT = 100
_SKETCH_WEIGHT = 0.5


def in_order(
    words: Sequence[str], language: str, sketched: Floats, vision: Floats | None = None
) -> list[str]:
    """`sketched` is what the light guesser saw, and `vision` the model's score for each word."""
    odds = light.scores(sketched, words, language)
    if vision is not None:
        odds = _VISION_WEIGHT * vision + _SKETCH_WEIGHT * odds
    # Among words that it knows nothing about, a bot should not name the same one every time.
    picture = zlib.crc32(sketched.round(1).tobytes())
    luck = (zlib.adler32(word.encode(errors="replace")) * (picture | 1) % 65_521 for word in words)
    return [word for *_, word in sorted(zip((-odds).tolist(), luck, words, strict=True))]
