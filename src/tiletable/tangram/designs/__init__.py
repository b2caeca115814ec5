"""The bots' pictures: a design for every word of the deck, laid out with random variation."""

from functools import cache
from importlib.resources import files
from random import Random

from tiletable.refusal import NotFound
from tiletable.tangram.artwork import Artwork, check_colours
from tiletable.tangram.designs.notation import Design, Parts, read_designs, read_parts
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.tiles import COLOUR_PAIRS, MAT_SIZE, SHAPES, TILE_SHAPES
from tiletable.words.deck import english

_MAX_OFF_CENTRE = 0.6


@cache
def parts() -> Parts:
    return read_parts(files(__package__).joinpath("parts.txt").read_text(encoding="utf-8"))


@cache
def designs() -> dict[str, list[Design]]:
    """The designs that ship with the package, by English word."""
    folder = files(__package__).joinpath("pictures")
    by_word: dict[str, list[Design]] = {}
    for topic in sorted(folder.iterdir(), key=lambda file: file.name):
        if topic.name.endswith(".txt"):
            for design in read_designs(topic.read_text(encoding="utf-8"), parts()):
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


def lay_out(design: Design, colours: tuple[str, str] | None, rng: Random) -> Artwork:
    """The design in these colours, or in its own. `rng` picks its side, place and order."""
    colours = colours or next(pair for pair in COLOUR_PAIRS if {*pair} == {*design.colours})
    main_flipped = _main_colour(design, colours, rng) == colours[1]
    if design.main_flipped is None:
        mirror = design.may_mirror and rng.random() < 0.5
    elif design.may_mirror:
        # A rhombus shows its other colour only as its mirror image, so the whole picture follows.
        mirror = main_flipped != design.main_flipped
    else:
        mirror, main_flipped = False, design.main_flipped
    pieces = [piece.mirrored() if mirror else piece for piece in design.pieces]
    centre = complex(
        _random_centre(max(point.real for piece in pieces for point in piece.points), rng),
        _random_centre(max(point.imag for piece in pieces for point in piece.points), rng),
    )
    unused_tiles = {shape: [n for n, s in enumerate(TILE_SHAPES) if s == shape] for shape in SHAPES}
    placements = []
    for piece in _in_placing_order(pieces, rng):
        tile = unused_tiles[piece.shape].pop(0)
        placements.append(piece.moved(centre).placement(tile, main_flipped != piece.accent))
    return Artwork(colours, tuple(placements))


def _main_colour(design: Design, colours: tuple[str, str], rng: Random) -> str:
    """Keeps the design's main colour if the pair has it, or else its accent: a tree stays green."""
    main, accent = design.colours
    if main in colours:
        return main
    if accent in colours:
        return colours[1] if colours[0] == accent else colours[0]
    return rng.choice(colours)


def _random_centre(half_size: float, rng: Random) -> float:
    room = min(_MAX_OFF_CENTRE, MAT_SIZE / 2 - half_size)
    return MAT_SIZE / 2 + rng.uniform(-room, room)


def _in_placing_order(pieces: list[Piece], rng: Random) -> list[Piece]:
    """Roughly as written, as a person would build it, and never a tile before one beneath it."""
    waiting, placed = list(pieces), []
    while waiting:
        upcoming = enumerate(waiting[:3])
        free = [n for n, piece in upcoming if not any(map(piece.overlaps, waiting[:n]))]
        placed.append(waiting.pop(rng.choice(free)))
    return placed
