from collections import Counter

import pytest

from tests.show_and_tile.play.driver import GameDriver, as_json
from tiletable.show_and_tile import deck
from tiletable.show_and_tile.play import GAME
from tiletable.table.options import merged
from tiletable.words.deck import pack_words

DECK = {word.word: word for card in deck() for word in card}


def lesson(count):
    return [
        f"{'bcdfg'[n % 5]}a{'klmnp'[n // 5 % 5] * 2}o{'rstvz'[n // 25] * 3}" for n in range(count)
    ]


def rounds_of(game):
    """The hands and the chosen words of each round."""
    while game.step == "choose":
        hands = [game.hand(seat) for seat in game.view()["builders"]]
        game.choose_all()
        yield hands, [game.word(seat) for seat in game.view()["builders"]]
        while game.step not in ("choose", "favourite"):
            game.act(0, "skip")


def test_rematches_go_through_the_deck_then_reuse_the_cards_that_gave_no_word():
    carry_over, dealt, chosen = {}, [], []
    for seed in range(4):
        game = GameDriver("P" * 6, seed=seed, carry_over=carry_over)
        for hands, words in rounds_of(game):
            dealt += [word for hand in hands for word in hand]
            chosen += words
        carry_over = as_json(GAME.carry_over(game.state))
    assert len(set(dealt[: 8 * 36])) == 8 * 36
    assert set(dealt[: 9 * 36]) == set(DECK)
    assert len(set(chosen)) == len(chosen) == 96


def test_a_game_longer_than_the_deck_never_has_a_card_in_two_hands():
    for hands, _ in rounds_of(GameDriver("P" * 12, rounds=12)):
        assert len({word for hand in hands for word in hand}) == 72


@pytest.mark.parametrize(
    ("count", "players", "size"), [(20, 6, 3), (100, 3, 6), (5, 6, 2), (2, 12, 2), (1, 2, 1)]
)
def test_a_short_list_is_played_alone_with_smaller_hands(count, players, size):
    words = lesson(count)
    game = GameDriver("P" * players, words="\n".join(words))
    assert GAME.preview(game.options, game.party).hand_size == size
    played = list(rounds_of(game))
    assert len(played) == 4
    for hands, _ in played:
        assert all(len(set(hand)) == len(hand) == size for hand in hands)
        in_hands = {word for hand in hands for word in hand}
        assert in_hands <= set(words)
        assert len(in_hands) == min(count, size * players)


def test_mixing_gives_each_hand_a_card_of_each_and_no_word_twice():
    words = [*lesson(6), *list(DECK)[:150]]
    for hands, _ in rounds_of(GameDriver("P" * 12, words="\n".join(words), mix_deck=True)):
        assert all(len(set(hand)) == len(hand) and set(hand[:3]) <= set(words) for hand in hands)
    hand = GameDriver(words="\n".join(lesson(9)), mix_deck=True).hand(0)
    assert [word in DECK for word in hand] == [False] * 3 + [True] * 3


def test_a_pack_is_dealt_in_the_tables_language_unless_there_is_a_list():
    tales = {word.word for word in pack_words("fairy-tales", "de")}
    game = GameDriver("PPP", pack="fairy-tales", language="de")
    assert len({*game.hand(0), *game.hand(1), *game.hand(2)} & tales) == 18
    mixed = GameDriver(pack="fairy-tales", language="de", mix_deck=True).hand(0)
    assert set(mixed[:3]) <= tales
    assert tales.isdisjoint(mixed[3:])
    assert sorted(GameDriver("PP", pack="fairy-tales", words="kite, owl").hand(0)) == [
        "kite",
        "owl",
    ]


def test_a_custom_word_keeps_its_star_and_aliases():
    game = GameDriver("PP", words="lagomorph* / bunny").go_to("guess")
    game.act(1, "guess", artist=0, text="Bunny")
    assert game.go_to("reveal").act(0, "next")["scores"] == [3, 1]


def test_options_show_the_size_of_the_list_but_not_its_words():
    options = merged(GAME.options(), {"words": "1. ice cream\n2. hot dog*"}, "options")
    shown = GAME.show_options(options)
    assert shown.word_count == 2
    assert "cream" not in repr(shown)
    assert merged(options, {"words": " \n"}, "options").words is None


def test_no_choice_stands_out_as_the_word():
    places = Counter()
    for seed in range(20):
        game = GameDriver("P" * 12, seed=seed, pick_words=True)
        game.choose_all(star=seed % 2 == 0)
        choices = game.go_to("guess").view()["choices"]
        in_hands = {word for seat in range(12) for word in game.hand(seat)}
        assert len({word for words in choices.values() for word in words}) == 72
        for artist, words in choices.items():
            assert in_hands & set(words) == {game.word(int(artist))}
            assert len({DECK[word].star for word in words}) == 1
            places[words.index(game.word(int(artist)))] += 1
    assert all(20 < places[place] < 60 for place in range(6))


def test_a_deck_alias_on_a_custom_list_is_no_decoy():
    words = "fish, goldfish, lamp, tree, moon, boat, chair, pear"
    offers = []
    for seed in range(10):
        game = GameDriver("P" * 4, seed=seed, words=words, pick_words=True).go_to("guess")
        choices = game.view()["choices"]
        offers += [choices[artist] for artist in choices if game.word(int(artist)) == "fish"]
    assert offers
    assert not any("goldfish" in offer for offer in offers)


def test_picking_takes_only_words_on_offer_from_the_same_list():
    words = lesson(20)
    game = GameDriver("P" * 6, words="\n".join(words), pick_words=True).go_to("guess")
    choices = game.view(1)["choices"]["0"]
    assert len(choices) == 6
    assert set(choices) <= set(words)
    assert game.refusal(1, "guess", artist=0, text="cat") == (409, "not_a_choice")
    game.act(1, "guess", artist=0, text=game.word(0))
    game.act(2, "guess", artist=0, text=min(set(choices) - {game.word(0)}))
    assert game.go_to("reveal").act(0, "next")["scores"][:3] == [2, 1, 0]
