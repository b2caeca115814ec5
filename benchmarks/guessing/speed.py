"""What each guesser costs, in seconds of CPU: python -m benchmarks.guessing.speed"""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import psutil

from tiletable.console import vision_model
from tiletable.show_and_tile import build, deck
from tiletable.tangram.guessing import DEFAULT_MODEL, Guesser
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.model import VisionModel

_TIMES = 10


def _cpu_seconds() -> float:
    processes = [psutil.Process(), *psutil.Process().children()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


@contextmanager
def _timed(what: str, times: int = 1) -> Iterator[None]:
    began = _cpu_seconds()
    yield
    print(f"| {what} | {(_cpu_seconds() - began) / times:.3f} |", flush=True)


def main() -> None:
    words = [word.word for card in deck() for word in card]
    artworks = [build(word, 0) for word in words[:_TIMES]]
    with _timed("Light: start"):
        Guesser().rank(artworks[0], [])
    with _timed("Light: a picture", _TIMES):
        for artwork in artworks:
            Guesser().rank(Figure.of(artwork), words)
    with _timed("Vision: start"):
        model = VisionModel(vision_model() or DEFAULT_MODEL)
        assert model.fingerprint  # Waits until it has loaded.
    with closing(model):
        with _timed("Vision: a picture", _TIMES):
            for artwork in artworks:
                model.embed_image(Figure.of(artwork).on_white())
        with _timed("Vision: a new word", _TIMES):
            for word in words[:_TIMES]:
                model.embed_text(word)
        print(f"| Vision: MB | {psutil.Process().children()[0].memory_info().rss / 1e6:.0f} |")


if __name__ == "__main__":
    main()
