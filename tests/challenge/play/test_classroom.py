"""What a teacher sees and may do, and what a pupil who stands in may not."""

import pytest

from tests.challenge.play.driver import HALVES, Classroom, squares, voting
from tests.games import tile
from tests.tabletop import code_of


def mats_seen(room, seat):
    return [artist for artist, mat in enumerate(room.state(seat)["mats"]) if mat["tiles"]]


@pytest.mark.parametrize("teacher", [True, False])
def test_only_a_host_who_does_not_play_sees_the_mats(teacher):
    room = squares(teacher=teacher)
    for seat in (1, 2):
        room.act(seat, "place", **HALVES[0])
    assert mats_seen(room, 0) == ([1, 2] if teacher else [])
    assert room.state(0)["roster"]["sees_mats"] == teacher
    assert (mats_seen(room, 1), mats_seen(room, None)) == ([1], [])
    assert room.state(1)["roster"] is room.state()["roster"] is None


def test_whoever_comes_no_further_for_a_minute_is_stuck():
    room = squares(4, teacher=True, build_seconds=None)
    room.solve(4)
    room.wait(30)
    room.act(1, "place", **HALVES[0])
    room.act(2, "place", **tile(6, 8, 8))
    assert room.table.wake_at == room.clock + 30
    room.wait(30)
    assert room.state(0)["roster"]["stuck"] == [2, 3]
    room.act(2, "place", **HALVES[0])
    room.act(1, "remove", tile=6)
    room.act(1, "place", **HALVES[0])
    room.wait(30)
    assert room.state(0)["roster"]["stuck"] == [1, 3]


def test_a_pause_runs_no_clock():
    room = squares(teacher=True, build_seconds=100)
    room.act(0, "pause")
    room.wait(500)
    state = room.act(0, "resume")["state"]
    assert (state["seconds_left"], state["roster"]["stuck"]) == (100, [])


def test_hands_are_listed_in_order_until_lowered_or_solved():
    room = squares(4, teacher=True)
    for seat in (3, 1, 3, 2, 4):
        assert room.act(seat, "help")["state"]["wants_help"]
    room.act(1, "hint")
    roster = room.state(0)["roster"]
    assert (roster["help"], roster["hints"]) == ([3, 1, 2, 4], [0, 1, 0, 0, 0])
    assert code_of(room.act, 1, "help", seat=3, wanted=False) == "host_only"
    assert code_of(room.act, 0, "help", seat=3) == "not_building"
    room.act(0, "help", seat=3, wanted=False)
    room.act(1, "help", wanted=False)
    room.solve(2)
    assert room.state(0)["roster"]["help"] == [4]


def test_pictures_wait_for_approval():
    room = voting(4, teacher=True, approve=True)
    assert (room.step, mats_seen(room, 0), mats_seen(room, 1)) == ("review", [1, 2, 3, 4], [1])
    room.act(0, "hide", artist=2)
    assert (mats_seen(room, 0), mats_seen(room, 2)) == ([1, 2, 3, 4], [])
    assert code_of(room.act, 1, "approve") == "host_only"
    assert room.act(0, "approve")["state"]["step"] == "vote"
    assert mats_seen(room, 0) == [1, 3, 4]


def test_a_pupil_who_stands_in_keeps_the_game_going_and_no_more():
    room = Classroom(3, teacher=True, task="words", approve=True)
    room.build(1, 2, 3)
    room.wait(absent={0})
    assert (room.view()["host"], room.state(1)["roster"]) == (1, None)
    room.act(1, "hide", artist=2)
    room.act(1, "skip")
    assert mats_seen(room, 1) == [1]
    for action in ("approve", "skip", "end"):
        assert code_of(room.act, 1, action) == "owner_only"
    assert code_of(room.act, 1, "hide", artist=2, hidden=False) == "owner_only"


def test_a_hidden_mat_is_off_every_screen_but_its_builders_and_keeps_its_points():
    room = squares(teacher=True)
    room.act(3, "place", **HALVES[0])
    room.act(0, "hide", artist=3)
    assert (mats_seen(room, 0), mats_seen(room, 3)) == ([], [3])
    room.solve(1)
    room.act(0, "end")
    assert room.state()["highlights"][0]["seats"] == [1]
    assert room.act(0, "hide", artist=1, round=1)["state"]["highlights"] == []
    (result,) = room.record()["rounds"]
    assert [(s["hidden"], s["artwork"]["tiles"]) for s in result["solutions"]] == [(True, [])]
    assert (result["answer"]["tiles"], room.record()["winners"]) == (HALVES, [1])
    assert code_of(room.act, 0, "hide", artist=1, round=2) == "no_picture"


def test_a_game_that_is_ended_before_approval_keeps_no_picture():
    room = voting(3, teacher=True, approve=True)
    room.act(0, "end")
    assert (room.record()["rounds"], mats_seen(room, None)) == ([], [])


def test_the_host_adds_time_and_sets_the_timers_to_come():
    room = Classroom(3, task="words", build_seconds=20)
    room.build(0, 1, 2)
    assert room.act(0, "add_time")["state"]["seconds_left"] == 50
    assert room.act(0, "set_timers", vote_seconds=None)["state"]["timers"]["build_seconds"] == 20
    room.wait(50)
    assert (room.step, room.state()["seconds_left"]) == ("vote", None)
    assert code_of(room.act, 0, "add_time") == "no_timer"


@pytest.mark.parametrize("players", [1, 2, 40])
def test_a_host_who_only_skips_reaches_the_end(players):
    room, steps = Classroom(players, teacher=True, task="mixed", rounds=2, approve=True), []
    while room.step != "over":
        if room.step == "build" and room.state()["word"]:
            room.build(*room.players)
        steps.append(room.step)
        room.act(0, "skip")
    assert steps == ["build", "solutions", "build", "review", *["vote"][: players > 2], "best"]
    assert room.state()["ending"] == "played"
