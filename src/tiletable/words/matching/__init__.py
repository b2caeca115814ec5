"""Judges guesses: `matches` for a program, and `load_matcher` for a table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tiletable.words import deck
from tiletable.words.deck import Word
from tiletable.words.matching import dictionary
from tiletable.words.matching.dictionary import LANGUAGES, load_dictionary
from tiletable.words.matching.emojis import load_emoji
from tiletable.words.matching.lexicon import load_lexicon
from tiletable.words.matching.matcher import Matcher
from tiletable.words.matching.names import Taken, plain_names
from tiletable.words.matching.numbers import number_words
from tiletable.words.matching.phrase import Phrase, fold, read_phrase, without_article
from tiletable.words.matching.spelling import Speller

__all__ = ["Matcher", "guess_key", "load_matcher", "matches", "without_article"]


def matches(
    guess: str, word: str, *, aliases: Iterable[str] = (), language: str | None = None
) -> bool:
    """Whether the guess names or describes the word, and no other real word or thing.

    Case, accents, spacing, articles, number, US and UK spelling, a typo and a spelling by sound
    are forgiven. A deck word's aliases and everyday synonyms count without being passed. With no
    `language`, or one without dictionaries, the language is told from the word. The first near
    miss or description in a language loads its dictionary.
    """
    return Matcher(_decks(language), Speller(language)).matches(guess, word, aliases)


def load_matcher(
    words: Sequence[Word], language: str | None, from_deck: Sequence[Word] = ()
) -> Matcher:
    """A matcher that reads no file to judge a guess, at a table that deals both sets of words."""
    if language in LANGUAGES:
        load_dictionary(language, full=True)
        speller = Speller(language)
    else:
        entries = (entry for word in words for entry in (word.word, *word.aliases))
        speller = _load_speller([name for entry in entries for name in plain_names(entry)])
    for each in _decks(language):
        load_lexicon(each)
        number_words(each)
        load_emoji(each)
    load_emoji("en")
    return Matcher(_decks(language), speller, Taken.by([*words, *from_deck]))


def guess_key(text: str) -> str:
    """A key that guesses share if they differ only in case, accents, spacing or article."""
    phrase = read_phrase(text)
    if not phrase.readings:
        return "".join(text.split())
    return ("," if phrase.is_list else "").join(map(fold, phrase.readings[-1]))


def _decks(language: str | None) -> Sequence[str]:
    return [each for each in deck.LANGUAGES if language in (each, None)]


def _load_speller(names: list[str]) -> Speller:
    """Loads the dictionaries for names in unknown languages, and for the English deck."""
    names = ["tile", *names]
    tokens = (token for phrase in _readable(names) for token in phrase.readings[0])
    english = load_dictionary("en", full=True)
    if all(english.zipf(token) >= 3 or english.lemmas(token) for token in tokens):
        return Speller("en")  # The other languages would take 65 MB.
    # Telling the language of every name of a long list would keep a thread busy for seconds.
    sample = list(_readable(names[:: len(names) // 200 + 1]))
    found = (dictionary.likely_languages(each.readings[-1], each.capitalised) for each in sample)
    votes = Counter(languages[0] for languages in found if languages)
    full = {"en"} | {each for each, count in votes.most_common(3) if count >= len(sample) / 10}
    letters = (token for phrase in _readable(set("".join(names))) for token in phrase.readings[0])
    for each in set().union(*map(dictionary.script_languages, set("".join([*names, *letters])))):
        load_dictionary(each, full=each in full)
    return Speller(None, full)


def _readable(names: Iterable[str]) -> Iterator[Phrase]:
    return (phrase for phrase in map(read_phrase, names) if phrase.readings)
