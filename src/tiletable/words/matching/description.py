"""Finds what a description is about: the cat of "I think it's a fat cat sitting on a mat".

A description is fillers, then a head with its modifiers, then perhaps a preposition, a clause or a
verb. The modifiers are adjectives and at most one noun. If that is a thing too, it is a list.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from tiletable.words.matching.lexicon import Lexicon
from tiletable.words.matching.phrase import Tokens, fold, name_key
from tiletable.words.matching.word_classes import WordClasses

_GERMAN_RELATIVES = ("der", "die", "das", "den", "dem")
_MOST_MODIFIERS = 5


class Parse(NamedTuple):
    before: Tokens  # Without the fillers.
    head: Tokens
    after: Tokens


def parses(tokens: Tokens, longest: int, classes: WordClasses) -> Iterator[Parse]:
    """Each way to read the words as a description whose head has up to `longest` words."""
    tokens = _without_hedges(tokens, classes.lexicon)
    if _denies_or_wavers(tokens, classes.lexicon):
        return
    opening = len(list(takewhile(classes.is_filler, tokens)))
    # A name may itself start with a filler: face, picture frame.
    for start in range(max(opening - longest, 0), opening + _MOST_MODIFIERS + 1):
        for end in range(start + 1, min(start + longest, len(tokens)) + 1):
            before, head, after = tokens[opening:start], tokens[start:end], tokens[end:]
            if _is_one_of_several(head, before + after, classes):
                continue
            if _can_precede(before, head, classes) and _can_follow(after, head, classes):
                yield Parse(before, head, after)


def _is_one_of_several(head: Tokens, others: Tokens, classes: WordClasses) -> bool:
    """Whether the head could as well be a modifier, so that each word could be right in turn."""
    if all(map(classes.is_number, head)):
        return any(map(classes.is_number, others))  # Twenty-one
    is_adjective = all(map(classes.is_everyday_adjective, head))
    return is_adjective and any(map(classes.is_listed_adjective, others))  # Red green blue


def _without_hedges(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    match tokens:
        case (*_, ",", tag, ",") if tag in lexicon.alternatives or tag in lexicon.denials:
            tokens = tokens[:-3]  # Ein Wal, oder?
    folded = " ".join(map(fold, tokens))
    for hedge in reversed(list(lexicon.hedges.finditer(folded))):
        start = folded.count(" ", 0, hedge.start())
        tokens = tokens[:start] + tokens[start + len(hedge[0].split()) :]
    return tokens


def _denies_or_wavers(tokens: Tokens, lexicon: Lexicon) -> bool:
    return any(
        word in lexicon.alternatives
        # A man with no head is still a man.
        or (word in lexicon.denials and previous not in lexicon.prepositions)
        for previous, word in pairwise(("", *map(fold, tokens)))
    )


def _can_precede(before: Tokens, head: Tokens, classes: WordClasses) -> bool:
    if not before:
        return True
    if classes.is_joint(before[-1]):
        return False
    if not classes.lexicon.head_last:
        # In Spanish and French only a few adjectives stand before their noun.
        return all(classes.is_joint(each) or classes.is_everyday_adjective(each) for each in before)
    if _says_what_kind(before[-1], before[-1:] + head, classes):
        before = before[:-1]
    return all(classes.is_joint(each) or classes.is_adjective(each) for each in before)


def _can_follow(after: Tokens, head: Tokens, classes: WordClasses) -> bool:
    """With no `head`, no noun may follow, as in English and German."""
    head_first = not classes.lexicon.head_last
    noun_may_follow = head_first and bool(head)
    for at, token in enumerate(after):
        if _ends_the_name(after[at:], classes):
            return _stays_on_subject(after[at:], classes)
        if classes.is_number(token) and not classes.is_filler(token):
            return False  # Apollo 12
        if classes.is_filler(token) or (at > 0 and classes.is_joint(token)):
            noun_may_follow = False
            continue
        if classes.is_everyday_adjective(token) or (head_first and classes.is_adjective(token)):
            continue
        if not (noun_may_follow and _says_what_kind(token, (*head, token), classes)):
            return False
        noun_may_follow = False
    return True


def _ends_the_name(rest: Tokens, classes: WordClasses) -> bool:
    """Whether the rest starts with a preposition, a clause or a verb."""
    token = rest[0]
    if classes.is_preposition(token):
        return True
    if classes.language == "de" and token in _GERMAN_RELATIVES:
        return any(map(classes.is_verb, rest[1:]))  # Otherwise it is an article.
    if classes.is_filler(token):
        return False
    return fold(token) in classes.lexicon.clauses or classes.is_verb(token)


def _stays_on_subject(rest: Tokens, classes: WordClasses) -> bool:
    """Whether no second subject follows, as one does in "cat sitting, dog running"."""
    for at, token in enumerate(rest):
        # With a hat and a cane.
        lists_parts = token != "," and any(map(classes.is_preposition, rest[:at]))
        if classes.is_joint(token) and not lists_parts:
            return _can_follow(rest[at + 1 :], (), classes)
    return True


def _says_what_kind(noun: str, together: Tokens, classes: WordClasses) -> bool:
    if classes.is_preposition(noun) or classes.is_joint(noun) or classes.is_filler(noun):
        return False
    return name_key(together) in classes.lexicon.kinds or not classes.is_thing(noun)
