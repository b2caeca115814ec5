"""Whether something that could be a slip is rather another word."""

from collections.abc import Iterator
from typing import NamedTuple

from tiletable.words.matching.dictionary import base_forms, spell_checked
from tiletable.words.matching.frequency import everyday, written
from tiletable.words.matching.phrase import fold
from tiletable.words.matching.slips import COMMON, LIKELY, slip_cost


class _Bar(NamedTuple):
    """The Zipf value from which a string is taken for a word, by how likely a slip it would be."""

    common: float
    likely: float
    unlikely: float

    def at(self, cost: float) -> float:
        return self.common if cost <= COMMON else self.likely if cost <= LIKELY else self.unlikely


_LISTED = _Bar(1.3, 0, 0)
# simplemma's English has misspellings and dialect, and its German has surnames.
_LOOSELY_LISTED = {"en": _Bar(3.1, 2.9, 1.5), "de": _Bar(2.2, 0, 0)}
# What no dictionary lists is a name, slang or a foreign word, unless the dictionaries are thin.
_UNLISTED = _Bar(4.3, 4.0, 2.6)
_UNLISTED_IN_THIN = _Bar(3.3, 3.0, 2.3)
_IN_SECOND_LANGUAGE = _Bar(3.4, 3.2, 3.0)
# These list so many forms of verbs that one must also have been seen in writing.
_MANY_VERB_FORMS = ("es", "it", "pt")
_SEEN = 1.8
_WELL_LISTED = ("en", "de", "es", "fr", "ru")
# A misspelling is written far less often than its word, and so is a rare form.
_GAP = 1.2
_EVERYDAY = 3.5
_FRENCH_VERB_ENDINGS = """e es ent ee ees er ez ons a as ai at ames ates erent ais ait aient ant iez
    ions era eras erai erez erons eront erais erait asse asses"""


def is_another_word(typed: str, meant: str, cost: float, language: str) -> bool:
    """The likelier the slip, the better known a word has to be to be taken at face value."""
    plain, known = fold(typed), written(language)
    unlisted = _UNLISTED if language in _WELL_LISTED else _UNLISTED_IN_THIN
    if known[plain] >= max(unlisted.at(cost), known[fold(meant)] - _GAP):
        return True
    bases = base_forms(typed, language)
    gap = _GAP if known[plain] else 2 * _GAP
    familiarity = max([0, known[plain], *(known[fold(base)] - gap for base in bases)])
    if spell_checked(language)[plain]:
        return familiarity >= _LISTED.at(cost)
    if language == "en":
        return bool(bases) and known[plain] >= _LOOSELY_LISTED["en"].at(cost)
    if bases and language in _MANY_VERB_FORMS and cost <= LIKELY and typed not in bases:
        return known[plain] >= _SEEN
    if bases:
        return familiarity >= _LOOSELY_LISTED.get(language, _LISTED).at(cost)
    return language == "fr" and cost > COMMON and _is_french_verb(plain, fold(meant))


def is_everyday_word(typed: str, meant: str, cost: float, language: str) -> bool:
    """The lighter test for a language that the word is less likely to be in."""
    zipf = everyday(language)[typed.casefold()]
    listed = (base_forms(word, language) for word in (meant, typed))
    return zipf >= _IN_SECOND_LANGUAGE.at(cost) and all(listed)


def _is_french_verb(plain: str, meant: str) -> bool:
    """The dictionaries lack most forms of rare verbs, and most nouns have a verb: baguez, lugea."""
    endings = filter(plain.endswith, _FRENCH_VERB_ENDINGS.split())
    return any(
        meant in (stem, stem + "e") or spell_checked("fr")[stem + "er"]
        for stem in map(plain.removesuffix, endings)
        if len(stem) > 2
    )


def is_nearer_another_word(typed: str, meant: str, language: str) -> bool:
    """Whether this is a common slip for some other everyday word: pockett is not rocket."""
    known = written(language)
    return any(
        known[rival] >= max(_EVERYDAY, known[meant] - 0.5)
        and slip_cost(typed, rival, language) <= COMMON
        for rival in set(_one_edit_away(typed, set(typed + meant + "aeiourlnst")))
        if not rival.startswith(meant)
    )


def _one_edit_away(word: str, letters: set[str]) -> Iterator[str]:
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]
