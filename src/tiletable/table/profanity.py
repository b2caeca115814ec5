"""The family filter: which names and guesses stay off other people's screens.

A text is respelled in each way that could undo a disguise, and every spelling is searched for the
words of `rude_words.toml`.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import get_args

import regex

from tiletable.table.lexicon import Entry, Lexicon, Reach
from tiletable.table.spellings import as_listed, as_signs, as_words, normalise, spellings

_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{So}]")
_LETTER = regex.compile(r"\p{L}")


class _BuiltInLists:
    def __init__(self) -> None:
        lists = tomllib.loads(files(__package__).joinpath("rude_words.toml").read_text("utf-8"))
        self.glued = (lists["glued"]["before"].split(), lists["glued"]["after"].split())
        unmistakable = set(lists["exceptions"]["unmistakable"].split())

        def listed(key: str) -> list[str]:
            return [word for kind in lists["kinds"].values() for word in kind.get(key, "").split()]

        entries = [
            Entry(as_words(word), reach, reach == "anywhere" or word in unmistakable)
            for reach in get_args(Reach)
            for word in listed(reach)
        ]
        name_entries = [Entry(as_words(word), "words") for word in listed("names")]
        self.in_guesses = Lexicon(entries, *self.glued)
        self.in_names = Lexicon(entries + name_entries, *self.glued)
        self.signs = listed("signs")

        phrases = map(re.escape, lists["exceptions"]["innocent"].split())
        innocent = "|".join(phrases).replace(r"\-", "[- ]")
        self.innocent = re.compile(rf"\b(?:{innocent})\b", re.IGNORECASE)


_built_in_lists = cache(_BuiltInLists)


class ProfanityFilter:
    """Finds rude words however they are spaced, stretched or spelled with digits."""

    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        self._built_in = _built_in_lists()
        self._extra_substrings = []
        extra_stems = []
        for word in filter(None, map(normalise, extra_words)):
            if _UNSPACED_SCRIPT.search(word) or not _LETTER.search(word):  # No word boundaries.
                self._extra_substrings.append(word)
            else:
                extra_stems.append(Entry(as_listed(word), "stems"))
        self._extra = Lexicon(extra_stems, *self._built_in.glued) if extra_stems else None

    def is_rude(self, text: str) -> bool:
        return self._has_built_in(text, self._built_in.in_guesses) or self._has_extra(text)

    def is_rude_name(self, name: str) -> bool:
        """Stricter than for a guess: "retard" is French for a delay, but is nobody's name."""
        return self._has_built_in(name, self._built_in.in_names) or self._has_extra(name)

    def _has_built_in(self, text: str, lexicon: Lexicon) -> bool:
        signs = as_signs(text)
        if any(sign in signs for sign in self._built_in.signs):
            return True
        without_innocent = self._built_in.innocent.sub(" ok ", unicodedata.normalize("NFC", text))
        return any(map(lexicon.occurs_in, spellings(without_innocent)))

    def _has_extra(self, text: str) -> bool:
        """The operator's words count even inside an innocent phrase."""
        plain = normalise(text) if self._extra_substrings else ""
        if any(word in plain for word in self._extra_substrings):
            return True
        return self._extra is not None and any(map(self._extra.occurs_in, spellings(text)))
