import itertools

import pytest

from tiletable.refusal import Malformed, NotFound
from tiletable.show_and_tile import Artwork, build, deck
from tiletable.tangram.designs import can_build, designs
from tiletable.tangram.tiles import COLOUR_PAIRS, COLOURS, corners
from tiletable.words.deck import LANGUAGES

WORDS = [word.word for card in deck() for word in card]


def covers(points, spot):
    edges = zip(points, points[1:] + points[:1], strict=True)
    return len({((spot - start) / (end - start)).imag > 0 for start, end in edges}) == 1


def side_at(spot, layers):
    """Which side is on top, among layers of (corners, side). None is the bare mat."""
    return next((side for points, side in reversed(layers) if covers(points, spot)), None)


def shows(artwork, design, mirror, swap):
    """Whether the two agree just inside every corner of every tile."""
    pieces = [piece.mirrored() if mirror else piece for piece in design.pieces]
    shift = sum(complex(tile.x, tile.y) for tile in artwork.tiles) - sum(p.centre for p in pieces)
    pieces = [piece.moved(shift / len(pieces)) for piece in pieces]
    written = [(piece.points, piece.accent != swap) for piece in pieces]
    laid = [([complex(*c) for c in corners(tile)], tile.flipped) for tile in artwork.tiles]
    spots = (0.83 * point + 0.17 * piece.centre for piece in pieces for point in piece.points)
    # A spot on another tile's edge may fall either way, so one of its neighbours may stand in.
    return all(
        any(side_at(spot + d, written) == side_at(spot + d, laid) for d in (0, 0.013 + 0.007j))
        for spot in spots
    )


def test_the_designs_are_exactly_the_deck():
    assert sorted(designs()) == sorted(WORDS)


@pytest.mark.parametrize("colours", COLOUR_PAIRS)
def test_every_word_has_a_legal_picture_wholly_on_the_mat(colours):
    for seed, word in enumerate(WORDS):
        artwork = build(word, seed, colours=colours)
        assert Artwork.from_json(artwork.to_json()) == artwork, word
        assert artwork.colours == colours
        extent = [value for tile in artwork.tiles for corner in corners(tile) for value in corner]
        assert -0.01 < min(extent) < max(extent) < 10.01, word


def test_the_tiles_as_laid_show_the_design_whatever_their_order_and_side():
    for seed, word in enumerate(WORDS):
        artwork = build(word, seed, colours=COLOUR_PAIRS[seed % 6])
        ways = itertools.product(designs()[word], (False, True), (False, True))
        assert any(shows(artwork, *way) for way in ways), word


def test_a_seed_repeats_its_picture_and_other_seeds_vary_it():
    assert build("cat", seed=1) == build("cat", seed=1)
    pictures = [build("truck", seed) for seed in range(20)]
    assert len(set(pictures)) == 20
    assert len({tuple(tile.tile for tile in picture.tiles) for picture in pictures}) > 5


@pytest.mark.parametrize("colours", [("red", "green"), ("green", "red"), ("blue", "green")])
def test_a_leaf_is_green_whenever_the_set_has_green(colours):
    for seed in range(10):
        leaf = build("leaf", seed, colours=colours)
        assert {leaf.colour_of(tile) for tile in leaf.tiles} == {COLOURS["green"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_gets_the_picture_of_the_english_word(language):
    translated = [word.word for card in deck(language) for word in card]
    for word, original in zip(translated, WORDS, strict=True):
        assert can_build(word, language)
        assert build(word, 1, language=language) == build(original, 1), word


def test_a_word_outside_the_deck_is_refused():
    assert not can_build("democracy")
    with pytest.raises(NotFound, match="democracy"):
        build("democracy")


def test_colours_of_no_set_are_refused():
    with pytest.raises(Malformed, match="pink"):
        build("cat", colours=("pink", "red"))
