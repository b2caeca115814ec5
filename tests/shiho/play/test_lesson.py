"""Each step of the lesson does on the board what its text says."""

import json
from importlib.resources import files

import pytest

from tiletable.shiho import Game

LESSON = json.loads((files("tiletable") / "shiho/web/lesson.json").read_text())
TEXTS = json.loads((files("tiletable") / "shiho/text/en/study.json").read_text("utf-8"))
STEPS = {step["name"]: step for step in LESSON["steps"]}


def position(name):
    game = Game(size=LESSON["size"])
    for move in STEPS[name]["moves"].split():
        game.play(move)
    assert (game.turn, game.over) == (0, False)
    return game.position


@pytest.mark.parametrize("name", STEPS)
def test_only_the_line_wins_and_only_uncovering_loses(name):
    start = position(name)
    answers = [STEPS[name]["answer"]] if "answer" in STEPS[name] else start.legal_moves()
    assert {start.play(move).winner for move in answers} == {{"line": 0, "uncover": 1}.get(name)}


@pytest.mark.parametrize("name", [name for name in STEPS if "answer" in STEPS[name]])
def test_no_other_move_does_what_a_step_asks(name):
    start, answer = position(name), STEPS[name]["answer"]
    task = TEXTS[f"{name}.task"].format(square=answer[-2:])
    named = [move for move in start.legal_moves() if move[-2:] in task]
    winning = [move for move in start.legal_moves() if start.play(move).winner == 0]
    assert (named or winning) == [answer]
    # The words for a win that was not asked for speak of the T.
    assert name == "tee" or set(winning) <= {answer}


def test_the_diagonal_would_win_if_corners_counted():
    step = STEPS["corner"]
    assert Game.from_text(f"size=4 diagonals=yes {step['moves']} {step['answer']}").winner == 0


def test_the_t_is_four_tiles():
    stacks = position("tee").play(STEPS["tee"]["answer"]).stacks()
    assert sorted(name for name in stacks if stacks[name][-1] == 0) == ["b2", "c2", "c3", "d2"]


def test_the_line_step_has_one_winning_move():
    start = position("line")
    assert [m for m in start.legal_moves() if start.play(m).over] == [STEPS["line"]["answer"]]


def test_phase_two_begins_with_the_learner():
    start = position("take")
    assert start.phase_two_moves == 0
    assert {move[0] for move in start.legal_moves()} == {"^"}
