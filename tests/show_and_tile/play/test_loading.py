import pytest

from tiletable.show_and_tile.play.options import Options, load
from tiletable.words.custom import CustomWords

SHIPS = CustomWords.parse("ship, pirate ship, tree")


@pytest.mark.parametrize(
    ("options", "guess", "word", "right"),
    [
        (Options(), "pirate ship", "ship", True),
        (Options(words=SHIPS), "pirate ship", "ship", False),
        (Options(words=SHIPS), "galleon", "ship", True),
        (Options(words=SHIPS), "palm tree", "tree", True),
        (Options(words=SHIPS, mix_deck=True), "palm tree", "tree", False),
    ],
)
def test_a_tables_matcher_knows_the_words_that_it_deals(options, guess, word, right):
    assert load(options).matcher.matches(guess, word) == right
