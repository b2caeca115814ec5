"""The host lets a name past the family filter."""

import json

import pytest

from tests.tabletop import Tabletop, code_of
from tiletable.table import seating

REQUEST = {"seat": 2, "name": "Dick"}


def asking(game="shiho", host_role="player"):
    table = Tabletop(game)
    table.join("Ann", host_role)
    table.join("Ben")
    table.join(" Dick ", fallback="Guest")
    return table


def names(table):
    return [seat["name"] for seat in table.view()["seats"]]


def reclaim(table, seat):
    table.run(lambda now, _: seating.claim(now, seat, "new hash"))
    table.act(0, "approve_claim", claim=table.view(0)["claims"][0]["claim"])


def test_a_guest_sits_at_once_and_only_the_host_sees_the_name():
    table = asking()
    assert names(table) == ["Ann", "Ben", "Guest 3"]
    assert table.view(0)["name_requests"] == [REQUEST]
    assert [table.view(seat)["name_pending"] for seat in (None, 0, 1, 2)] == [0, 0, 0, 1]
    table.act(0, "start")
    table.act(0, "resign")
    table.act(1, "resign")
    assert "Dick" not in json.dumps([table.record(), *map(table.view, (None, 1, 2))])


def test_a_fallback_is_unique_and_only_for_a_filtered_name():
    table = Tabletop("shiho")
    table.join("guest 2", fallback="Guest")
    table.join("Dick", fallback="Guest")
    assert names(table) == ["guest 2", "Guest 3"]


@pytest.mark.parametrize(
    ("name", "fallback", "code"),
    [
        ("Dick", "shit", "name_rude"),
        ("Dick", " ", "name_empty"),
        ("Dick", "x" * 24, "name_too_long"),
        ("Dick " * 6, "Guest", "name_too_long"),
        ("Ann", "Guest", "name_taken"),
    ],
)
def test_both_names_are_checked(name, fallback, code):
    assert code_of(asking().join, name, fallback=fallback) == code


def test_asking_again_with_the_same_token_changes_nothing():
    def again(table, context):
        return seating.join(table, context, "Dick", "player", "hash 2", fallback="Guest")

    assert asking().run(again) == []


@pytest.mark.parametrize("name", ["Dick", "Guest 3", "Richard"])
def test_any_rename_answers_the_request_and_may_come_twice(name):
    table = asking()
    for _ in range(2):
        assert table.act(0, "rename", seat=2, name=name, allow=True)["name_requests"] == []
    assert (names(table)[2], table.view(2)["name_pending"]) == (name, False)


def test_allowing_skips_the_filter_and_nothing_else():
    table = asking()
    assert code_of(table.act, 0, "rename", seat=2, name="Dick") == "name_rude"
    assert code_of(table.act, 2, "rename", seat=2, name="Dick", allow=True) == "host_only"
    table.act(0, "rename", seat=1, name="Dick", allow=True)
    assert code_of(table.act, 0, "rename", seat=2, name="Dick", allow=True) == "name_taken"


def test_a_request_and_an_allowed_name_outlast_games_restarts_and_leaving():
    table = asking()
    table.act(0, "lobby", game="show-and-tile")
    table.table = table.replayed(table.table.start)
    assert table.view(0)["name_requests"] == [REQUEST]
    table.act(0, "rename", **REQUEST, allow=True)
    table.act(0, "lobby", game="shiho")
    table.act(0, "start")
    table.act(0, "resign")
    table.act(1, "resign")
    table.act(0, "rematch")
    table.act(2, "leave")
    table.table = table.replayed(table.table.start)
    reclaim(table, 2)
    assert (names(table)[2], table.view()["seats"][2]["left"]) == ("Dick", False)


def test_a_name_from_when_the_filter_was_off_is_not_allowed_by_that():
    table = Tabletop("shiho", 1)
    table.act(0, "settings", settings={"family_filter": False})
    table.act(table.join("Dick"), "leave")
    table.act(0, "settings", settings={"family_filter": True})
    assert code_of(reclaim, table, 1) == "name_rude"


def test_a_request_waits_while_the_guest_has_left_and_a_kick_erases_it():
    table = asking()
    table.act(2, "leave")
    assert table.view(0)["name_requests"] == []
    reclaim(table, 2)
    assert table.view(0)["name_requests"] == [REQUEST]
    table.act(0, "kick", seat=2)
    assert "Dick" not in repr(table.table.meta)


@pytest.mark.parametrize("host_role", ["player", "presenter"])
def test_a_stand_in_neither_sees_nor_answers(host_role):
    table = asking("show-and-tile", host_role)
    table.wait(absent={0})
    assert (table.view(1)["host"], table.view(1)["name_requests"]) == (1, [])
    assert code_of(table.act, 1, "rename", **REQUEST, allow=True) == "owner_only"
