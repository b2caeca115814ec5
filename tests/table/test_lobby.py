from random import Random

import pytest

from tests.games import SHORTEST_WIN
from tests.tabletop import Tabletop
from tiletable.refusal import Refusal
from tiletable.table.lobby import new_code


def test_codes_have_six_letters_and_no_vowel_or_look_alike():
    rng = Random(1)
    codes = [new_code(rng) for _ in range(500)]
    assert {len(code) for code in codes} == {6}
    assert not set("".join(codes)) & set("AEIOUYLQV01")


def test_a_game_needs_enough_players():
    with pytest.raises(Refusal, match="needs 2 players"):
        Tabletop("shiho", 1).act(0, "start")


def test_each_game_keeps_its_options_when_the_party_switches():
    table = Tabletop("shiho", 2, size=4)
    table.act(0, "lobby", game="show-and-tile")
    table.act(0, "options", options={"rounds": 2})
    assert table.act(0, "lobby", game="shiho")["options"]["size"] == 4
    assert table.act(0, "lobby", game="show-and-tile")["options"]["rounds"] == 2


def test_a_pause_stops_the_timer():
    table = Tabletop("shiho", 2, move_seconds=60)
    table.act(0, "start")
    table.wait(10)
    table.act(0, "pause")
    table.wait(500)
    assert table.table.wake_at is None
    table.act(0, "resume")
    table.wait(5)
    assert table.state()["seconds_left"] == 45
    assert table.table.wake_at == table.clock + 45


def test_an_action_that_answers_an_earlier_game_is_refused():
    table = Tabletop("shiho", 2)
    at = table.act(0, "start")["at"]
    table.act(0, "lobby")
    table.act(0, "start")
    with pytest.raises(Refusal, match="moved on"):
        table.act(table.state()["turn"], "move", move="1@a1", at=at)


def test_replaying_from_the_start_or_from_the_last_checkpoint_gives_the_same_table():
    table = Tabletop("shiho", 3)
    table.act(0, "kick", seat=2)
    table.act(0, "rename", seat=1, name="Bo")
    table.act(0, "options", options={"size": 6})
    table.act(0, "start")
    for move in SHORTEST_WIN:
        table.act(table.state()["turn"], "move", move=move)
    table.act(0, "rematch")
    table.act(0, "lobby", game="show-and-tile")
    table.act(0, "hand_host", seat=1)
    table.act(1, "start")
    table.act(1, "pause")
    table.act(1, "revoke_gallery")
    assert table.replayed() == table.replayed(table.table.start) == table.table
    assert [game.number for game in table.table.finished] == [1]
