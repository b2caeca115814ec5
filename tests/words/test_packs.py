import re
from importlib.resources import files
from itertools import permutations

import pytest

from tiletable.table.profanity import ProfanityFilter
from tiletable.words.deck import LANGUAGES, PACK_SIZE, PACKS, deck_words, pack_words
from tiletable.words.lists import read_words
from tiletable.words.matching import load_matcher

WORDS = files("tiletable.words")
is_rude = ProfanityFilter().is_rude


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pack_is_an_ordinary_list_with_no_name_twice(language):
    for pack in PACKS:
        words = pack_words(pack, language)
        assert read_words((WORDS / f"packs/{language}/{pack}.txt").read_bytes()) == (words, ())
        assert [word.star for word in words] == [word.star for word in pack_words(pack, "en")]
        names = [name.casefold() for word in words for name in (word.word, *word.aliases)]
        assert (len(words), len(set(names))) == (PACK_SIZE, len(names))
        assert list(filter(is_rude, names)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_a_pack_is_right_for_a_like_one(language):
    for pack in PACKS:
        words = pack_words(pack, language)
        matcher = load_matcher(words, language)
        alike = [(a, b) for a, b in permutations(words, 2) if a.word[:2] == b.word[:2]]
        assert [(a, b) for a, b in alike if matcher.matches(a.word, b.word, b.aliases)] == []


def test_the_packs_add_to_the_deck():
    in_packs = {word.word for pack in PACKS for word in pack_words(pack, "en")}
    assert len(in_packs - {word.word for word in deck_words()}) > 280


def test_the_client_offers_every_pack():
    assert tuple(re.findall(r'^  "(.+)",$', (WORDS / "web/packs.js").read_text(), re.M)) == PACKS
