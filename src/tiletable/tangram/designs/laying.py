"""From a design to one of the many artworks that show it."""

from random import Random

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.designs.notation import Design
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.tiles import COLOUR_PAIRS, MAT_SIZE, SHAPES, TILE_SHAPES

_MOST_OFF_CENTRE = 0.6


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
        _somewhere(max(point.real for piece in pieces for point in piece.points), rng),
        _somewhere(max(point.imag for piece in pieces for point in piece.points), rng),
    )
    tray = {shape: [n for n, s in enumerate(TILE_SHAPES) if s == shape] for shape in SHAPES}
    return Artwork(
        colours,
        tuple(
            piece.moved(centre).placement(tray[piece.shape].pop(0), main_flipped != piece.accent)
            for piece in _in_laying_order(pieces, rng)
        ),
    )


def _main_colour(design: Design, colours: tuple[str, str], rng: Random) -> str:
    """A tree is green if it can be, and its trunk is not. Other swaps do no harm."""
    main, accent = design.colours
    if main in colours:
        return main
    if accent in colours:
        return colours[colours[0] == accent]
    return rng.choice(colours)


def _somewhere(half_size: float, rng: Random) -> float:
    room = min(_MOST_OFF_CENTRE, MAT_SIZE / 2 - half_size)
    return MAT_SIZE / 2 + rng.uniform(-room, room)


def _in_laying_order(pieces: list[Piece], rng: Random) -> list[Piece]:
    """Roughly as written, as a person would build it, and never a tile before one beneath it."""
    waiting, laid = list(pieces), []
    while waiting:
        free = [
            n for n in range(len(waiting[:3])) if not any(map(waiting[n].overlaps, waiting[:n]))
        ]
        laid.append(waiting.pop(rng.choice(free)))
    return laid
