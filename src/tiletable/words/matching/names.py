"""The names that a word goes by, and the names that the other words of its list have taken."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple, Self

from tiletable.words.deck import Word
from tiletable.words.matching.lexicon import alias_key, load_lexicon
from tiletable.words.matching.phrase import text_key

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")
# A hyphen joins unless a space is beside it, and 10:30 and 1,000 are numbers.
_SEPARATOR = re.compile(
    r"\s-+\s|\s-(?=[A-ZÄÖÜ])|-?->|=>|[–—→↔=;|\t]|(?<!\d)[,:]|[,:](?!\d)|(?<=\w)-\s(?!und|oder)"
)
_VERB_MARK = re.compile(r"^(?:to|sich|se)\s+|^s['’](?=\w)", re.IGNORECASE)
_OBJECT_MARK = re.compile(
    r"\b(?:sb|sth|smb|smth|etw|jdn|jdm|jds|jmdn|jmdm|jmd|qn|qc|qch|qqn|qqch)\b\.?", re.IGNORECASE
)
# What a vocabulary list puts beside a word: an ending, an article, a gender or a part of speech.
_GRAMMAR = re.compile(
    r"""[-¨~"].*|[a-zA-Z]\.?|(?:e[nrs]|se|in|innen|[tnl]e|ra|euse|rice|der|die|das|el|la|los|las|le|les
    |un|une|una|the|pl|sg|nt|nm|nf|adj|adv)\.?""",
    re.VERBOSE,
)


class Taken(NamedTuple):
    """The names of a list, as `text_key`s, seen from one of its words."""

    words: Set[str] = frozenset()
    aliases: Mapping[str, Set[str]] = {}  # With the words that each stands for.
    own: Set[str] = frozenset()

    @classmethod
    def by(cls, words: Iterable[Word]) -> Self:
        main: set[str] = set()
        aliases: dict[str, set[str]] = {}
        for word in words:
            keys = set(map(text_key, plain_names(word.word))) - {""}
            main |= keys
            for name in (name for alias in word.aliases for name in plain_names(alias)):
                aliases.setdefault(text_key(name), set()).update(keys)
        return cls(main, aliases)

    def seen_from(self, names: Iterable[str]) -> Self:
        return self._replace(own=set(map(text_key, names)))

    def is_other_word(self, key: str) -> bool:
        return key in self.words and key not in self.own

    def is_other_name(self, key: str) -> bool:
        """Whether this is another word of the list, or an alias of other words only."""
        is_alias = key in self.aliases and self.own.isdisjoint(self.aliases[key])
        return key not in self.own and (key in self.words or is_alias)


def plain_names(entry: str) -> list[str]:
    """The entry, and each word that it gives without its notes: `to swim (verb) - schwimmen`."""
    if entry.isalpha() or not _has_letters(entry):
        return [entry]  # Neither 1/2 nor 5 - 3 is a pair of words.
    without_notes = _OBJECT_MARK.sub("", _BRACKETS.sub("", entry))
    first, *rest = (part.strip() for part in _SEPARATOR.split(without_notes))
    # The first part is the word itself, even if it is `die` or `I`.
    parts = [first, *(part for part in rest if not _is_grammar(part))]
    choices = [choice.strip() for part in parts if "/" in part for choice in part.split("/")]
    words = parts + [each for each in choices if _has_letters(each) and not _is_grammar(each)]
    names = [entry, *words, *(_VERB_MARK.sub("", word) for word in words)]
    names += [form for word in words if word.startswith("to ") for form in _gerunds(word[3:])]
    return list(dict.fromkeys(name for name in names if name))


def _gerunds(verb: str) -> list[str]:
    """A picture of `to swim` shows swimming. One of the spellings is the right one."""
    stems = (verb, verb.removesuffix("e"), verb + verb[-1:])
    return [stem + "ing" for stem in stems] if verb.isalpha() else []


def other_names(own: Iterable[str], languages: Iterable[str], taken: Taken) -> Iterator[str]:
    """The decks' aliases and the synonyms of these names, unless a word of the list has them."""
    keys = [alias_key(name) for name in own]
    for language in languages:
        aliases = load_lexicon(language).aliases
        for key in keys:
            singular = key.removesuffix("s") if language == "en" else key
            found = aliases.get(key) or aliases.get(singular, ())
            yield from (alias for alias in found if not taken.is_other_name(text_key(alias)))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_grammar(part: str) -> bool:
    return bool(_GRAMMAR.fullmatch(part))
