"""The positions that a game has been through, for the draw by repetition."""

from collections.abc import Hashable

from msgspec import Struct

_BUCKETS = 64


class History(Struct, frozen=True, gc=False):
    """An immutable multiset. Adding copies one bucket, so a long game's positions share memory."""

    buckets: tuple[tuple[Hashable, ...], ...] = ((),) * _BUCKETS

    def count(self, key: Hashable) -> int:
        return self.buckets[hash(key) % _BUCKETS].count(key)

    def add(self, key: Hashable) -> "History":
        buckets = list(self.buckets)
        buckets[hash(key) % _BUCKETS] += (key,)
        return History(tuple(buckets))
