import math
import sys
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.paper.reading import Kit, rgb
from tiletable.refusal import Malformed, TooLarge, Unavailable
from tiletable.show_and_tile import deck
from tiletable.show_and_tile.printout import KitOrder, make_kit
from tiletable.show_and_tile.printout.kit import _cards
from tiletable.tangram.tiles import COLOUR_PAIRS, COLOURS, SHAPES, TILE_SHAPES
from tiletable.words.deck import LANGUAGES, deck_words, pack_words

CARD_FRONTS, TANGRAM_FRONTS, MAT, SCOREPADS = range(3, 27, 2), range(27, 33, 2), (33, 34), 35
FOLDED = range(16, 22)
UNIT = 82 / (2 * math.sqrt(2))


@cache
def make(font=None, **order):
    return Kit(make_kit(KitOrder(**order), font).content)


def cards_on(kit, page):
    return [(x, y, 63, 88) for y in kit.cuts(page, 1)[:-1] for x in kit.cuts(page, 0)[:-1]]


def sides(points):
    """The lengths of a polygon's sides, shortest first, in units."""
    steps = np.array(points) - np.roll(points, 1, axis=0)
    return tuple(sorted(np.hypot(*steps.T).round(2)))


def pieces_on(kit, page):
    return [shape for shape in kit.shapes(page) if not shape.fill and len(shape.points) > 2]


def colour_at(pixels, point):
    pixel = pixels[round(2 * point[1]), round(2 * point[0])]
    return next((name for name in COLOURS if np.abs(rgb(COLOURS[name]) - pixel).max() < 3), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_card_of_the_deck_is_there_once(language):
    kit = make(language=language)
    printed = [kit.text(page, card) for page in CARD_FRONTS for card in cards_on(kit, page)]
    assert printed == [" ".join(word.word for word in card) for card in deck(language)] + [""] * 3
    stars = [s for page in CARD_FRONTS for s in kit.shapes(page) if len(s.points) == 10]
    assert len(stars) == 105


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_poker_size_and_each_has_a_back_behind_it(paper):
    kit = make(paper=paper)
    for page in CARD_FRONTS:
        assert np.diff(kit.cuts(page, 0)) == pytest.approx([63] * 3, abs=0.02)
        assert np.diff(kit.cuts(page, 1)) == pytest.approx([88] * 3, abs=0.02)
        backs = [shape.centre for shape in kit.shapes(page + 1) if shape.size == (55, 80)]
        behind = [(kit.width - x - 31.5, y + 44) for x, y, *_ in cards_on(kit, page)]
        assert np.allclose(sorted(np.round(backs, 1).tolist()), sorted(behind), atol=0.1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("fold", [False, True])
def test_every_tile_has_its_other_colour_behind_it_even_2_mm_off(paper, fold):
    kit, tiles = make(paper=paper, fold=fold), Counter()
    for page in FOLDED if fold else TANGRAM_FRONTS:
        front, back = kit.pixels(page), kit.pixels(page if fold else page + 1)
        for piece in pieces_on(kit, page):
            shifted = [
                (kit.width - x + dx, y + dy)
                for x, y in piece.points
                for dx in (-2, 2)
                for dy in (-2, 2)
            ]
            (behind,) = {colour_at(back, point) for point in shifted}
            pair = colour_at(front, piece.points.mean(axis=0)), behind
            tiles[pair, sides(piece.points / UNIT)] += 1
    assert tiles == Counter(
        (pair, sides(SHAPES[shape])) for pair in COLOUR_PAIRS for shape in TILE_SHAPES
    )


def test_the_seven_pieces_fill_a_square_of_82_mm():
    pieces = pieces_on(make(), TANGRAM_FRONTS[0])[:7]
    corners = np.concatenate([piece.points for piece in pieces])
    assert np.ptp(corners, axis=0) == pytest.approx([82, 82], abs=0.02)
    for point in corners.min(axis=0) + np.random.default_rng(1).uniform(0, 82, (200, 2)):
        covering = 0
        for piece in pieces:
            (ax, ay), (bx, by) = (piece.points - point).T, (np.roll(piece.points, 1, 0) - point).T
            covering += len(set(np.sign(ax * by - ay * bx))) == 1
        assert covering == 1


def test_in_black_and_white_the_backs_are_the_mirrored_outlines():
    kit = make(bw=True)
    for page in TANGRAM_FRONTS:
        fronts, backs = pieces_on(kit, page), pieces_on(kit, page + 1)
        assert len(fronts) == 28
        for front, back in zip(fronts, backs, strict=True):
            assert np.allclose(front.points * (-1, 1) + (kit.width, 0), back.points, atol=0.02)


def test_two_halves_make_a_square_mat_and_a_page_has_two_scorepads():
    kit = make()
    for page in MAT:
        assert {(140.5, 0), (0, 281)} <= {shape.size for shape in kit.shapes(page)}
    assert "Top" in kit.text(MAT[1], (0, 0, kit.width, 30))
    for caption in ("Round 1", "Round 4", "My word", "Points", "Favourite picture", "Total"):
        assert kit.text(SCOREPADS).count(caption) == 2


def test_long_accented_greek_and_cyrillic_words_stay_inside_their_cards():
    words = [
        "Donaudampfschifffahrtsgesellschaftskapitän",
        "the extraordinarily well-behaved hippopotamus of the north",
        "W" * 60,
        "crème brûlée",
        "Łódź",
        "phở",
        "ελέφαντας",
        "ёжик",
    ]
    kit = make(words="\n".join(words) + "*")
    faces = [(x + 4.5, y + 4.5, 54, 79) for x, y, *_ in cards_on(kit, 3)]
    printed = "".join(kit.text(3, face) for face in faces).replace(" ", "")
    assert Counter(printed) == Counter("".join(words).replace(" ", ""))
    assert all(word.replace(" ", "") in printed for word in words)
    assert len(kit.pages) == 13


def test_a_download_of_more_than_1000_words_is_refused():
    words = ("".join(letters) for letters in product("bcdfghjklmn", "aeiou", "prstv", "aeiou"))
    with pytest.raises(TooLarge, match="at most 1,000 words"):
        make(words="\n".join(words))


def test_a_pack_is_printed_alone_or_with_each_word_of_the_deck_once():
    def printed(**order):
        return [
            word.word
            for card in _cards(KitOrder(pack="first-words", **order), None)
            for word in card
        ]

    pack, deck = (
        {word.word for word in each} for each in (pack_words("first-words", "en"), deck_words())
    )
    assert sorted(printed()) == sorted(pack)
    assert sorted(printed(mix_deck=True)) == sorted(pack | deck)


def test_an_emoji_is_refused_with_no_advice_on_fonts():
    with pytest.raises(Malformed, match=r"“🚀”.*cannot show emoji") as refusal:
        make(words="dog\n🚀")
    assert "--font" not in refusal.value.message


def font_with(letters, path):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Peaks", "styleName": "Regular", "fullName": "Peaks"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return path


def test_a_script_that_the_font_lacks_is_refused_until_a_font_has_it(tmp_path):
    with pytest.raises(Malformed, match=r"no “猫” \(U\+732B\).*--font"):
        make(words="dog\n猫")
    font = font_with("猫", tmp_path / "peaks.ttf")
    kit = make(font, words="dog\n猫\nT猫")
    assert kit.text(3, cards_on(kit, 3)[0]).replace(" ", "") == "dog猫T猫"
    assert kit.fonts_are_embedded(3)
    with pytest.raises(Malformed, match=r"peaks\.ttf has no “犬”"):
        make(font, words="犬")


def test_only_a_font_of_ones_own_needs_uharfbuzz(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    kit = make(words="dog")
    assert kit.text(3, cards_on(kit, 3)[0]) == "dog"
    with pytest.raises(Unavailable, match="--font needs the package uharfbuzz"):
        make(font_with("猫", tmp_path / "peaks.ttf"), words="猫")


def test_a_right_to_left_word_starts_on_the_right(tmp_path):
    kit = make(font_with("דג", tmp_path / "peaks.ttf"), words="דג")
    x, y, *_ = cards_on(kit, 3)[0]
    assert kit.text(3, (x + 32, y, 31, 88)) == "ד"
