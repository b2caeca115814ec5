"""A lobby whose options follow the players."""

import json
from pathlib import Path
from typing import get_args

import pytest

from tests.shiho.play.tables import play, refusal, started
from tests.tabletop import Tabletop
from tiletable import shiho
from tiletable.shiho.play.options import Automatic
from tiletable.shiho.rules import PLAYERS

ALL = list(get_args(Automatic))
RULES = ("size", "diagonals", "draw_rounds", "elements")


def options(table, *names):
    return [table.view()["options"][name] for name in names]


def test_automatic_options_follow_each_arrival_and_no_others_do():
    following, fixed = Tabletop("shiho", 1, automatic=ALL), Tabletop("shiho", 1)
    for players in PLAYERS:
        for table in (following, fixed):
            table.join(f"Guest {players}")
        assert options(following, *RULES) == [shiho.recommended(players)[name] for name in RULES]
        assert options(following, "stand_ins") == [players > 2]
        assert options(fixed, *RULES, "stand_ins", "repetition") == [5, False, 30, 1, True, False]
    assert following.replayed() == following.table


def test_what_the_host_sets_stays_until_it_is_made_automatic_again():
    table = Tabletop("shiho", 2, automatic=ALL)
    table.act(0, "options", options={"size": 7})
    table.act(0, "add_bot", level="easy")
    assert options(table, "size", "draw_rounds", "stand_ins") == [7, 50, False]
    table.act(0, "options", options={"automatic": ALL})
    assert options(table, "size") == [4]


def test_a_rematch_fits_those_who_are_left_and_keeps_the_score():
    table = started(3, automatic=ALL)
    table.act(2, "resign")
    table.act(1, "resign")
    table.act(2, "leave")
    table.act(0, "rematch")
    assert options(table, "size", "elements") == [6, 2]
    table.act(1, "resign")
    table.act(0, "rematch")
    assert table.state()["match"]["points"] == {"0": 1, "1": 0}


def test_a_third_player_ends_two_elements_each():
    table = Tabletop("shiho", 2, elements=2)
    table.join("Third")
    assert options(table, "elements") == [1]


def test_initial_options_are_for_a_game_that_is_new_to_the_table():
    table = Tabletop("show-and-tile", 3)
    assert refusal(table, 0, "lobby", game="shiho", initial_options={"size": 9})[1] == 422
    table.act(0, "lobby", game="shiho", initial_options={"automatic": ALL})
    assert options(table, "size") == [4]
    words = {"words": "cat"}
    assert refusal(table, 0, "lobby", game="show-and-tile", initial_options=words)[1] == 422
    table.act(0, "lobby", game="show-and-tile")
    table.act(0, "lobby", game="shiho", initial_options={"size": 7})
    assert options(table, "size") == [4]


@pytest.mark.parametrize(("open_stacks", "seen"), [(False, [3]), (True, [1, 3])])
def test_a_view_names_the_second_elements_that_can_be_seen(open_stacks, seen):
    table = started(elements=2, open_stacks=open_stacks)
    state = play(table, ["1@e5", "1@e1", "1@a1", "1@c5", "2@a1", "1@c1", "3@a1"])
    assert state["board"]["a1"] == {"seat": 0, "dots": 3}
    assert state["hands"] == {"0": [2, 2, 3], "1": [1, 3, 3]}
    hands = {"0": [2, 3, 2], "1": [2, 3, 3]}
    assert state["second"] == {"to_move": True, "hands": hands, "tiles": {"a1": seen, "c5": [1]}}


def test_the_lobby_has_figures_for_every_board_with_room():
    balance = json.loads((Path(shiho.__file__).parent / "web" / "balance.json").read_bytes())
    for players, elements in [(2, 2), *((count, 1) for count in PLAYERS)]:
        for size in range(3 if players == 2 else 4 if players < 6 else 5, 8):
            for diagonals in ("", " diagonals"):
                assert len(balance[f"{players}x{elements} on {size}{diagonals}"]) == 1 + players


def test_options_that_are_sent_back_with_one_change_keep_that_change():
    table = Tabletop("shiho", 2, automatic=ALL)
    table.act(0, "options", options=table.view()["options"] | {"size": 7})
    assert options(table, "size", "automatic") == [7, [name for name in ALL if name != "size"]]


def test_a_score_outlasts_choosing_the_value_that_an_option_has():
    table = started(automatic=ALL, games=3)
    table.act(1, "resign")
    table.act(0, "lobby")
    table.act(0, "options", options={"size": 6})
    assert table.act(0, "start")["state"]["match"]["points"] == {"0": 1, "1": 0}


def test_a_slow_table_is_due_while_a_bot_is_to_move():
    table = started(1, ["easy"], clock={"days": 1})
    assert table.table.wake_at > table.clock
    play(table, ["1@a1"])
    assert table.table.wake_at <= table.clock
