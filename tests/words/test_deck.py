import pytest

from tiletable.refusal import Malformed
from tiletable.show_and_tile import deck
from tiletable.words.deck import english


def test_the_deck_has_105_cards_of_three_words_with_the_third_starred():
    assert [[word.star for word in card] for card in deck()] == [[False, False, True]] * 105


def test_no_name_stands_for_two_words():
    names = [name.casefold() for card in deck() for w in card for name in (w.word, *w.aliases)]
    assert len(set(names)) == len(names)
    assert all(name == name.strip(" *") != "" for name in names)


@pytest.mark.parametrize(
    ("word", "language", "expected"),
    [
        ("Katze", "de", "cat"),
        ("chat", "fr", "cat"),
        (" Ice  Cream ", "en", "ice cream"),
        ("bunny", "en", "rabbit"),
        ("ufo", "en", "UFO"),
        ("Katze", "en", None),
    ],
)
def test_a_word_leads_to_its_english_one(word, language, expected):
    assert english(word, language) == expected


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(Malformed, match="en, de, es, fr"):
        deck("xx")
