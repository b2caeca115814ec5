import subprocess
import sys

import pytest
from msgspec.structs import replace

from tiletable.show_and_tile import Artwork, Placement, build, deck
from tiletable.tangram.guessing import Guesser
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.sketches import draw_sketch, find_subject, subjects
from tiletable.tangram.guessing.vision import random_artwork

WORDS = [word.word for card in deck() for word in card]
# A roof on two squares: nobody's design.
HUT = Artwork(
    ("blue", "red"),
    (Placement(0, 5, 4.53, 45), Placement(10, 4.5, 5.5), Placement(11, 5.5, 5.5)),
)
rank = Guesser().rank


def test_every_deck_word_has_one_entry_and_every_sketch_draws():
    names = [name for subject in subjects() for name in (subject.word, *subject.lookalikes)]
    assert len(names) == len(set(names))
    assert set(WORDS) <= {subject.word for subject in subjects()}
    assert all(draw_sketch(sketch).getbbox() for each in subjects() for sketch in each.sketches)


def test_it_names_the_bots_pictures_far_above_chance():
    places = [rank(build(word, 1), WORDS).index(word) for word in WORDS[::2]]
    assert sum(place < 1 for place in places) > 0.3 * len(places)
    assert sum(place < 5 for place in places) > 0.55 * len(places)
    assert Guesser().name == "light"


def test_it_guesses_the_same_without_ever_opening_a_design():
    program = """
import sys
def refuse(event, arguments):
    assert not (event == "open" and "designs" in str(arguments[0])), arguments
from tiletable.show_and_tile import Artwork, deck
sys.addaudithook(refuse)
from tiletable.tangram.guessing import Guesser
rank = Guesser().rank
print(rank(Artwork.from_json(sys.argv[1]), [word.word for card in deck() for word in card]))
"""
    cat = build("cat", 0)
    printed = subprocess.check_output([sys.executable, "-c", program, cat.to_json()], text=True)
    assert printed.strip() == str(rank(cat, WORDS))


def test_place_side_and_colours_do_not_matter():
    mirrored = [replace(p, x=8 - p.x, y=p.y + 2, turn=-p.turn, flipped=True) for p in HUT.tiles]
    words = ["snake", "house", "guitar", "giraffe"]
    assert rank(HUT, words)[0] == rank(Artwork(("red", "green"), (*mirrored,)), words)[0] == "house"


def test_another_language_gets_the_same_guess():
    german = [word.word for card in deck("de") for word in card]
    best = rank(HUT, german, "de")[0]
    assert german.index(best) == WORDS.index(rank(HUT, WORDS)[0])


@pytest.mark.parametrize(
    ("spelling", "subject"),
    [
        ("The Cats", "cat"),
        ("kitten", "cat"),
        ("Katze", "cat"),
        ("crow", "bird"),
        ("wolves", "wolf"),
        ("sleeping dog", "dog"),
        ("man with a hat", "person"),
        ("hot dog", "hot dog"),
        ("glasses", "glasses"),
    ],
)
def test_a_word_from_a_custom_list_finds_its_sketch(spelling, subject):
    assert subjects()[find_subject(spelling, "en").subject].word == subject


@pytest.mark.parametrize("count", [0, 1, 6, 5000])
@pytest.mark.parametrize("artwork", [HUT, Artwork(("blue", "red"), ())], ids=["hut", "empty"])
def test_every_word_comes_back_once(artwork, count):
    words = [f"слово {number}" for number in range(count)]
    assert sorted(rank(artwork, words)) == sorted(words)


def test_the_order_of_the_list_gives_nothing_away():
    words = ["entropy", "justice", "Tuesday", "envy", "luck", "algebra"]
    pictures = [build(word, 0) for word in WORDS[:12]]
    assert all(rank(picture, words) == rank(picture, words[::-1]) for picture in pictures)
    assert len({rank(picture, words)[0] for picture in pictures}) > 2


def test_only_one_whole_set_of_tiles_is_a_classic_tangram():
    assert Figure.of(random_artwork(0)).classic
    assert not Figure.of(random_artwork(0, coloured=True)).classic
    assert not Figure.of(HUT).classic
