import subprocess
import sys

import pytest

from tiletable.words.deck import Word, deck_words
from tiletable.words.matching import load_matcher, matches


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("barn - Scheune", ["barn", "Scheune", "barn - Scheune", "a red barn"], ["barn owl"]),
        ("barn–Scheune", ["barn"], []),
        ("barn: Scheune", ["barn"], []),
        ("barn = Scheune", ["barn"], []),
        ("seal (animal)", ["seal", "seals"], ["animal"]),
        ("lift [BE]", ["lift", "elevator"], ["BE"]),
        ("to swim", ["swim", "to swim", "swimming"], ["to"]),
        ("to look after sb.", ["look after"], ["sb"]),
        ("sich freuen", ["freuen"], ["sich"]),
        ("Eimer, Kübel", ["Eimer", "Kübel"], ["Eimer, Topf"]),
        ("der Hund, -e", ["Hund", "Hunde"], ["e", "der"]),
        ("Lehrer/in", ["Lehrer"], ["in"]),
        ("AC/DC", ["AC/DC", "acdc", "AC", "DC"], []),
        ("1/2", ["1/2"], ["1", "2"]),
        ("1066 - Hastings", ["1066", "Hastings"], []),
        ("10:30", ["10:30"], ["10"]),
        ("8 (number)", ["8", "eight"], ["number"]),
        ("T-shirt", ["t shirt"], ["T"]),
    ],
)
def test_an_entry_is_guessed_by_its_plain_word(word, right, wrong):
    assert [guess for guess in right + wrong if matches(guess, word)] == right


def _right_on_list(guess: str, word: str, *others: Word) -> bool:
    return load_matcher([Word(word), *others], "en").matches(guess, word)


@pytest.mark.parametrize(
    ("guess", "word", "other"),
    [
        ("pirate ship", "ship", Word("pirate ship")),
        ("two big pirate ships", "ship", Word("pirate ship (n.)")),
        ("pirate ship", "ship", Word("galleon", aliases=("pirate ship",))),
        ("a cute puppy", "dog", Word("puppies")),
        ("goldfish", "fish", Word("goldfish")),
        ("bike", "bicycle", Word("motorcycle", aliases=("bike",))),
        ("red green", "red", Word("green")),
        ("tiger cat", "cat", Word("tiger")),
        ("Charmandar", "Charmander", Word("Charmandar")),
    ],
)
def test_a_guess_that_names_another_word_of_the_list_is_wrong(guess, word, other):
    assert _right_on_list(guess, word)
    assert not _right_on_list(guess, word, other)


def test_a_custom_word_that_the_mixed_in_deck_has_too_keeps_the_decks_aliases():
    matcher = load_matcher([Word("rocket")], "en", deck_words())
    assert matcher.matches("spaceship", "rocket")


def test_the_decks_words_are_a_list_too():
    matcher = load_matcher([], "en", deck_words())
    assert matcher.matches("pine tree", "tree")
    assert not matcher.matches("palm tree", "tree")
    assert matcher.without_list().matches("palm tree", "tree")


_JUDGES_WITHOUT_FILES = """
import sys
from tiletable.words.deck import Word
from tiletable.words.matching import load_matcher

words = [Word(name) for name in sys.argv[2:]]
matcher = load_matcher(words, sys.argv[1] or None)
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
for word in words:
    for guess in "🐱|21st|un gros {}|ein {}, glaube ich|a big {}|{}x|Holz{}|γάτα {}".split("|"):
        matcher.matches(guess.format(word.word), word.word)
"""


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", ["Katze", "8"]),
        ("", ["cat", "8", "🐶"]),
        ("", ["Eichhörnchen", "cheval", "кошка", "8"]),
    ],
)
def test_a_loaded_matcher_reads_no_file(language, words):
    command = [sys.executable, "-c", _JUDGES_WITHOUT_FILES, language, *words]
    assert subprocess.check_output(command, text=True) == ""
