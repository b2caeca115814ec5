"""Bots solve from the outline alone, build words and vote."""

from random import Random

import msgspec
import pytest

from tests.challenge.play.driver import lesson
from tests.games import tile
from tests.tabletop import Tabletop
from tiletable.challenge.play import GAME, bots
from tiletable.game import Observation
from tiletable.tangram.designs import build
from tiletable.tangram.guessing import Guesser


def with_a_bot(level, players=1, **options):
    table = Tabletop("challenge", players, **options)
    table.act(0, "add_bot", level=level)
    table.act(0, "start")
    return table


def plan_of(table, seat):
    state, party = table.table.state, table.table.meta.party
    view, level = (
        GAME.view(state, party, seat, table.table.time(table.clock)),
        party.seats[seat].bot,
    )
    return list(
        GAME.bots.plan(Observation(seat, level, view, None, state.options, Random(1), Guesser()))
    )


def follow(table, seat, plan):
    for planned in plan:
        table.act(seat, **planned.action)


def test_a_bot_takes_a_persons_time_and_hurries_once_people_are_done():
    table = with_a_bot("hard", lesson=lesson({"id": "square-7"}))
    plan = plan_of(table, 1)
    assert 25 < sum(planned.wait for planned in plan) < 60
    follow(table, 1, plan[:3])
    table.act(0, "done")
    rest = plan_of(table, 1)
    assert (len(rest), sum(planned.wait for planned in rest) < 2) == (4, True)
    follow(table, 1, rest)
    assert table.state()["scores"] == [0, 1000]


def test_a_bot_that_finds_no_solution_pays_for_hints_until_it_does(monkeypatch):
    monkeypatch.setattr(bots, "SOLVER_BUDGET", 4)
    table = with_a_bot("hard", lesson=lesson({"id": "square-7"}))
    while not table.state()["done"]:
        follow(table, 1, plan_of(table, 1))
    (solve,) = table.state()["solved"]
    assert 3 <= solve["hints"] <= 6


@pytest.mark.parametrize(("level", "solved"), [("easy", range(4, 10)), ("hard", [10])])
def test_only_a_weaker_bot_gives_up(level, solved):
    table = with_a_bot(level, lesson=lesson(*[{"id": "square-4"}] * 10))
    for _ in range(10):
        follow(table, 1, plan_of(table, 1))
        assert table.state()["done"] == [1]
        table.act(0, "done")
        table.act(0, "next")
    assert table.state()["scores"][1] / 1000 in solved


def test_a_bot_builds_the_word_and_votes_for_the_better_likeness():
    table = with_a_bot("hard", players=2, task="words", words="house")
    follow(table, 2, plan_of(table, 2))
    assert len(table.state(2)["mats"][2]["tiles"]) > 1
    table.act(0, "place", **tile(12))
    table.act(1, "arrange", tiles=msgspec.to_builtins(build("house", 1).tiles))
    table.act(0, "skip")
    follow(table, 2, plan_of(table, 2))
    assert table.act(0, "skip")["state"]["scores"] == [0, 1000, 500]


def test_a_bot_does_not_hold_up_a_word_that_it_cannot_build():
    table = with_a_bot("easy", task="words", words="Mrs Okafor")
    assert [planned.action for planned in plan_of(table, 1)] == [{"type": "done"}]
