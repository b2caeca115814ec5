"""What a bot sees in a picture. It is told the picture and a list of words, and nothing else."""

import logging
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing.setting import NO_EXTRA, vision_is_off, vision_source

if TYPE_CHECKING:
    from tiletable.tangram.guessing.figure import Floats
    from tiletable.tangram.guessing.standby import Standby

__all__ = ["guesser_name", "rank", "warm_up"]

_standbys: dict[str, "Standby"] = {}


def rank(artwork: Artwork, words: Sequence[str], *, language: str = "en") -> list[str]:
    """The words, from the one that the picture looks most like to the least.

    While the vision model is loading, or too busy, the light guesser answers alone.
    """
    from tiletable.tangram.guessing.ranking import in_order

    vision = None
    if not (source := vision_source()):
        if not vision_is_off():
            _say_that_the_extra_is_missing()
    elif artwork.tiles:
        vision = _standby(source).scores(artwork, words, language)
    return in_order(words, language, _sketched(artwork), vision)


def guesser_name() -> Literal["light", "vision"]:
    """The guesser that `rank` uses now."""
    standby = _standbys.get(vision_source() or "")
    return "vision" if standby and standby.vision else "light"


def warm_up(words: Sequence[str] = (), *, language: str = "en") -> None:
    """Have the vision model, if there is one, load and learn these words. Returns at once."""
    if source := vision_source():
        threading.Thread(
            target=lambda: _standby(source).prepare(words, language), daemon=True
        ).start()


def _standby(source: str) -> "Standby":
    from tiletable.tangram.guessing.standby import Standby

    return _standbys.get(source) or _standbys.setdefault(source, Standby(source))


@lru_cache(512)
def _sketched(artwork: Artwork) -> "Floats":
    from tiletable.tangram.guessing.figure import Figure
    from tiletable.tangram.guessing.light import memory

    return memory().look(Figure.of_artwork(artwork))


@cache
def _say_that_the_extra_is_missing() -> None:
    logging.getLogger(__name__).info("Bots use the light guesser: %s.", NO_EXTRA)
