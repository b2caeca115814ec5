from random import Random

import pytest

from tests.shiho.games import game_of, vectors
from tiletable import shiho
from tiletable.shiho.budget import Budget
from tiletable.shiho.search import analyse


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("puzzle", vectors("puzzles"))
def test_the_fastest_win_is_found(puzzle, threads):
    analysis = analyse(game_of(puzzle).position, Budget(work=300_000), Random(1), threads)
    assert analysis.best in puzzle["fastest"]
    assert analysis.win_in == puzzle["win_in"]


def test_three_by_three_is_a_first_player_win_in_thirteen():
    analysis = analyse(shiho.Game(size=3).position, Budget(work=1_000_000), Random(1))
    assert (analysis.win_in, analysis.no_win_within) == (13, 12)


def test_threads_share_out_every_move():
    game = shiho.Game(players=3)
    analysis = analyse(game.position, Budget(work=50_000), Random(1), threads=3)
    assert sorted(c.move for c in analysis.candidates) == sorted(game.legal_moves())
    assert analysis.win_in is None


@pytest.mark.parametrize("seconds", [0, 0.01])
def test_best_move_is_legal_and_leaves_the_game_alone(seconds):
    game = shiho.Game(players=7, size=7)
    assert shiho.best_move(game, seconds=seconds, seed=1) in game.legal_moves()
    assert game.moves == ()


@pytest.mark.parametrize(
    "effort", [{"seconds": -1}, {"seconds": float("nan")}, {"seconds": "1"}, {"threads": 0}]
)
def test_an_impossible_effort_is_refused(effort):
    with pytest.raises(ValueError, match=next(iter(effort))):
        shiho.best_move(shiho.Game(), **effort)


def test_a_finished_game_has_no_best_move():
    with pytest.raises(ValueError, match="player 1 has won"):
        shiho.best_move(game_of(vectors("games")[0]))
