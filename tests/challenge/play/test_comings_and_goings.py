"""Late joiners, leavers and the absent."""

from tests.challenge.play.driver import HALVES, Classroom, squares, voting
from tests.tabletop import code_of
from tiletable.table import seating


def test_a_late_joiner_builds_at_once_or_from_the_next_round():
    room = squares(1)
    room.wait(40)
    late = room.join("Late")
    room.wait(5)
    assert room.solve(late)["solved"] == [{"seat": late, "points": 1000, "seconds": 5, "hints": 0}]
    room.solve(0)
    later = room.join("Later")
    assert room.state(later)["part"] == "waiting"
    assert room.act(0, "next")["state"]["builders"] == [0, late, later]


def test_a_player_who_sits_down_during_a_vote_holds_nothing_up():
    room = voting(3)
    late = room.join("Late")
    assert code_of(room.act, late, "vote", pair=0, choice=0) == "no_pair"
    for seat in room.players:
        room.vote(seat)
    assert room.step == "best"


def test_a_leaver_is_not_waited_for_and_cannot_win():
    room = squares()
    room.solve(1)
    room.solve(0)
    room.act(1, "leave")
    room.act(2, "leave")
    assert [solution["seats"] for solution in room.state()["result"]["solutions"]] == [[0]]
    state = room.act(0, "end")["state"]
    assert (state["winners"], state["standings"]) == ([0], [{"seat": 0, "score": 976, "place": 1}])


def test_who_leaves_after_the_last_point_keeps_their_place():
    room = Classroom(2, rounds=1)
    room.solve(1)
    room.solve(0)
    room.act(1, "leave")
    assert room.act(0, "next")["state"]["winners"] == [1]


def test_who_leaves_and_comes_back_does_not_score_twice():
    room = squares()
    room.solve(1)
    room.act(1, "leave")
    room.run(lambda table, _: seating.claim(table, 1, "another hash"))
    room.act(0, "approve_claim", claim=room.view(0)["claims"][0]["claim"])
    assert (room.state(1)["finished"], room.state(1)["mats"][1]["tiles"]) == (True, HALVES)
    assert code_of(room.solve, 1) == "already_solved"
    assert room.act(0, "end")["state"]["winners"] == [1]


def test_the_game_ends_with_its_last_builder():
    room = squares(1, teacher=True)
    room.act(1, "leave")
    assert (room.state()["ending"], room.state()["winners"]) == ("too_few", [])


def test_a_sleeping_phone_gets_a_grace_time_once():
    room = squares(2, grace=20, build_seconds=None)
    room.wait(absent={1})
    room.solve(0)
    assert room.state()["closing"] == {"for": "sleepers", "seats": [1]}
    room.wait(20)
    assert room.act(0, "next")["state"]["idle"] == [1]
    assert room.solve(0)["step"] == "solutions"
    room.wait(absent=())
    assert room.state()["idle"] == []


def test_a_result_waits_for_the_host_and_goes_on_without_one():
    room = squares(1)
    room.solve(0)
    room.wait(600)
    assert room.step == "solutions"
    room.wait(absent={0})
    room.wait(15)
    assert (room.step, room.state()["round"]) == ("build", 2)
