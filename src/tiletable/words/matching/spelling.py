"""Whether two spellings are one word: the cheap tests first, and dictionaries for a near miss."""

from collections.abc import Collection
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tiletable.words.matching import dictionary, forms, sounds, typos
from tiletable.words.matching.dictionary import LANGUAGES, Dictionary, load_dictionary
from tiletable.words.matching.phrase import Tokens, unaccented

_RIVALS = 20


class Speller(NamedTuple):
    language: str | None  # With None, it is told from each word.
    full_languages: Collection[str] = LANGUAGES  # The others are judged by their frequencies alone.

    def forgives(self, typed: Tokens, meant: Tokens, capitalised: bool) -> bool:
        """Whether what was typed is another form of what was meant, or a misspelling of it."""
        shorter, longer = sorted(len("".join(side)) for side in (typed, meant))
        if longer > 2 * shorter:
            return False  # No plural or misspelling is that far off, and most sentences are.
        if not dictionary.script_languages("".join(meant)):
            return False  # Without an alphabet, any change makes another word.
        near, spoken = _is_near(typed, meant), _differing(typed, meant)
        tongues = [self.language] if self.language in LANGUAGES else sounds.LANGUAGES
        if not near and not any(sounds.sounds_like(*spoken, each) for each in tongues):
            return False
        languages = self.languages(meant, capitalised)
        listing = (d for d in map(self.dictionary, languages) if all(map(d.lemmas, meant)))
        known = next(listing, None) or self.dictionary(languages[0])
        rivals = [self.dictionary(each) for each in languages if each != known.language]
        # A guess that is no word there may be another language's plural: Hände for Hand.
        shared = self.languages(meant + typed, capitalised)[0]
        foreign = not all(known.lemmas(token) and known.zipf(token) for token in typed)
        candidates = {known, self.dictionary(shared)} if foreign or shared == "en" else {known}
        if any(forms.is_other_form(typed, meant, each) for each in candidates):
            return True
        if near and typos.is_typo(typed, meant, known, rivals):
            return True
        return _is_spelt_by_sound(typed, meant, known, rivals)

    def languages(self, tokens: Tokens, capitalised: bool) -> list[str]:
        """The languages that these words may be in, likeliest first."""
        if self.language in LANGUAGES:
            return [self.language]
        return dictionary.likely_languages(tokens, capitalised)

    def dictionary(self, language: str) -> Dictionary:
        return load_dictionary(language, full=language in self.full_languages)


def is_equal(typed: Tokens, meant: Tokens) -> bool:
    """Apart from accents and spacing."""
    return not unaccented("".join(typed)).isdisjoint(unaccented("".join(meant)))


def _is_near(typed: Tokens, meant: Tokens) -> bool:
    """A generous filter that spares most wrong guesses the dictionaries."""
    one, other = (forms.standard_spelling(side, "en") for side in (typed, meant))
    reach = 2 + (len(other) > 5) + (len(other) > 9) + (one[:1] == other[:1])
    return OSA.distance(one, other) <= reach or {one, other} in forms.FAR_PLURALS


def _differing(typed: Tokens, meant: Tokens) -> tuple[str, str]:
    """Both without the words that they share, which must not buy the others more mistakes."""
    if set(typed) <= set(meant) or set(meant) <= set(typed):
        return "".join(typed), "".join(meant)
    one = "".join(token for token in typed if token not in meant)
    return one, "".join(token for token in meant if token not in typed)


def _is_spelt_by_sound(
    typed: Tokens, meant: Tokens, known: Dictionary, rivals: list[Dictionary]
) -> bool:
    text, word = _differing(typed, meant)
    if not sounds.sounds_like(text, word, known.language):
        return False
    is_homophone = sounds.sound(text, known.language) == sounds.sound(word, known.language)
    # Only the English frequencies tell a rare word (sizers) from a less rare one.
    cost = typos.COMMON if is_homophone and known.language == "en" else typos.ARBITRARY
    if typos.spells_other_words(typed, meant, known, rivals, cost):
        return False
    return is_homophone or not _sounds_like_another_word(text, word, known)


def _sounds_like_another_word(typed: str, meant: str, known: Dictionary) -> bool:
    """Whether an everyday word is clearly nearer: mising is missing before it is music."""
    language = known.language
    heard, wanted = sounds.sound(typed, language), sounds.sound(meant, language)
    near = process.extract(
        heard, known.commonest_sounds, scorer=OSA.distance, score_cutoff=2, limit=_RIVALS
    )
    # A word with worse consonants is no rival, however it is spelt: element for elifent.
    edits = sounds.consonant_edits(heard, wanted)
    places = (at for each, _, at in near if sounds.consonant_edits(heard, each) <= edits)
    words = (known.commonest[at] for at in places)
    others = (word for word in words if not word.startswith(meant) and not meant.startswith(word))
    bar = sounds.distance(typed, meant, language) - 0.5
    return any(sounds.distance(typed, w, language) < bar and known.lemmas(w) for w in others)
