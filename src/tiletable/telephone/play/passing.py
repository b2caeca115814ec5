"""Who gets which chain.

The chains lie in a ring, with a place at each. In every turn all places reach equally far round
the ring, and never that far again. A person has one place for the whole game, so nobody gets a
chain twice, whoever comes and goes.
"""

from collections.abc import Mapping, Sequence


def chain_at(ring: Sequence[int], place: int, turn: int) -> int:
    """The chain that a place gets. A place has the number of the chain that began there.

    The reach goes 0, +1, -1, +2, -2, so that a chain comes from another neighbour each time.
    """
    reach = turn // 2 if turn % 2 == 0 else -(turn // 2)
    return ring[(ring.index(place) + reach) % len(ring)]


def fill_places(
    count: int, places: Mapping[int, int], builders: Sequence[int], players: Sequence[int]
) -> dict[int, int]:
    """The seat at each place that has one.

    Builders stay, whoever is back has their old place if it is free, and newcomers get the rest.
    """
    seated: dict[int, int] = {}
    for seat in (*builders, *players):
        if seat in places:
            seated.setdefault(places[seat], seat)
    free = (place for place in range(count) if place not in seated)
    newcomers = (seat for seat in players if seat not in places)
    return seated | dict(zip(free, newcomers, strict=False))
