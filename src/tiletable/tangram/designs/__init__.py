"""The bots' pictures: a design for every word of the deck."""

from random import Random

from tiletable.refusal import NotFound
from tiletable.tangram.artwork import Artwork, check_colours
from tiletable.tangram.designs.laying import lay_out
from tiletable.tangram.designs.library import designs
from tiletable.words.deck import english

__all__ = ["build", "can_build"]


def can_build(word: str, language: str = "en") -> bool:
    """Whether the word, or a word that it is an alias of, is in this language's deck."""
    return english(word, language) in designs()


def build(
    word: str,
    seed: int | None = None,
    *,
    colours: tuple[str, str] | None = None,
    language: str = "en",
) -> Artwork:
    """A picture of a deck word, in `colours` or in the two that suit it best.

    The same seed gives the same picture. A word that is not in the deck raises a ValueError.
    """
    choices = designs().get(english(word, language) or "")
    if not choices:
        raise NotFound("no_design", f"There is no picture for {word!r:.60}: it is not in the deck.")
    if colours is not None:
        check_colours(colours)
        colours = (colours[0], colours[1])
    rng = Random(seed)
    return lay_out(rng.choice(choices), colours, rng)
