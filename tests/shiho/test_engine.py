"""Holds the compiled engine to the readable rules, in each build that this processor can run."""

import ctypes
from math import sqrt
from random import Random

import pytest

from benchmarks.shiho import baseline
from tests.shiho.games import move_code, random_games
from tiletable import shiho
from tiletable.shiho import engine
from tiletable.shiho.budget import Budget
from tiletable.shiho.notation import OUT
from tiletable.shiho.position import Position
from tiletable.shiho.proof import Prover
from tiletable.shiho.rules import NAMES, Rules, line_through
from tiletable.shiho.tree import search_tree


@pytest.fixture(params=["portable", "fastest"])
def library(request):
    return engine.load("portable") if request.param == "portable" else engine.library()


def test_moves_and_winners_agree_under_all_rules(library):
    codes = (ctypes.c_uint8 * engine.MAX_LEGAL_MOVES)()
    for _, moves, positions in random_games(480):
        board = engine.native_board(positions[0])
        for move, after in zip(moves, positions[1:], strict=True):
            winner = library.board_play(board, move_code(move))
            assert winner == (engine.NOBODY if after.winner is None else after.winner)
            legal = codes[: library.board_legal_moves(board, codes)]
            assert sorted(legal) == sorted(map(move_code, after.legal_moves()))


def test_moves_and_winners_agree_after_a_player_has_left(library):
    codes, rng, games = (ctypes.c_uint8 * engine.MAX_LEGAL_MOVES)(), Random(1), 0
    for rules, _, positions in random_games(140):
        if rules.players == 2 or (position := rng.choice(positions[:-1]).play(OUT)).over:
            continue
        board, games = engine.native_board(position), games + 1
        for _ in range(100):
            legal = codes[: library.board_legal_moves(board, codes)]
            assert sorted(legal) == sorted(map(move_code, position.legal_moves()))
            position = position.play(move := rng.choice(position.legal_moves()))
            winner = library.board_play(board, move_code(move))
            assert winner == (engine.NOBODY if position.winner is None else position.winner)
            if position.over:
                break
    assert games > 50


@pytest.mark.parametrize("diagonals", [False, True])
def test_wins_agree_on_crowded_tiles_at_every_edge(library, diagonals):
    rng, rules, wins = Random(1), Rules(size=7, diagonals=diagonals), 0
    for _ in range(1500):
        corner = 8 * rng.randrange(4) + rng.randrange(4)
        last, *others = rng.sample([corner + 8 * r + f for r in range(4) for f in range(4)], 7)
        others = others[: rng.randint(3, 6)]
        if any(line_through(s, sum(1 << o for o in others), diagonals) for s in others):
            continue
        stacks = {NAMES[s]: [[1, 1, 0], [0]][n // 3] for n, s in enumerate(others[:5])}
        position, move = Position.from_stacks(rules, stacks, 0), f"1@{NAMES[last]}"
        won = library.board_play(engine.native_board(position), move_code(move)) == 0
        assert won == position.play(move).over
        wins += won
    assert wins > 50


def test_random_playouts_are_legal_games_that_end_when_they_should(library):
    codes, winner = (ctypes.c_uint8 * 300)(), ctypes.c_int32()
    for seed, (_, _, positions) in enumerate(random_games(480, seed=1)):
        position = positions[0]
        board = engine.native_board(position)
        length = library.playout_record(board, seed, codes, 300, ctypes.byref(winner))
        for code in codes[:length]:
            position = position.play(engine.move_of(code, position))
        assert position.over or length == 300
        assert winner.value == (engine.NOBODY if position.winner is None else position.winner)


@pytest.mark.parametrize(("players", "size"), [(2, 3), (4, 5), (7, 7)])
def test_playouts_end_as_often_each_way_as_a_plain_programs(players, size):
    games = 20_000
    ours, plain = (play(players, size, games, 1) for play in (shiho.playouts, baseline.playouts))
    assert ours.draws + sum(ours.wins) == games
    assert ours.moves == pytest.approx(plain.moves, rel=0.02)
    for a, b in zip([ours.draws, *ours.wins], [plain.draws, *plain.wins], strict=True):
        assert abs(a - b) <= 4 * sqrt(a + b)


def test_playouts_follow_their_seed_and_count():
    assert shiho.playouts(games=50, seed=1) == shiho.playouts(games=50, seed=1)
    assert shiho.playouts(games=50, seed=1) != shiho.playouts(games=50, seed=2)
    for games in (0, 1, 5, 100_001):
        result = shiho.playouts(size=3, games=games, draw_rounds=1)
        assert result.draws + sum(result.wins) == games
    with pytest.raises(ValueError, match="games must be"):
        shiho.playouts(games=-1)


def wins_within(position: Position, player: int, moves: int) -> bool:
    if position.over or not moves:
        return position.winner == player
    outcomes = (wins_within(position.play(m), player, moves - 1) for m in position.legal_moves())
    return any(outcomes) if position.turn == player else all(outcomes)


def test_proofs_agree_with_brute_force():
    proven = 0
    for rules, _, positions in random_games(240, seed=2):
        prover, deepest = Prover(Budget(work=1)), 6 if rules.size == 3 else 4
        for position in positions[-5:-1]:
            player = positions[-1].winner or 0
            for moves in range(deepest + 1):
                expected = wins_within(position, player, moves)
                assert prover.wins_within(position, player, moves, Budget()) == expected
                proven += expected and moves > 2
    assert proven > 100


def test_what_the_tree_calls_a_forced_win_is_one():
    claims = 0
    for _, _, positions in random_games(480, seed=3):
        for position in positions[-8:-1:2]:
            for move in search_tree(position, Budget(work=1500)):
                if move.winner == position.turn and move.win_in > 1:
                    proof = position.play(move.move), position.turn, move.win_in - 1
                    assert Prover(Budget(work=100_000)).wins_within(*proof, Budget())
                    claims += 1
    assert claims > 20


def test_all_builds_judge_alike(monkeypatch):
    def judge():
        return [search_tree(game[2][4], Budget(work=3000)) for game in random_games(60)]

    fastest, portable = judge(), engine.load("portable")
    monkeypatch.setattr(engine, "library", lambda: portable)
    assert judge() == fastest


def test_a_missing_library_gets_a_clear_refusal():
    with pytest.raises(ValueError, match="install Tiletable again"):
        engine.load("absent")
