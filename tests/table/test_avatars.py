import re

import pytest

from scripts.figures.__main__ import TARGET, module
from tests.tabletop import Tabletop, code_of
from tiletable.game import Seat
from tiletable.table import avatars
from tiletable.tangram.tiles import COLOUR_PAIRS


def worn(table):
    return [(s["avatar"]["figure"], tuple(s["avatar"]["colours"])) for s in table.view()["seats"]]


def tiles(table):
    return [tuple(mat["colours"]) for mat in table.view()["state"]["mats"]]


def test_the_client_draws_every_figure_from_real_tiles():
    drawn = TARGET.read_text(encoding="utf-8")
    assert drawn == module()
    assert set(re.findall(r"^  (\w+):", drawn, re.M)) == {*avatars.FIGURES, *avatars.BOT_FIGURES}
    assert avatars.PAIRS == COLOUR_PAIRS


def test_a_crowd_gets_every_figure_before_one_repeats_and_no_twins():
    table = Tabletop("show-and-tile", 6)
    for number in range(100):
        table.join(f"Fan {number}", "audience")
    for _ in range(6):
        table.act(0, "add_bot")
    everyone = worn(table)
    assert len(set(everyone)) == len(everyone)
    assert {figure for figure, _ in everyone[:24]} == set(avatars.FIGURES)
    assert {figure for figure, _ in everyone[-6:]} == set(avatars.BOT_FIGURES)


def test_seats_that_were_stored_without_an_avatar_differ_too():
    assert len({avatars.of(Seat("Ann"), number) for number in range(144)}) == 144
    assert avatars.of(Seat("Bot", bot="easy"), 5).figure in avatars.BOT_FIGURES


def test_a_wish_is_granted_unless_it_makes_a_twin():
    table = Tabletop("shiho")
    wish = avatars.AvatarChoice("fox", ("green", "red"))
    table.join("Ann", wish=wish)
    table.join("Ben", wish=wish)
    assert worn(table) == [("fox", ("red", "green")), ("fox", ("blue", "red"))]


def test_anyone_changes_their_own_between_games():
    table = Tabletop("shiho", 2)
    table.act(1, "set_avatar", figure="owl")
    table.act(1, "set_avatar", colours=["green", "yellow"])
    assert worn(table)[1] == ("owl", ("yellow", "green"))
    assert code_of(table.act, 1, "set_avatar", colours=["red", "red"]) == "bad_colours"
    table.act(0, "start")
    assert code_of(table.act, 1, "set_avatar", figure="cat") == "game_running"


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, [0, 1, 2]),
        ({2: 5}, [0, 1, 5]),
        ({1: 4, 2: 4}, [0, 4, 4]),
        ({2: 0}, [2, 1, 0]),  # Seat 0 did not choose, and gives way.
    ],
)
def test_chosen_colours_become_the_tiles(chosen, expected):
    table = Tabletop("show-and-tile", 3)
    for seat, pair in chosen.items():
        table.act(seat, "set_avatar", colours=list(COLOUR_PAIRS[pair]))
    table.act(0, "start")
    assert tiles(table) == [COLOUR_PAIRS[pair] for pair in expected]
