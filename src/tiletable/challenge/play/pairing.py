"""Who votes between which pictures.

The artists stand in a shuffled ring. A *lap* gives each of them the two pictures at the same two
distances ahead, so it shows every picture twice and nobody their own. Only whole laps are dealt.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from tiletable.challenge.play.events import Pair

PAIRS_EACH = 5


def deal_pairs(
    artists: Sequence[int], others: Sequence[int], rng: Random
) -> dict[int, tuple[Pair, ...]]:
    """By voter. `others` vote too, and have no picture."""
    ring = rng.sample(artists, len(artists))
    size = len(ring)
    if size < 2:
        return {}
    distances = list(combinations(range(1, size), 2))
    rng.shuffle(distances)
    # A lap of pictures that face each other across the ring has every pair twice, so it comes last.
    distances.sort(key=lambda ahead: 2 * (ahead[1] - ahead[0]) == size)
    laps = [_lap(ring, *ahead) for ahead in distances[: PAIRS_EACH + 1]]
    dealt = {artist: [lap[n] for lap in laps[:PAIRS_EACH]] for n, artist in enumerate(ring)}
    if size <= PAIRS_EACH:
        dealt |= {voter: _lap(ring, 0, 1)[: 1 if size == 2 else size] for voter in others}
    else:
        # The others share further laps, and the artists take what is left of one.
        left_over = -len(others) * PAIRS_EACH % size
        for artist, pair in zip(ring[:left_over], laps[-1], strict=False):
            dealt[artist].append(pair)
        dealt |= _share(laps[-1][left_over:], ring, others, rng)
    # Neither the order of the pairs nor a picture's side tells anything.
    return {
        voter: tuple(rng.choice([(a, b), (b, a)]) for a, b in rng.sample(own, len(own)))
        for voter, own in sorted(dealt.items())
        if own
    }


def _lap(ring: Sequence[int], first: int, second: int) -> list[Pair]:
    size = len(ring)
    return [(ring[(n + first) % size], ring[(n + second) % size]) for n in range(size)]


def _share(
    begun: list[Pair], ring: Sequence[int], voters: Sequence[int], rng: Random
) -> dict[int, list[Pair]]:
    """Deals the rest of a lap, and as many more as it takes."""
    pile, dealt = begun, {}
    for voter in voters:
        while len(pile) < PAIRS_EACH:
            lap = _lap(ring, 0, rng.randrange(1, (len(ring) + 1) // 2))
            # A voter who gets pairs of two laps must not get one twice.
            if set(map(frozenset, pile)).isdisjoint(map(frozenset, lap)):
                pile = pile + rng.sample(lap, len(lap))
        dealt[voter], pile = pile[:PAIRS_EACH], pile[PAIRS_EACH:]
    return dealt
