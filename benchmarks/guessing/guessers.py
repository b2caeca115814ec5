"""The guessers as the benchmarks run them, and how a share of right answers is printed."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np
from PIL import Image
from platformdirs import user_cache_path

from tiletable.tangram.guessing.figure import Figure, Floats
from tiletable.tangram.guessing.light import memory
from tiletable.tangram.guessing.model import Model
from tiletable.tangram.guessing.ranking import in_order
from tiletable.tangram.guessing.setting import vision_source
from tiletable.tangram.guessing.shelf import Shelf
from tiletable.tangram.guessing.vision import Vision

SEEN_BEFORE = user_cache_path("tiletable", appauthor=False) / "benchmark.sqlite"


class _RememberingModel(Model):
    """Makes a second run take seconds."""

    def embed_image(self, image: Image.Image) -> Floats:
        shelf = Shelf(self.fingerprint, SEEN_BEFORE)
        if (vector := shelf.get(image.tobytes())) is not None:
            return vector
        return shelf.put(image.tobytes(), super().embed_image(image))


def rankings(
    figures: Sequence[Figure], words: Sequence[str]
) -> Iterator[tuple[str, list[list[str]]]]:
    """Each guesser's name, and its order of the words for each figure."""
    sketched = [memory().look(figure) for figure in figures]
    yield "Light guesser", [in_order(words, "en", seen) for seen in sketched]
    if not (source := vision_source()):
        print("The vision guesser is off, or not installed.")
        return
    with closing(_RememberingModel(source)) as model:
        vision = Vision(model)
        for name in vision.unknown(words, "en"):
            vision.learn(name)
        plain = [vision.scores(model.embed_image(f.on_white()), words, "en") for f in figures]
        scores = [vision.scores(vision.look(figure), words, "en") for figure in figures]
    for name, rows in (("Model alone", plain), ("Model less its bias", scores)):
        yield name, [[words[n] for n in np.argsort(-row)] for row in rows]
    both = zip(sketched, scores, strict=True)
    yield "Vision guesser", [in_order(words, "en", seen, row) for seen, row in both]


def share(hits: Sequence[float]) -> str:
    """A mean over pictures, with its 95% interval."""
    return f"{np.mean(hits):.1%} ± {196 * np.std(hits) / math.sqrt(len(hits)):.1f}"
