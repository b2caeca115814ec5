"""Whether a guess names a word: the cheap tests first, dictionaries only for a near miss."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice, product

from rapidfuzz.distance import OSA

from tiletable.words.matching.deck_words import deck_aliases
from tiletable.words.matching.dictionary import forms, spell_checked
from tiletable.words.matching.frequency import written
from tiletable.words.matching.languages import (
    LANGUAGES,
    has_alphabet,
    language_of_pair,
    likely_languages,
)
from tiletable.words.matching.number import differ_in_number, is_far_plural
from tiletable.words.matching.phrase import Phrase, Tokens, fold, read_phrase, spellings
from tiletable.words.matching.real_words import (
    is_another_word,
    is_everyday_word,
    is_nearer_another_word,
)
from tiletable.words.matching.slips import LIKELY, allowance, slip_cost
from tiletable.words.matching.variants import usual_spelling

_LONGEST = 200
_WARM_LANGUAGES = 3
_WARM_SAMPLE = 200
_STRAY_ACCENT = 0.2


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
    names = map(read_phrase, dict.fromkeys((word, *aliases, *deck_aliases(word, language))))
    candidates = [name for name in names if name.is_list or not typed.is_list]
    known = language if language in LANGUAGES else None
    return any(_is_same(typed, name) for name in candidates) or any(
        _is_near_enough(typed, name, known) for name in candidates
    )


def guess_key(text: str) -> str:
    """A key that guesses share if they differ only in case, accents, spacing or article."""
    phrase = read_phrase(text)
    if not phrase.readings:
        return "".join(text.split())
    return ("," if phrase.is_list else "").join(map(fold, phrase.readings[-1]))


def warm_up(language: str | None = None, words: Iterable[str] = ()) -> None:
    """Load what a near miss needs, so that no guess has to wait. Safe in a thread.

    With no language, load the languages that most of `words` are in.
    """
    if language is not None and language in LANGUAGES:
        needed = {language}
    else:
        sample = ("tile", *islice(words, _WARM_SAMPLE))
        phrases = [phrase for phrase in map(read_phrase, sample) if phrase.readings]
        found = (likely_languages(phrase.readings[-1], phrase.capitalised) for phrase in phrases)
        votes = Counter(name for languages in found for name in languages[:1])
        needed = {name for name, _ in votes.most_common(_WARM_LANGUAGES)}
    for name in needed:
        for load in (written, forms, spell_checked):
            load(name)


def _is_same(guess: Phrase, word: Phrase) -> bool:
    pairs = product(guess.readings, word.readings)
    return any(spellings("".join(typed)) & spellings("".join(meant)) for typed, meant in pairs)


def _is_near_enough(guess: Phrase, word: Phrase, language: str | None) -> bool:
    for typed, meant in product(guess.readings, word.readings):
        if has_alphabet(meant) and _is_near(typed, meant):
            languages = [language] if language else likely_languages(meant, word.capitalised)
            shared = language or language_of_pair(languages[0], meant, typed)
            if (
                ("en" in languages and _keys(typed, "en") & _keys(meant, "en"))
                or any(_is_other_form(typed, meant, each) for each in {languages[0], shared})
                or _is_slip(typed, meant, languages)
            ):
                return True
    return False


def _is_near(typed: Tokens, meant: Tokens) -> bool:
    """A generous sieve that spares most wrong guesses the dictionaries."""
    one, other = ("".join(usual_spelling(fold(t), "en") for t in side) for side in (typed, meant))
    reach = 2 + (len(other) > 5) + (len(other) > 9) + (one[:1] == other[:1])
    return OSA.distance(one, other) <= min(reach, len(other)) or is_far_plural(one, other)


def _keys(words: Tokens, language: str) -> set[str]:
    """Keys that are shared by all accepted spellings."""
    by_word = "".join(usual_spelling(fold(word), language) for word in words)
    return {by_word, *(usual_spelling(joined, language) for joined in spellings("".join(words)))}


def _is_other_form(typed: Tokens, meant: Tokens, language: str) -> bool:
    """Whether only number and accepted spellings differ."""
    if _keys(typed, language) & _keys(meant, language):
        return True
    # Joined, so that wine glasses are a wine glass although glasses are no glass.
    if differ_in_number("".join(typed), "".join(meant), language):
        return True
    if len(meant) == 1 or len(typed) != len(meant):
        return False
    return all(
        _is_other_form((one,), (other,), language) for one, other in zip(typed, meant, strict=True)
    )


def _is_slip(typed: Tokens, meant: Tokens, languages: list[str]) -> bool:
    language, *others = languages
    text, word = "".join(typed), "".join(meant)
    digits = list(filter(str.isdigit, word))
    if digits and digits != list(filter(str.isdigit, text)):
        return False
    plain, targets = fold(text), spellings(word)
    length = len(fold(word))
    if length > 4 and plain.endswith("s") != word.endswith("s"):  # A slip and a plural at once.
        targets |= {_with_other_number(target) for target in targets}
    cost, target = min((slip_cost(plain, target, language), target) for target in targets)
    if cost == 0:  # Only an s differs, and it is no plural.
        return False
    if any(fold(letter) != letter and letter not in word + "ς" for letter in text):
        cost += _STRAY_ACCENT  # Accents are typed on purpose.
    if cost > allowance(length):
        return False
    changed = _changed_words(typed, meant, target)
    was = next((token for token in meant if token not in typed), target)
    if all(is_another_word(token, was, cost, language) for token in changed):
        return False
    if any(all(is_everyday_word(token, was, cost, other) for token in changed) for other in others):
        return False
    return cost <= LIKELY or not is_nearer_another_word(plain, target, language)


def _with_other_number(word: str) -> str:
    if word.endswith("s"):
        return word[:-1]
    if word.endswith("y") and word[-2] not in "aeou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("ch", "sh", "x")) else "s")


def _changed_words(typed: Tokens, meant: Tokens, target: str) -> list[str]:
    """The typed words that hold the difference."""
    if len(typed) == len(meant):
        return [one for one, other in zip(typed, meant, strict=True) if fold(one) != fold(other)]
    return [token for token in typed if fold(token) not in target or len(token) < 3] or list(typed)
