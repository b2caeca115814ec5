"""Whether a guess names a word: the cheap tests first, dictionaries only for a near miss."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from rapidfuzz.distance import OSA

from tiletable.show_and_tile import cards
from tiletable.show_and_tile.matching.dictionary import forms, spell_checked
from tiletable.show_and_tile.matching.english import american
from tiletable.show_and_tile.matching.frequency import written
from tiletable.show_and_tile.matching.languages import (
    LANGUAGES,
    has_alphabet,
    language_of_pair,
    likely_languages,
)
from tiletable.show_and_tile.matching.number import differ_in_number
from tiletable.show_and_tile.matching.phrase import Phrase, Tokens, fold, read_phrase, spellings
from tiletable.show_and_tile.matching.real_words import (
    is_another_word,
    is_everyday_word,
    is_nearer_another_word,
)
from tiletable.show_and_tile.matching.slips import LIKELY, allowance, slip_cost

_LONGEST = 200


def matches(
    guess: str, word: str, *, aliases: Iterable[str] = (), language: str | None = None
) -> bool:
    """Whether the guess is the word or an alias of it, and no other real word.

    Case, accents, spacing, articles, number, US and UK spelling and a slip of the finger are
    forgiven. A deck word's aliases count without being passed. With no `language`, or one
    without dictionaries, the language is told from the word.
    """
    if len(guess.strip()) > _LONGEST:
        return False
    typed = read_phrase(guess)
    names = map(read_phrase, dict.fromkeys((word, *aliases, *_deck_aliases(word, language))))
    return any(_names(typed, name, language if language in LANGUAGES else None) for name in names)


def guess_key(text: str) -> str:
    """A key that guesses share if they differ only in case, accents, spacing or article."""
    phrase = read_phrase(text)
    if not phrase.readings:
        return "".join(text.split())
    return ("," if phrase.is_list else "").join(map(fold, phrase.readings[-1]))


def warm_up(language: str | None = None) -> None:
    """Load what a near miss needs, so that no guess has to wait. Safe in a thread."""
    likely_languages(("tile",), False)
    known = language if language in LANGUAGES else "en"
    for load in (written, forms, spell_checked):
        load(known)


def _deck_aliases(word: str, language: str | None) -> list[str]:
    key = word.strip().lower()
    if language is not None:
        return list(_aliases_in(language).get(key, ())) if language in cards.LANGUAGES else []
    # The word may come from a list that has both fish and goldfish, or brush and paintbrush.
    found = (alias for each in cards.LANGUAGES for alias in _aliases_in(each).get(key, ()))
    return [alias for alias in found if key not in alias.lower() and alias.lower() not in key]


@cache
def _aliases_in(language: str) -> dict[str, tuple[str, ...]]:
    return {entry.word.lower(): entry.aliases for card in cards.deck(language) for entry in card}


def _names(guess: Phrase, word: Phrase, language: str | None) -> bool:
    if guess.is_list and not word.is_list:
        return False
    pairs = list(product(guess.readings, word.readings))
    if any(_keys(typed) & _keys(meant) for typed, meant in pairs):
        return True
    for typed, meant in pairs:
        if has_alphabet(meant) and _is_near(typed, meant):
            languages = {language: 0.0} if language else likely_languages(meant, word.capitalised)
            if _same_but_for_number(typed, meant, languages) or _is_slip(typed, meant, languages):
                return True
    return False


def _keys(tokens: Tokens) -> set[str]:
    joined = "".join(tokens)
    by_word = "".join(american(fold(token)) for token in tokens)
    return spellings(joined) | {by_word, american(fold(joined))}


def _is_near(typed: Tokens, meant: Tokens) -> bool:
    """A generous first sieve. The farthest plurals are such as person and people."""
    one, other = fold("".join(typed)), fold("".join(meant))
    if (one, other) in _FAR or (other, one) in _FAR:
        return True
    reach = 1 if len(other) < 3 else 2 + (len(other) > 5) + (len(other) > 9)
    return OSA.distance(one, other) <= (reach + 2 if one[:1] == other[:1] else reach)


_FAR = {("oeil", "yeux"), ("человек", "люди"), ("ребенок", "дети")}


def _same_but_for_number(typed: Tokens, meant: Tokens, languages: dict[str, float]) -> bool:
    language = language_of_pair(languages, typed)
    if len(typed) != len(meant):
        typed, meant = ("".join(typed),), ("".join(meant),)
    # Alone, glasses are not a glass; wine glasses are.
    return all(
        _keys((one,)) & _keys((other,))
        or differ_in_number(one, other, language)
        or (len(meant) > 1 and differ_in_number(other, one, language))
        for one, other in zip(typed, meant, strict=True)
    )


def _is_slip(typed: Tokens, meant: Tokens, languages: dict[str, float]) -> bool:
    text = fold("".join(typed))
    targets = spellings("".join(meant))
    if [c for c in text if c.isdigit()] != [c for c in "".join(meant) if c.isdigit()]:
        return False
    room = allowance(min(map(len, targets)))
    if min(map(len, targets)) > 4:  # A slip and a plural at once.
        targets |= {
            t[:-1] if t[-1] == "s" else t + "s"
            for t in targets
            if (t[-1] == "s") != (text[-1] == "s")
        }
    cost, target = min((slip_cost(text, target), target) for target in targets)
    if cost > room or cost == 0:
        return False
    first, *others = languages
    changed = _changed_words(typed, meant, target)
    was = next((token for token in meant if token not in typed), target)
    if all(is_another_word(token, was, cost, first) for token in changed):
        return False
    if any(all(is_everyday_word(token, other) for token in changed) for other in others):
        return False
    return cost <= LIKELY or not is_nearer_another_word(text, target, cost, first)


def _changed_words(typed: Tokens, meant: Tokens, target: str) -> list[str]:
    """The typed words that hold the difference."""
    if len(typed) == len(meant):
        return [one for one, other in zip(typed, meant, strict=True) if fold(one) != fold(other)]
    return [token for token in typed if fold(token) not in target or len(token) < 3] or list(typed)
