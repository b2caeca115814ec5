"""The guessers as the benchmarks run them, and how a share of right answers is printed."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

import numpy as np
from PIL import Image
from platformdirs import user_cache_path

from tiletable.console import vision_model
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing import Guesser
from tiletable.tangram.guessing.figure import Figure, Floats
from tiletable.tangram.guessing.model import VisionModel, has_vision_extra
from tiletable.tangram.guessing.vision import EmbeddingCache, VisionGuesser

CACHE_FILE = user_cache_path("tiletable", appauthor=False) / "benchmark.sqlite"


class _CachingModel(VisionModel):
    """Makes a second run take seconds."""

    def embed_image(self, image: Image.Image) -> Floats:
        cache = EmbeddingCache(self.fingerprint, CACHE_FILE)
        return cache.get(image.tobytes(), partial(super().embed_image, image))


def rankings(
    figures: Sequence[Figure], words: Sequence[str]
) -> Iterator[tuple[str, list[list[str]]]]:
    """Each guesser's name, and its order of the words for each figure."""

    def ordered(scores: Floats) -> list[str]:
        return [words[n] for n in np.argsort(-scores)]

    yield "Light guesser", [Guesser().rank(figure, words) for figure in figures]
    model_name = vision_model()
    if not (model_name and has_vision_extra()):
        print("The vision guesser is off, or not installed.")
        return
    with closing(_CachingModel(model_name)) as model:
        vision = VisionGuesser(model)
        vision.prepare(words, "en")
        plain = [model.embed_image(figure.on_white()) for figure in figures]
        yield "Model alone", [ordered(vision.score_embedding(e, words, "en")) for e in plain]
        yield "Model less its bias", [ordered(vision.score(f, words, "en")) for f in figures]
        yield "Vision guesser", [Guesser(vision).rank(figure, words) for figure in figures]


def print_places(pictures: Sequence[tuple[str, Artwork]]) -> None:
    """How often each guesser puts a picture's own word first, or in its first five."""
    words = [word for word, _ in pictures]
    print("| Who | Top-1 | Top-5 |\n| --- | --- | --- |")
    print(f"| Chance | {1 / len(words):.1%} | {5 / len(words):.1%} |")
    for name, orders in rankings([Figure.of(artwork) for _, artwork in pictures], words):
        places = [order.index(word) for word, order in zip(words, orders, strict=True)]
        print(f"| {name} | {share([p < 1 for p in places])} | {share([p < 5 for p in places])} |")


def share(hits: Sequence[float]) -> str:
    """A mean over pictures, with its 95% interval."""
    return f"{np.mean(hits):.1%} ± {196 * np.std(hits) / math.sqrt(len(hits)):.1f}"
