"""Rounds in which everybody fills the same outline."""

import subprocess
import sys

import pytest

from tests.challenge.play.driver import HALVES, OTHER_HALVES, SQUARE, Classroom, lesson, squares
from tests.games import tile
from tests.tabletop import Tabletop, code_of
from tiletable.challenge.outlines import geometry, solver
from tiletable.challenge.play import solutions


def test_the_last_tile_solves_and_sooner_scores_a_little_more():
    room = squares()
    room.wait(12)
    assert room.act(1, "place", **HALVES[0])["state"]["progress"] == [0, 50, 0]
    state = room.act(1, "place", **HALVES[1])["state"]
    assert state["solved"] == [{"seat": 1, "points": 1000, "seconds": 12, "hints": 0}]
    assert (state["done"], state["finished"], state["progress"]) == ([1], True, [0, 100, 0])
    room.solve(2)
    assert room.solve(0)["scores"] == [954, 1000, 976]
    assert room.step == "solutions"


def test_a_near_miss_does_not_count_and_removing_a_stray_tile_solves():
    room = Classroom(2, lesson=lesson(SQUARE | {"only": False}))
    assert room.solve(0, [HALVES[0], HALVES[1] | {"x": 4.9}])["solved"] == []
    assert room.solve(0, [*HALVES, tile(10, 8, 8)])["progress"][0] == 99
    assert room.act(0, "remove", tile=10)["state"]["scores"] == [1000, 0]


def test_only_the_trays_tiles_are_laid_and_a_solved_mat_stays():
    room = squares()
    assert code_of(room.act, 0, "place", **tile(10, 4.5, 4.5)) == "not_in_tray"
    assert code_of(room.solve, 0, [tile(10, 4.5, 4.5)]) == "not_in_tray"
    room.solve(0)
    for action in ({"type": "remove", "tile": 6}, {"type": "undone"}, {"type": "hint"}):
        assert code_of(room.act, 0, **action) == "already_solved"


def test_equal_solutions_are_one_whatever_their_tile_numbers_and_colours():
    room = squares(4)
    swapped = [HALVES[1] | {"tile": 6}, HALVES[0] | {"tile": 7, "flipped": True, "turn": 270}]
    room.solve(2, HALVES)
    room.solve(0, OTHER_HALVES)
    room.solve(1, swapped)
    room.act(3, "place", **HALVES[0])
    room.act(3, "done")
    result = room.state()["result"]
    assert [solution["seats"] for solution in result["solutions"]] == [[2, 1], [0]]
    assert result["solutions"][1]["artwork"]["tiles"] == OTHER_HALVES
    assert result["answer"] is None
    assert room.state()["mats"][3]["tiles"] == []


def test_nobody_wins_without_a_point():
    state = squares().act(0, "end")["state"]
    assert (state["winners"], len(state["standings"])) == ([], 3)


def test_if_nobody_solves_it_the_answer_is_shown():
    room = squares(2, build_seconds=30)
    room.act(0, "done")
    assert room.act(0, "undone")["state"]["done"] == []
    room.wait(30)
    assert room.state()["result"]["answer"]["tiles"] == HALVES
    assert room.state()["scores"] == [0, 0]


def test_hints_lead_to_a_solution_and_each_is_paid_for_once():
    room = Classroom(1, lesson=lesson({"id": "square-7"}))
    for taken in range(1, 7):
        room.act(0, "hint")
        hints = room.act(0, "hint")["state"]["hints"]
        assert (len(hints["tiles"]), hints["left"], hints["ready"]) == (taken, 6 - taken, False)
        assert room.act(0, "place", **hints["tiles"][-1])["state"]["hints"]["ready"] == (taken < 6)
    assert room.act(0, "hint")["state"]["hints"]["left"] == 0
    assert room.solve(0)["scores"] == [1000 - 6 * hints["cost"]] == [400]


def test_hints_leave_one_tile_to_find_though_the_tray_has_spare_ones():
    room = Classroom(1, lesson=lesson(SQUARE | {"only": False}))
    (hint,) = room.act(0, "hint")["state"]["hints"]["tiles"]
    room.act(0, "place", **hint)
    hints = room.act(0, "hint")["state"]["hints"]
    assert (hints["tiles"], hints["left"]) == ([hint], 0)


def test_a_hint_continues_the_builders_own_solution():
    room = squares()
    room.act(0, "place", **OTHER_HALVES[0])
    (hint,) = room.act(0, "hint")["state"]["hints"]["tiles"]
    assert room.act(0, "place", **hint)["state"]["scores"][0] == 650


def test_a_hint_falls_back_on_the_stored_solution(monkeypatch):
    monkeypatch.setattr(solutions, "HINT_BUDGET", 0)
    room = squares()
    room.act(0, "place", **OTHER_HALVES[0])
    assert room.act(0, "hint")["state"]["hints"]["tiles"] == HALVES[:1]


def test_a_log_replays_the_same_under_another_judge(monkeypatch):
    room = squares()
    room.act(1, "hint")
    room.solve(0)
    room.act(0, "skip")
    monkeypatch.setattr(geometry, "fills", None)
    monkeypatch.setattr(solver, "solve", None)
    monkeypatch.setattr(solutions, "is_among", None)
    assert room.replayed() == room.table


def tasks_of_a_game(room):
    tasks = []
    while room.step != "over":
        if room.step == "build":
            tasks.append(room.state()["outline"] or room.state()["word"])
        room.act(0, "skip")
    return tasks


def test_grades_rise():
    grades = [task["grade"] for task in tasks_of_a_game(Classroom(1))]
    assert grades == ["easy", "easy", "medium", "medium", "hard"]


def test_a_rematch_repeats_nothing():
    room = Classroom(1, task="mixed", grade="hard", rounds=12, words=", ".join("abcdefghijkl"))
    first = tasks_of_a_game(room)
    room.act(0, "rematch")
    assert len(set(map(str, first + tasks_of_a_game(room)))) == 24


def test_a_mixed_game_takes_turns_at_the_chosen_grade():
    tasks = tasks_of_a_game(Classroom(1, task="mixed", grade="hard", rounds=4, words="ant, bee"))
    assert [task["grade"] for task in tasks[::2]] == ["hard", "hard"]
    assert sorted(tasks[1::2]) == ["ant", "bee"]


def test_a_lessons_outlines_are_the_rounds_and_the_lobby_does_not_show_them():
    text = lesson({"id": "square-4"}, SQUARE)
    lobby = Tabletop("challenge", 1, lesson=text, task="words", rounds=9).view()
    assert lobby["options"]["lesson"] == {"title": "Monday", "length": 2}
    assert lobby["state"]["rounds"] == 2
    tasks = tasks_of_a_game(Classroom(1, lesson=text, task="words", rounds=9))
    assert [len(task["pieces"]) for task in tasks] == [4, 2]


@pytest.mark.parametrize(
    ("text", "code"),
    [("{", "bad_lesson"), (lesson(), "lesson_length"), (lesson({"id": "?"}), "outline_unknown")],
)
def test_a_faulty_lesson_is_refused_in_the_lobby(text, code):
    assert code_of(Tabletop("challenge", 1).act, 0, "options", options={"lesson": text}) == code


def test_a_server_starts_without_the_judges_library():
    program = "import sys; from tiletable.catalog import GAMES; print('shapely' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
