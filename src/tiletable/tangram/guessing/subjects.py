"""What the network can name, and which words stand for each of these subjects."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from tiletable.words.deck import LANGUAGES, deck_words

_ARTICLE = re.compile(r"^(?:an?|the|der|die|das|el|la|le|les|los|las) ")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
# In log odds: how much less a likeness says for another name of its subject, or for a phrase.
_OTHER_NAME_PENALTY = 0.7
_PHRASE_PENALTY = 1.5


class Subject(NamedTuple):
    word: str
    # From 0 to 9: how often people see this in an abstract tangram.
    prior: int
    # Things that look much the same: a crow is built as a bird.
    lookalikes: tuple[str, ...]


@cache
def subjects() -> tuple[Subject, ...]:
    found = []
    for line in files(__package__).joinpath("subjects.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            head, *lookalikes = line.split(" / ")
            word, _, prior = head.rpartition(" ")
            found.append(Subject(word, int(prior), tuple(lookalikes)))
    return tuple(found)


class SubjectMatch(NamedTuple):
    # An index into `subjects()`.
    subject: int
    penalty: float


@lru_cache(20_000)
def find_subject(word: str, language: str) -> SubjectMatch | None:
    """The subject that a word stands for, in whatever way or language a list spells it."""
    name = _ARTICLE.sub("", " ".join(word.casefold().split()))
    if whole := _look_up(name, language):
        return whole
    # The noun of "sitting dog" comes last, and that of "man with a hat" before the preposition.
    parts = re.split(r" (?:with|in|on|of|and) ", name)[0].split()
    for part in reversed(parts):
        if found := _look_up(part, language):
            return SubjectMatch(found.subject, found.penalty + _PHRASE_PENALTY)
    return None


def _look_up(name: str, preferred_language: str) -> SubjectMatch | None:
    singulars = [name.removesuffix(end) + new for end, new in _PLURALS if name.endswith(end)]
    for language in (preferred_language, *LANGUAGES):
        for form in (name, *singulars):
            if found := subjects_by_name(language).get(form):
                return found
    return None


@cache
def subjects_by_name(language: str) -> dict[str, SubjectMatch]:
    numbers = {subject.word: number for number, subject in enumerate(subjects())}
    named = [
        (numbers[original.word], word.word, word.aliases)
        for word, original in zip(deck_words(language), deck_words(), strict=True)
        if original.word in numbers
    ]
    if language == "en":
        named += [(numbers[each.word], each.word, each.lookalikes) for each in subjects()]
    by_other_name = {
        other.casefold(): SubjectMatch(number, _OTHER_NAME_PENALTY)
        for number, _, others in named
        for other in others
    }
    return by_other_name | {name.casefold(): SubjectMatch(number, 0) for number, name, _ in named}
