import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.guessing.plain import plain_pictures
from scripts.guessing.variations import read_pictures
from tiletable.show_and_tile import Artwork, Placement, build, deck
from tiletable.tangram.designs import lay_out, parts
from tiletable.tangram.designs.notation import read_designs
from tiletable.tangram.guessing import Guesser, network
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.subjects import find_subject, subjects
from tiletable.tangram.guessing.vision import random_artwork

WORDS = [word.word for card in deck() for word in card]
# A roof on two squares: nobody's design.
HUT = Artwork(
    ("blue", "red"),
    (Placement(0, 5, 4.53, 45), Placement(10, 4.5, 5.5), Placement(11, 5.5, 5.5)),
)
rank = Guesser().rank


def test_every_deck_word_is_one_subject_with_an_output_and_training_pictures():
    names = [name for subject in subjects() for name in (subject.word, *subject.lookalikes)]
    assert len(names) == len(set(names))
    assert set(WORDS) <= {subject.word for subject in subjects()}
    assert len(network.log_odds(Figure.of(HUT))) == len(subjects())
    pictures = read_pictures()
    assert all(len(pictures[number]) >= 4 for number in range(len(subjects())))


def test_it_names_four_in_five_plain_pictures_that_it_was_not_trained_on():
    named = [rank(artwork, WORDS)[0] == word for word, artwork in plain_pictures("held_out")]
    assert sum(named) >= 0.8 * len(named)
    assert Guesser().name == "light"


@pytest.mark.parametrize(
    "line",
    [
        "rocket (ry): Q-.5,0se Q-.5,1se m0,-1s s-.5,2nw s.5,2ne",
        "rocket (ry): Q-.5,0se Q-.5,1se S0,-.7s S-.5,2nw S.5,2ne",
        "rocket (ry): Q-.5,0se Q-.5,1se s0,-.7s m-.5,2.3nw m.5,2.3ne",
        "house (ry): B-1,0se l0,-1.4s",
        "house (ry): Q-.5,0se M0,-1s",
        "house (ry): Q-1,0se Q0,0se l0,-1.4s",
    ],
)
def test_a_bare_picture_is_the_most_familiar_thing_that_it_could_be(line):
    [design] = read_designs(line, parts())
    assert rank(lay_out(design, None, Random(0)), WORDS)[0] == design.word


def test_its_weights_take_under_ten_megabytes_in_memory():
    with network.WEIGHTS.open("rb") as file, np.load(file) as arrays:
        assert sum(array.astype(np.float32).nbytes for array in arrays.values()) < 10e6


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
def test_a_word_from_a_custom_list_finds_its_subject(spelling, subject):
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
