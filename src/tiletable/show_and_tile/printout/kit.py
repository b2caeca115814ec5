"""The kit's parts in order. Each front is on an odd page, so that its back lands behind it."""

from pathlib import Path

from tiletable.paper.booklet import Booklet
from tiletable.paper.guide import Part, draw_guide
from tiletable.paper.rules_sheet import draw_rules
from tiletable.paper.typesetter import Typesetter
from tiletable.refusal import TooLarge
from tiletable.show_and_tile.printout import art, mat, scorepad, tangrams, word_cards
from tiletable.show_and_tile.printout.order import KitOrder
from tiletable.tangram.tiles import COLOUR_PAIRS
from tiletable.words.deck import deck
from tiletable.words.lists import read_words


def draw_kit(order: KitOrder, font: Path | None, most_words: int | None) -> bytes:
    if order.words and order.words.strip():
        words = read_words(order.words).words
        if most_words is not None and len(words) > most_words:
            raise TooLarge(
                "kit_too_large",
                f"A download has at most {most_words:,} words, not {len(words):,}. "
                "`tiletable print` takes longer lists.",
            )
        cards = word_cards.as_cards(words)
    else:
        cards = deck(order.language)
    book = Booklet("Show & Tile", "show_and_tile", order)
    typesetter = Typesetter(book, font)
    typesetter.check(word.word for card in cards for word in card)

    parts = _parts(book.words, word_cards.sheets_for(cards), order.fold)
    draw_guide(book, book.words["tagline"], book.words["needs"], parts, art.cover)
    draw_rules(book, art.examples)
    word_cards.draw_cards(book, typesetter, cards, one_sided=order.fold)
    if order.fold:
        tangrams.draw_folded(book)
    else:
        tangrams.draw_two_sided(book)
    mat.draw_mat(book)
    scorepad.draw_scorepads(book)
    return book.finish()


def _parts(words: dict[str, str], card_sheets: int, fold: bool) -> list[Part]:
    once = words["copies.once"]
    if fold:
        per_sheet = words["copies.times"].format(count=card_sheets)
        pieces = [
            Part(words["cards"], card_sheets, once, words["how.one_side_card"]),
            Part(words["cards.backs"], 1, per_sheet, words["how.glue_backs"]),
            Part(words["tangrams"], len(COLOUR_PAIRS), once, words["how.fold"]),
        ]
    else:
        pieces = [
            Part(words["cards"], 2 * card_sheets, once, words["how.both_sides"]),
            Part(words["tangrams"], len(COLOUR_PAIRS), once, words["how.both_sides_thick"]),
        ]
    return [
        Part(words["rules"], 1, once, words["how.paper"]),
        *pieces,
        Part(words["mat"], 2, words["copies.each_player"], words["how.mat"]),
        Part(words["scorepads"], 1, words["copies.two_players"], words["how.paper"]),
    ]
