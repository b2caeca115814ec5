from collections import Counter

import pytest

from tiletable.words.deck import deck
from tiletable.words.matching import matches

pytestmark = pytest.mark.parametrize("language", ["de", "es", "fr"])


def test_stars_stand_where_the_english_deck_has_them(language: str) -> None:
    stars = [[[word.star for word in card] for card in deck(each)] for each in (language, "en")]
    assert stars[0] == stars[1]


def test_no_word_is_dealt_twice(language: str) -> None:
    counts = Counter(word.word.casefold() for card in deck(language) for word in card)
    assert [word for word, count in counts.items() if count > 1] == []


def test_no_name_stands_for_two_words_but_a_homonym(language: str) -> None:
    words = [word for card in deck(language) for word in card]
    counts = Counter(name.casefold() for word in words for name in (word.word, *word.aliases))
    homonyms = {"de": ["schloss"], "es": [], "fr": ["bateau"]}
    assert [name for name, count in counts.items() if count > 1] == homonyms[language]


def test_no_word_is_taken_for_a_slip_or_plural_of_another(language: str) -> None:
    words = [word.word for card in deck(language) for word in card]
    alike = [
        (guess, word)
        for guess in words
        for word in words
        if guess != word and guess[1:3] == word[1:3] and abs(len(guess) - len(word)) < 2
    ]
    assert alike
    assert [pair for pair in alike if matches(*pair, language=language)] == []
