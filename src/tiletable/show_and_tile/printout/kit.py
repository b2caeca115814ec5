"""The kit's parts in order. Each front is on an odd page, so that its back lands behind it."""

from pathlib import Path

from tiletable.paper.document import Document
from tiletable.paper.front_matter import Part, draw_front_matter
from tiletable.paper.typesetter import Typesetter
from tiletable.refusal import TooLarge
from tiletable.show_and_tile.printout import KitOrder, mat, scorepad, tangrams, word_cards
from tiletable.show_and_tile.printout.illustrations import cover_picture, rules_picture
from tiletable.tangram.tiles import COLOUR_PAIRS
from tiletable.words.deck import Card, deck, deck_words, pack_words
from tiletable.words.lists import read_words


def draw_kit(order: KitOrder, font: Path | None, max_words: int | None) -> bytes:
    cards = _cards(order, max_words)
    doc = Document("Show & Tile", "show_and_tile", order)
    typesetter = Typesetter(doc, font)
    typesetter.check(word.word for card in cards for word in card)

    parts = _parts(doc.labels, word_cards.sheets_for(cards), order.fold)
    draw_front_matter(doc, parts, cover_picture, rules_picture)
    word_cards.draw_cards(doc, typesetter, cards, one_sided=order.fold)
    if order.fold:
        tangrams.draw_folded(doc)
    else:
        tangrams.draw_two_sided(doc)
    mat.draw_mat(doc)
    scorepad.draw_scorepads(doc)
    return doc.finish()


def _cards(order: KitOrder, max_words: int | None) -> tuple[Card, ...]:
    if order.words and order.words.strip():
        words = read_words(order.words).words
    elif order.pack:
        words = pack_words(order.pack, order.language)
    else:
        return deck(order.language)
    if max_words is not None and len(words) > max_words:
        raise TooLarge(
            "kit_too_large",
            f"A download has at most {max_words:,} words, not {len(words):,}. "
            "`tiletable print` takes longer lists.",
        )
    if not order.mix_deck:
        return word_cards.as_cards(words)
    in_deck = {word.word.casefold() for word in deck_words(order.language)}
    added = [word for word in words if word.word.casefold() not in in_deck]
    return word_cards.as_cards(added) + deck(order.language)


def _parts(labels: dict[str, str], card_sheets: int, fold: bool) -> list[Part]:
    once = labels["copies.once"]
    if fold:
        per_sheet = labels["copies.times"].format(count=card_sheets)
        pieces = [
            Part(labels["cards"], card_sheets, once, labels["how.one_side_card"]),
            Part(labels["cards.backs"], 1, per_sheet, labels["how.glue_backs"]),
            Part(labels["tangrams"], len(COLOUR_PAIRS), once, labels["how.fold"]),
        ]
    else:
        pieces = [
            Part(labels["cards"], 2 * card_sheets, once, labels["how.both_sides"]),
            Part(labels["tangrams"], len(COLOUR_PAIRS), once, labels["how.both_sides_thick"]),
        ]
    return [
        *pieces,
        Part(labels["mat"], 2, labels["copies.each_player"], labels["how.mat"]),
        Part(labels["scorepads"], 1, labels["copies.two_players"], labels["how.paper"]),
    ]
