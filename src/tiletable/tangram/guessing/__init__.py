"""Guesses what a picture shows, from the picture and a list of words and nothing else.

Importing this is quick: numpy and Pillow are imported when a picture is first ranked.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tiletable.tangram.guessing.figure import Picture
    from tiletable.tangram.guessing.vision import VisionGuesser
    from tiletable.tangram.guessing.worker import VisionWorker

__all__ = ["DEFAULT_MODEL", "Guesser", "open_guesser"]

DEFAULT_MODEL = "google/siglip2-base-patch16-224"


class Guesser:
    """The light guesser, combined with `vision` whenever that has an answer.

    A `VisionGuesser` is waited for, and serves one thread. A `VisionWorker` serves many, and has
    no answer while its model is loading, broken or busy.
    """

    def __init__(self, vision: VisionGuesser | VisionWorker | None = None) -> None:
        self._vision = vision

    @property
    def name(self) -> Literal["light", "vision"]:
        return "vision" if self._vision and self._vision.ready else "light"

    def prepare(self, words: Sequence[str], language: str = "en") -> None:
        """Has the vision model embed words that are going to be ranked."""
        if self._vision:
            self._vision.prepare(words, language)

    def rank(self, picture: Picture, words: Sequence[str], language: str = "en") -> list[str]:
        """The words, from the one that the picture looks most like to the least."""
        from tiletable.tangram.guessing import light

        vision_scores = self._vision.score(picture, words, language) if self._vision else None
        return light.rank(picture, words, language, vision_scores)


@contextmanager
def open_guesser(model_name: str | None) -> Iterator[Guesser]:
    """A server's guesser. Its vision model loads in the background, and is stopped on leaving."""
    if model_name is None:
        yield Guesser()
        return
    from tiletable.tangram.guessing.model import has_vision_extra
    from tiletable.tangram.guessing.worker import VisionWorker

    with closing(VisionWorker(model_name)) as worker:
        if has_vision_extra():  # Without it, the log says so only once a bot wants the model.
            worker.prepare((), "en")
        yield Guesser(worker)
