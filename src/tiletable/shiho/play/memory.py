"""What a seat knows of covered tiles from having watched the board."""

from msgspec import Struct

from tiletable.game import Json


class Memory(Struct, frozen=True):
    """The stacks after so many moves, each as seats from the bottom up."""

    played: int
    stacks: dict[str, tuple[int, ...]]


def remember(past: tuple[Memory, ...] | None, view: Json) -> tuple[Memory, ...]:
    """Whatever lies under a tile showed on that square when the stack was last that low.

    Earlier boards are kept for a move that is taken back, which puts covered tiles back unseen.
    """
    past = past or (Memory(0, {}),)
    played = view["played"]
    while past[-1].played > played:
        past = past[:-1]
    if past[-1].played == played:
        return past
    known = past[-1].stacks
    stacks = {}
    for square, top in view["board"].items():
        stack = (*known.get(square, ())[: top["dots"] - 1], top["seat"])
        stacks[square] = known[square] if known.get(square) == stack else stack
    return (*past, Memory(played, stacks))
