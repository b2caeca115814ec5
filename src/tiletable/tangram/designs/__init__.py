"""The bots' pictures: a design for every word of the deck."""

from functools import cache
from importlib.resources import files
from random import Random

from tiletable.refusal import NotFound
from tiletable.tangram.artwork import Artwork, check_colours
from tiletable.tangram.designs.layout import lay_out
from tiletable.tangram.designs.notation import Design, read_designs, read_parts
from tiletable.words.deck import english

__all__ = ["build", "can_build", "designs"]


@cache
def designs() -> dict[str, list[Design]]:
    """The designs that ship with the package, by English word."""
    folder = files(__package__)
    parts = read_parts(folder.joinpath("parts.txt").read_text(encoding="utf-8"))
    by_word: dict[str, list[Design]] = {}
    for topic in sorted(folder.joinpath("pictures").iterdir(), key=lambda file: file.name):
        if topic.name.endswith(".txt"):
            for design in read_designs(topic.read_text(encoding="utf-8"), parts):
                by_word.setdefault(design.word, []).append(design)
    return by_word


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
