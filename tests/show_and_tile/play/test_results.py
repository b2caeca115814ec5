"""Verdicts, winners and records say what happened."""

import pytest

from tests.show_and_tile.play.driver import GameDriver
from tests.tabletop import Tabletop


def acorn_guessed(*texts):
    game = GameDriver("PPPPA", rounds=1, words="acorn")
    game.go_to("guess")
    for seat, text in enumerate(texts, 1):
        game.act(seat, "guess", artist=0, text=text)
    game.go_to("reveal").act(0, "next")
    return game


def verdicts(game):
    return [(g["group"], g["right"], g["ruling"]) for g in game.view()["reveal"]["guesses"]]


@pytest.mark.parametrize(
    ("texts", "right"),
    [
        (("corn", "a corn"), False),
        (("acorn", "An Acorn"), True),
        (("acorns", "the acorns"), True),
        (("acorn on a twig", "acornon a twig"), True),
    ],
)
def test_equal_guesses_share_a_verdict(texts, right):
    assert verdicts(acorn_guessed(*texts)) == [(0, right, None)] * 2


def test_the_audience_shares_the_builders_verdict_and_does_not_sway_it():
    game = acorn_guessed("corn", "", "", "a corn")
    assert game.view(4)["reveal"]["yours"]["right"] is False
    game = acorn_guessed("a corn", "", "", "corn")
    assert verdicts(game) == verdicts(acorn_guessed("a corn"))


def test_a_ruling_on_one_guess_holds_for_its_equals():
    game = acorn_guessed("nut", "A nut", "egg")
    game.act(0, "accept", guesser=2)
    assert verdicts(game) == [(0, True, "accepted")] * 2 + [(1, False, None)]
    assert game.view()["scores"] == [2, 1, 1, 0, 0]
    game.act(0, "reject", guesser=1)
    assert verdicts(game) == [(0, False, "rejected")] * 2 + [(1, False, None)]


def led_by_the_last_seat(players):
    """The last picture is on stage, its word not yet shown, and its artist is about to lead."""
    table, leader = Tabletop("show-and-tile", players, rounds=1), players - 1
    table.act(0, "start")
    table.act(0, "skip")
    table.act(0, "skip")
    table.act(0, "guess", artist=leader, text=table.state(leader)["word"])
    while (table.state()["reveal"] or {}).get("artist") != leader:
        table.act(0, "skip")
    return table, leader


def play_out(table):
    while table.view()["status"] != "over":
        table.act(0, "skip")
    return table.state()


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("skips", [1, 2, 3])
def test_leaving_after_the_last_point_changes_no_result(players, skips):
    table, leader = led_by_the_last_seat(players)
    for _ in range(skips):
        table.act(0, "skip")
    table.act(leader, "leave")
    over = play_out(table)
    assert (over["winners"], over["ending"]) == ([leader], "played")
    assert [(row["seat"], row["place"]) for row in over["standings"]][:2] == [(leader, 1), (0, 2)]


def test_a_leader_who_left_early_is_in_neither_the_winners_nor_the_standings():
    table = Tabletop("show-and-tile", 3, rounds=2)
    table.act(0, "start")
    table.act(0, "skip")
    table.act(0, "skip")
    table.act(0, "guess", artist=2, text=table.state(2)["word"])
    while table.state()["round"] == 1:
        table.act(0, "skip")
    table.act(2, "leave")
    over = play_out(table)
    assert over["winners"] == [0]
    assert over["standings"] == table.record()["standings"]
    assert [tuple(row.values()) for row in over["standings"]] == [(0, 1, 1), (1, 0, 2)]


def test_a_finished_record_stays_as_it_was():
    table, leader = led_by_the_last_seat(3)
    play_out(table)
    record = table.record()
    table.join("Late")
    table.join("Fan", "audience")
    table.act(1, "set_role", seat=1, role="audience")
    table.act(leader, "leave")
    assert table.record() == record
