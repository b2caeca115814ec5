"""At a slow table absence is the rule, so it gives nobody the host's powers."""

import pytest

from tests.table.test_hosting import claim, hosts
from tests.tabletop import Tabletop, code_of

SLOW = {"clock": {"days": 3}}


@pytest.mark.parametrize("kind", ["lobby", "pause", "kick", "approve_claim", "rematch"])
def test_nobody_stands_in_during_a_slow_game(kind):
    table = Tabletop("shiho", 3, **SLOW)
    table.act(0, "start")
    fields = {"kick": {"seat": 2}, "approve_claim": {"claim": claim(table, 2)}}.get(kind, {})
    table.wait(3600, absent={0, 2})
    assert hosts(table) == (0, 0)
    assert table.view(1)["host_actions"] == table.view(1)["claims"] == []
    assert code_of(table.act, 1, kind, **fields) == "host_only"


def test_a_guest_who_comes_hours_later_can_start_and_nothing_else():
    table = Tabletop("shiho", 1, **SLOW)
    table.wait(7200, absent={0})
    table.join("Friend")
    assert table.view(1)["host_actions"] == ["start"]
    assert code_of(table.act, 1, "options", options={"clock": None}) == "host_only"
    assert table.act(1, "start")["status"] == "playing"
    assert hosts(table) == (0, 0)


def test_a_guest_does_not_start_under_the_owners_eyes_or_while_sitting_out():
    table = Tabletop("shiho", 3, **SLOW)
    assert code_of(table.act, 1, "start") == "host_only"
    table.act(2, "set_role", seat=2, role="audience")
    table.wait(absent={0})
    assert code_of(table.act, 2, "start") == "host_only"


def test_only_those_who_played_can_begin_the_next_game():
    table = Tabletop("shiho", 2, **SLOW)
    table.act(0, "start")
    table.act(0, "resign")
    table.wait(absent={0})
    table.join("Stranger")
    assert code_of(table.act, 2, "rematch") == "host_only"
    assert code_of(table.act, 1, "lobby") == "host_only"
    assert code_of(table.act, 1, "rematch") == "host_only"
    table.act(2, "set_role", seat=2, role="audience")
    assert table.act(1, "rematch")["number"] == 2
    assert table.replayed() == table.table


def test_a_stand_in_who_makes_the_table_slow_hands_it_back():
    table = Tabletop("shiho", 2)
    table.wait(absent={0})
    assert table.act(1, "options", options=SLOW)["host_actions"] == ["start"]
    assert hosts(table) == (0, 0)


def test_an_owner_who_leaves_a_slow_table_gives_it_to_a_guest():
    table = Tabletop("shiho", 2, **SLOW)
    table.act(0, "leave")
    assert hosts(table) == (1, 1)
