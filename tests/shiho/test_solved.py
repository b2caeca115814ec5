"""The retrograde solver of benchmarks/shiho, on the one board that it solves in a moment."""

from random import Random

import pytest

from benchmarks.shiho.blunders import Judged, judge
from benchmarks.shiho.check_solved import best_of_moves, search_agrees
from benchmarks.shiho.solved import Board, Table, Value, solve
from tests.shiho.games import random_game
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.proof import Prover
from tiletable.shiho.rules import Rules

WORK = 10_000_000


@pytest.fixture(scope="module")
def table(tmp_path_factory: pytest.TempPathFactory) -> Table:
    folder = tmp_path_factory.mktemp("tables")
    solve(Board(3), folder, report=lambda line: None)
    return Table(Board(3), folder)


@pytest.mark.parametrize("draw_rounds", [2, 30, None])
def test_the_table_agrees_with_the_exact_search_and_the_rules(
    table: Table, draw_rounds: int | None
) -> None:
    rules, prover, seen = Rules(2, 3, draw_rounds=draw_rounds), Prover(Budget(work=WORK)), set()
    for seed in range(20):
        for position in random_game(rules, seed, longest=40)[1][3:-1]:
            value = table.value(position)
            assert value == best_of_moves(table, position)
            assert search_agrees(value, position, prover, WORK, depth=7)
            seen.add((position.phase, value.winner))
    assert seen == {(phase, winner) for phase in (1, 2) for winner in (0, 1, None)}


def test_the_first_player_wins_in_13(table: Table) -> None:
    assert table.value(Position.start(Rules(2, 3))) == Value(0, 13)


def test_a_win_on_the_last_move_stands_and_a_later_one_does_not(table: Table) -> None:
    rules = Rules(2, 3)
    positions = (p for seed in range(50) for p in random_game(rules, seed)[1] if p.phase == 2)
    position = next(p for p in positions if (table.value(p).moves or 0) >= 5)
    win = table.value(position)
    for late, expected in ((0, win), (1, Value())):
        lasted = 60 - win.moves + late
        moved = Position.from_stacks(rules, position.stacks(), position.turn, lasted)
        assert table.value(moved) == expected


def test_only_the_move_that_gives_a_win_away_is_judged_to(table: Table) -> None:
    position, moves, rng = Position.start(Rules(2, 3)), [], Random(1)
    while (value := table.value(position)).winner == 0 and not position.over:
        legal = rng.sample(position.legal_moves(), len(position.legal_moves()))
        moves.append(max(legal, key=lambda move: table.value(position.play(move)).winner == 1))
        position, lost_win = position.play(moves[-1]), value.moves
    *sound, last = judge(table, moves, seats={0})
    assert {(move.before, move.after) for move in sound} == {("won", "won")}
    assert last == Judged(1, "won", "lost" if value.winner else "drawn", lost_win)


def test_another_board_is_refused(table: Table) -> None:
    with pytest.raises(ValueError, match="another board"):
        table.value(Position.start(Rules(2, 3, diagonals=True)))
