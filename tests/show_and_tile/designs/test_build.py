import itertools

import pytest
from PIL import Image, ImageChops, ImageDraw

from tiletable.refusal import Malformed, NotFound
from tiletable.show_and_tile import Artwork, build, deck
from tiletable.show_and_tile.cards import LANGUAGES
from tiletable.show_and_tile.designs import can_build
from tiletable.show_and_tile.designs.library import designs
from tiletable.show_and_tile.tiles import COLOUR_PAIRS, COLOURS, corners

WORDS = [word.word for card in deck() for word in card]


def painted(polygons):
    """Polygons of (points, shade), centred on a grey-scale image."""
    xs, ys = zip(*(point for points, _ in polygons for point in points), strict=True)
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    image = Image.new("L", (200, 200))
    for points, shade in polygons:
        pixels = [(100.37 + 20 * (x - middle_x), 100.37 + 20 * (y - middle_y)) for x, y in points]
        ImageDraw.Draw(image).polygon(pixels, fill=shade)
    return image


def views_of(design):
    """The design as written, either way round and with either colour as the main one."""
    for mirror, swap in itertools.product((1, -1), (False, True)):
        yield painted(
            [
                ([(mirror * p.real, p.imag) for p in piece.points], 1 + (piece.accent != swap))
                for piece in design.pieces
            ]
        )


def differing_pixels(one, other):
    return sum(ImageChops.difference(one, other).histogram()[1:])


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
        laid = painted([(corners(tile), 1 + tile.flipped) for tile in artwork.tiles])
        views = (view for design in designs()[word] for view in views_of(design))
        # The smallest tile covers 200 pixels; edges that two tiles share account for the rest.
        assert min(differing_pixels(laid, view) for view in views) < 120, word


def test_every_tile_of_a_design_changes_the_picture():
    def shown(pieces):
        image = Image.new("L", (300, 300))
        for piece in pieces:
            points = [(150 + 30 * p.real, 150 + 30 * p.imag) for p in piece.points]
            ImageDraw.Draw(image).polygon(points, fill=1 + piece.accent)
        return image

    idle = []
    for design in itertools.chain(*designs().values()):
        whole = shown(design.pieces)
        for n in range(len(design.pieces)):
            if shown(design.pieces[:n] + design.pieces[n + 1 :]) == whole:
                idle.append((design.word, n))
    assert idle == []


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
