"""Writing, building and passing on, with everybody there."""

import pytest

from tests.games import tile
from tests.tabletop import code_of
from tests.telephone.tables import Telephone, content
from tiletable.telephone.play.passing import chain_at
from tiletable.words.deck import deck_words


@pytest.mark.parametrize(
    ("players", "links", "length"),
    [(3, None, 3), (4, None, 4), (8, None, 7), (30, None, 7), (9, 9, 9), (5, 2, 2), (4, 30, 4)],
)
def test_each_link_answers_the_one_before(players, links, length):
    top, prompts = Telephone(players, links=links, start=False), {}
    assert top.state()["turns"] == length
    top.act(0, "start")
    for turn in range(length):
        assert top.step == ("build" if turn % 2 else "write")
        assert top.state()["prompt"] is None
        prompts |= {(turn, seat): top.state(seat)["prompt"] for seat in range(players)}
        top.play_step()
    assert top.step == "reveal"
    chains = top.chains()
    assert [chain[0]["seat"] for chain in chains] == [*range(players)]
    for chain in chains:
        assert len({link["seat"] for link in chain}) == len(chain) == length
        for turn, link in enumerate(chain):
            assert set(link) == {"seat", "artwork" if turn % 2 else "text"}
            assert prompts[turn, link["seat"]] == (content(chain[turn - 1]) if turn else None)


@pytest.mark.parametrize("players", range(3, 31))
def test_a_chain_comes_from_a_new_neighbour_for_half_the_table_at_least(players):
    ring, turns = range(players), range(1, players + 1)
    assert sorted(chain_at(ring, 0, turn) for turn in turns) == [*ring]
    givers = [
        next(place for place in ring if chain_at(ring, place, turn - 1) == chain_at(ring, 0, turn))
        for turn in turns[1 : players // 2 + 1]
    ]
    assert len(set(givers)) == len(givers)


def test_a_draft_is_replaced_and_counts_when_time_is_up():
    top = Telephone(write_seconds=20)
    top.act(0, "write", text="first")
    state = top.act(0, "write", text="  a\u202e   second ")["state"]
    assert (state["text"], state["finished"], state["seconds_left"]) == ("a second", False, 20)
    top.wait(20)
    assert (top.step, top.state()["seconds_left"]) == ("build", 90)
    builder = top.holder(0)
    top.act(builder, "place", **tile())
    top.wait(90)
    first, second = top.chains()[0]
    assert (first, second["artwork"]["tiles"]) == ({"seat": 0, "text": "a second"}, [tile()])


def test_done_can_be_taken_back():
    top = Telephone()
    for seat, action in [(0, "done"), (1, "done"), (0, "undone"), (2, "done")]:
        top.act(seat, action)
    assert (top.step, top.state()["done"]) == ("write", [1, 2])


def test_a_text_is_short_and_printable():
    top = Telephone()
    assert top.act(0, "write", text="猫" * 80)["state"]["text"] == "猫" * 80
    assert code_of(top.act, 0, "write", text="猫" * 81) == "text_too_long"
    assert code_of(top.act, 0, "write", text="a\x00") == "bad_text"
    assert top.act(0, "write", text=" \u200b ")["state"]["text"] == ""
    assert code_of(top.act, 0, "place", **tile()) == "wrong_step"


def test_whoever_writes_no_first_phrase_gets_one_of_their_offers():
    top = Telephone()
    offers = top.state(1)["offers"]
    top.play_step(silent=[1])
    first = top.chains()[1][0]
    assert first["drawn"]
    assert first["text"] in offers


def test_offers_are_the_tables_words_and_a_rematch_has_others():
    top, deck = Telephone(30, language="de"), {entry.word for entry in deck_words("de")}
    offered = []
    for _ in range(2):
        for seat in range(30):
            plain, *twisted = top.state(seat)["offers"]
            assert [phrase in deck for phrase in (plain, *twisted)] == [True, False, False]
            offered.append(plain)
        top.act(0, "end")
        top.act(0, "rematch")
    assert len(set(offered)) == 60
    assert set(Telephone(words="ant, bee").state(0)["offers"]) == {"ant", "bee"}


def test_a_chain_goes_on_from_its_last_link_of_the_kind_that_is_needed():
    top = Telephone(7)
    top.play_step()
    top.play_step(silent=[top.holder(0)])
    assert top.state(top.holder(0))["prompt"] == {"text": "text 0 1"}, "it has no picture yet"
    picture = top.state(top.holder(1))["prompt"]
    top.play_step(silent=[top.holder(1)])
    assert top.state(top.holder(1))["prompt"] == {"text": "text 1 1"}
    top.play_step(silent=[top.holder(1)])
    assert top.state(top.holder(1))["prompt"] == picture
    top.play_until("over")
    assert [len(chain) for chain in top.chains()] == [6, 5, 7, 7, 7, 7, 7]


def test_a_host_who_skips_everything_still_gets_to_the_end():
    top = Telephone()
    steps = [top.act(0, "skip")["state"]["step"] for _ in range(5)]
    assert steps == ["build", "write", "reveal", "favourite", "over"]
    assert top.record()["ending"] == "played"


def test_the_host_changes_the_timers():
    top = Telephone()
    assert code_of(top.act, 1, "add_time") == code_of(top.act, 1, "skip") == "host_only"
    top.act(0, "set_timers", build_seconds=None)
    assert top.act(0, "add_time", seconds=15)["state"]["seconds_left"] == 45
    assert top.act(0, "skip")["state"]["seconds_left"] is None
    assert top.act(0, "skip")["state"]["seconds_left"] == 30


def test_the_lobby_says_how_long_it_takes():
    assert [Telephone(n, start=False).state()["minutes"] for n in (3, 8, 30)] == [4, 13, 24]
