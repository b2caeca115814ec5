"""Finding listed words in a text of letters, stars and single spaces, for the family filter."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

# `rude_words.toml` explains these.
Reach = Literal["anywhere", "starts", "ends", "roots", "stems", "words"]

_STEM_ENDINGS = ("", "s", "z", "es", "y", "ie", "ies", "ed", "er", "ers", "ing", "in")
_WORD_ENDINGS = ("", "s")
_MAX_GLUED_BEFORE = 2
_CACHED_STEPS = 4096
_ROOT = frozenset({""})
# Few words have ii or uu, and none has a letter three times.
_INNER_DOUBLE = re.compile(r"([^iu* ])(?<!\1\1)\1(?!\1|$)")
# Names that begin like a root go on with a vowel or end soon: Pissarro, Shital, Slutsky.
_SECOND_PART = re.compile(r"[^aeiouyà-ÿ].{3}")
_NO_VOWEL = re.compile(r"(?!ng$)[^aeiouyà-ÿ]{2,}")  # Ng is a surname.


class Entry(NamedTuple):
    # A phrase has spaces, which a text may leave out.
    text: str
    reach: Reach
    # Whether it counts however it is cut in two, and whichever letter is doubled.
    unmistakable: bool = False


class Lexicon:
    """A trie of entries. `before` and `after` are the words that may be glued to one."""

    def __init__(self, entries: Iterable[Entry], before: Iterable[str], after: Iterable[str]):
        self._entries: dict[str, list[Entry]] = {}
        # For each beginning of an entry, the beginnings that are one letter longer.
        self._longer: dict[str, dict[str, str]] = {"": {}}
        for entry in entries:
            letters = entry.text.replace(" ", "")
            self._entries.setdefault(letters, []).append(entry)
            for length, letter in enumerate(letters):
                self._longer[letters[:length]][letter] = letters[: length + 1]
                self._longer.setdefault(letters[: length + 1], {})
        self._before = frozenset(before).union(self._entries)
        self._after = frozenset(after).union(self._entries)
        self._longest_before = max(map(len, self._before))
        self._step = lru_cache(_CACHED_STEPS)(self._uncached_step)

    def occurs_in(self, text: str) -> bool:
        for entry, start, end in self._matches(text):
            head, tail = text[:start].rpartition(" ")[2], text[end:].partition(" ")[0]
            if self._counts(entry, head, text[start:end], tail):
                return True
        return False

    def _matches(self, text: str) -> Iterator[tuple[Entry, int, int]]:
        """Each entry with its start and end, seen through spaces, repeats and inner stars."""
        letters = [(index, letter) for index, letter in enumerate(text) if letter != " "]
        for number, (start, first) in enumerate(letters):
            if first == "*":
                continue
            reached = _ROOT
            for index, letter in letters[number:]:
                reached, complete = self._step(reached, letter)
                if not reached:
                    break
                for entry in complete:
                    yield entry, start, index + 1

    def _uncached_step(
        self, reached: frozenset[str], letter: str
    ) -> tuple[frozenset[str], list[Entry]]:
        """The beginnings that one more letter leads to, and the entries that it completes."""
        if letter == "*":
            return frozenset(each for part in reached for each in self._longer[part].values()), []
        repeated = {part for part in reached if part.endswith(letter)}
        longer = {part + letter for part in reached if letter in self._longer[part]}
        following = frozenset(repeated | longer)
        return following, [entry for part in following for entry in self._entries.get(part, ())]

    def _counts(self, entry: Entry, head: str, found: str, tail: str) -> bool:
        """`head` and `tail` are the rest of the words in which `found` begins and ends."""
        in_one_word = " " not in found
        open_start = in_one_word and entry.reach in ("anywhere", "ends")
        is_compound = entry.reach == "roots" and _SECOND_PART.match(tail)
        open_end = in_one_word and (entry.reach in ("anywhere", "starts") or is_compound)
        if not (open_start or self._may_precede(head, _MAX_GLUED_BEFORE)):
            return False
        endings = _STEM_ENDINGS if entry.reach in ("anywhere", "roots", "stems") else _WORD_ENDINGS
        if not (open_end or self._may_follow(tail, endings)):
            return False
        if entry.unmistakable:
            return True
        if _gaps(found) <= _gaps(entry.text):
            return not _has_ordinary_double(found, entry.text)
        return _is_spelled_out(head + found + tail)

    def _may_precede(self, head: str, words: int) -> bool:
        if not head or not words:
            return not head
        lengths = range(1, min(len(head), self._longest_before) + 1)
        return any(
            head[:length] in self._before and self._may_precede(head[length:], words - 1)
            for length in lengths
        )

    def _may_follow(self, tail: str, endings: Iterable[str]) -> bool:
        rests = (tail.removeprefix(ending) for ending in endings)
        return any(not rest or {rest, rest.removesuffix("s")} & self._after for rest in rests)


def _is_spelled_out(text: str) -> bool:
    """Whether spaces were put into a word. Two pieces that could be words or initials were not."""
    pieces = text.split()
    return len(pieces) > 2 or any(map(_NO_VOWEL.fullmatch, pieces))


def _has_ordinary_double(found: str, listed: str) -> bool:
    """Whether a doubled inner letter makes another word, as in "rapping" and "Bonner"."""
    return any(letter * 2 not in listed for letter in _INNER_DOUBLE.findall(found, 1))


def _gaps(text: str) -> set[int]:
    """After how many letters each space comes. A repeated letter counts once."""
    return set(accumulate(len(list(groupby(piece))) for piece in text.split()[:-1]))
