"""The small words and the fixed phrases of the four deck languages, from `lexicons/`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tiletable.words.deck import deck_words
from tiletable.words.matching.phrase import (
    Tokens,
    fold,
    name_key,
    read_phrase,
    split_words,
    text_key,
)

Words = frozenset[str]


class Lexicon(NamedTuple):
    """Single words are folded, and phrases are kept as their `name_key`."""

    head_last: bool  # A pirate ship, but un barco pirata.
    hedges: re.Pattern[str]  # Phrases to leave out, since their words would mislead: no idea.
    fillers: Words  # What may stand around a name and says nothing: I think it's a.
    likenesses: Words  # A cat's head or shape stands for the cat. These are fillers too.
    denials: Words
    alternatives: Words
    conjunctions: Words
    prepositions: Words
    clauses: Words  # Other words that end a name: relative pronouns and irregular verbs.
    participle: re.Pattern[str]
    infinitive: re.Pattern[str]  # Matches the lemma of a verb.
    adjective: re.Pattern[str]
    adjectives: Words
    things: Words  # The deck's words and aliases.
    qualifiers: Words  # Things that say what kind, and so make no list: cowboy hat.
    estranging: Words  # What makes another thing of nearly any: sea.
    compounds: Words  # Other things that contain a name: hot dog.
    kinds: Words  # What would pass for a compound or a list, and is a kind of its head: apple tree.
    aliases: dict[str, tuple[str, ...]]  # The deck's and the synonyms, by `alias_key`.

    def count_known(self, tokens: Tokens) -> int:
        """How many of these words it lists, which tells a sentence's language."""
        lists = (self.fillers, self.denials, self.alternatives, self.prepositions, self.adjectives)
        lists_word = (any(fold(token) in each for each in lists) for token in tokens)
        return sum(lists_word) + sum(name_key((token,)) in self.things for token in tokens)


@cache
def load_lexicon(language: str) -> Lexicon:
    text = files(__package__).joinpath(f"lexicons/{language}.toml").read_text(encoding="utf-8")
    lists = tomllib.loads(text)

    def words(name: str) -> Words:
        return frozenset(fold(lists[name]).replace("'", "").split())

    def phrases(name: str) -> Words:
        return frozenset(name_key(split_words(phrase)) for phrase in lists[name].split(","))

    hedges = (fold(" ".join(split_words(phrase))) for phrase in lists["hedges"].split(","))
    names = (name for entry in deck_words(language) for name in (entry.word, *entry.aliases))
    return Lexicon(
        head_last=lists["head_last"],
        hedges=re.compile(rf"\b({'|'.join(hedges)})\b"),
        fillers=words("fillers") | words("likenesses"),
        likenesses=words("likenesses"),
        denials=words("denials"),
        alternatives=words("alternatives"),
        conjunctions=words("conjunctions") | {"&"},
        prepositions=words("prepositions"),
        clauses=words("clauses"),
        participle=re.compile(lists["participle"]),
        infinitive=re.compile(lists["infinitive"]),
        adjective=re.compile(lists["adjective"]),
        adjectives=words("adjectives"),
        things=frozenset(map(text_key, names)),
        qualifiers=frozenset(map(text_key, lists["qualifiers"].split())),
        estranging=phrases("estranging"),
        compounds=phrases("compounds"),
        kinds=phrases("kinds"),
        aliases=_aliases(language, lists["synonyms"].split(",")),
    )


def alias_key(name: str) -> str:
    """Accents count here, since Bär is no bar."""
    return "".join(read_phrase(name).words)


def _aliases(language: str, groups: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Synonyms stand for each other. A deck's alias does not: a tulip is a flower, one way only."""
    aliases = {alias_key(entry.word): entry.aliases for entry in deck_words(language)}
    for group in groups:
        names = [name.strip() for name in group.split("/")]
        for key in map(alias_key, names):
            aliases[key] = (*aliases.get(key, ()), *names)
    return aliases
