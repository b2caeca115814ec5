"""Whether something that could be a slip is rather another word."""

from collections.abc import Iterator

from tiletable.show_and_tile.matching.dictionary import base_forms, spell_checked
from tiletable.show_and_tile.matching.frequency import everyday, written
from tiletable.show_and_tile.matching.phrase import fold
from tiletable.show_and_tile.matching.slips import COMMON, LIKELY, slip_cost

# The Zipf value from which a string counts as a word, if it would be a common, a likely or an
# unlikely slip. The English dictionaries list many misspellings and dialect words.
_IN_BOTH_ENGLISH = (2.0, 1.3, 0.0)
_IN_ONE_ENGLISH = (3.1, 2.6, 1.5)
_IN_NONE = (3.5, 3.2, 2.6)
# A misspelling is written far less often than its word.
_MISSPELLING_GAP = 1.2
_EVERYDAY = 3.5
_FRENCH_VERB_ENDINGS = """e es ent ee ees ez ons a as ai at ames ates erent ais ait aient ant iez
    ions era eras erai erez erons eront erais erait asse asses"""


def is_another_word(typed: str, meant: str, cost: float, language: str) -> bool:
    """The likelier the slip, the better known a word has to be to be taken at face value."""
    tier = 0 if cost <= COMMON else 1 if cost <= LIKELY else 2
    plain = fold(typed)
    zipf = written(language)[plain]
    if zipf >= max(_IN_NONE[tier], written(language)[fold(meant)] - _MISSPELLING_GAP):
        return True
    bases = base_forms(typed, language)
    checked = bool(spell_checked(language)[plain])
    if language != "en":
        return bool(bases) or checked or (language == "fr" and _is_french_verb(plain))
    if bases and checked:
        # A rare form of a well-known word is well known too.
        return max(zipf, *(written("en")[base] - 1 for base in bases)) >= _IN_BOTH_ENGLISH[tier]
    return (checked or bool(bases)) and zipf >= _IN_ONE_ENGLISH[tier]


def is_everyday_word(typed: str, language: str) -> bool:
    return everyday(language)[typed.casefold()] >= _EVERYDAY


def _is_french_verb(plain: str) -> bool:
    """The dictionaries lack many forms of regular verbs."""
    stems = (plain.removesuffix(end) for end in _FRENCH_VERB_ENDINGS.split() if plain.endswith(end))
    return any(
        f"{stem}er" in base_forms(f"{stem}ait", "fr") | base_forms(f"{stem}ez", "fr")
        for stem in stems
    )


def is_nearer_another_word(typed: str, meant: str, cost: float, language: str) -> bool:
    """Whether this is a better slip for some other everyday word: pockett is not rocket."""
    known = written(language)
    return any(
        known[rival] >= max(_EVERYDAY, known[meant] - 1) and slip_cost(typed, rival) < cost - 0.25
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
