"""How often words are written, from wordfreq's lists, at 8 bytes a word."""

import gzip
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache

import msgpack  # type: ignore[import-untyped]

from tiletable.words.matching.phrase import fold

_RAREST = 1.3
_TENTHS = 0x7F
_SHELVES = 61


class Frequencies:
    """Zipf values: 6 is "the", 4 is "rabbit", 2 is "woad", and 0 is a word never seen.

    An entry is a word's hash with its value in the low bits: far smaller than a dict.
    """

    def __init__(self, entries: Iterable[tuple[str, float]]) -> None:
        # Many short arrays: sorting one long one would hold up every other thread.
        self._shelves = [array("q") for _ in range(_SHELVES)]
        for word, zipf in entries:
            key = hash(word) & ~_TENTHS
            self._shelves[key % _SHELVES].append(key | _TENTHS - round(zipf * 10))
        for index, shelf in enumerate(self._shelves):
            self._shelves[index] = array("q", sorted(shelf))

    def __getitem__(self, word: str) -> float:
        """The highest value that was given for this word."""
        key = hash(word) & ~_TENTHS
        shelf = self._shelves[key % _SHELVES]
        index = bisect_left(shelf, key)
        if index == len(shelf) or shelf[index] & ~_TENTHS != key:
            return 0
        return (_TENTHS - (shelf[index] & _TENTHS)) / 10


@cache
def everyday(language: str) -> Frequencies:
    """Words of Zipf 3 and more, case-folded, with their accents. Quick to load."""
    return Frequencies(_entries(language, "small"))


@cache
def written(language: str) -> Frequencies:
    """Rare words too, and common misspellings, all without accents."""
    return Frequencies((fold(word), zipf) for word, zipf in _entries(language, "best"))


def _entries(language: str, size: str) -> Iterator[tuple[str, float]]:
    from wordfreq import available_languages

    # wordfreq's own look-up keeps a dict of each list for ever. A list is a header, then the
    # words of each hundredth of a Zipf, from 9 down.
    with gzip.open(available_languages(size)[language]) as file:
        bands = msgpack.Unpacker(file, read_size=1 << 16)
        count = bands.read_array_header() - 1
        bands.skip()
        for band in range(min(count, round((9 - _RAREST) * 100))):
            zipf = 9 - band / 100
            for word in bands.unpack():
                yield word, zipf
