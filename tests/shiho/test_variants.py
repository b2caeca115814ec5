"""Repetition, two elements each, leaving a game, and the recommended set-ups."""

from random import Random

import pytest

from benchmarks.shiho.setups import self_play
from tests.shiho.play.tables import SIX_STACKS
from tiletable import shiho
from tiletable.shiho.bots import choose_move
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.rules import PLAYERS, Rules
from tiletable.shiho.search import choose_best
from tiletable.shiho.tree import search_tree

CYCLE = ["^a1", "^c1", "3@a1", "3@c1"]


def played(moves, *players, **rules):
    game = shiho.Game(*players, **rules)
    for move in moves:
        game.play(move)
    return game


def test_the_third_appearance_of_a_position_draws_only_if_asked():
    moves = SIX_STACKS + CYCLE * 2
    assert not played(moves).over
    assert not played(moves[:-1], repetition=True).over
    game = played(moves, repetition=True)
    assert (game.over, game.winner, game.legal_moves()) == (True, None, [])


def test_a_copy_has_a_history_of_its_own():
    game = played(SIX_STACKS + CYCLE, repetition=True)
    for each in (game.copy(), game.copy()):
        for move in CYCLE:
            assert not each.over
            each.play(move)
        assert each.over


def test_the_search_knows_that_a_repeating_move_draws():
    position = played([*SIX_STACKS, *CYCLE * 2][:-1], repetition=True).position
    found = {each.move: each for each in search_tree(position, Budget(work=500))}
    assert (found["3@c1"].solved, found["3@c1"].chances) == (True, (0, 0))
    assert any(sum(each.chances) for each in found.values())


def test_with_two_elements_a_line_must_be_of_one():
    game = played(["1@a1", "1@e5", "1@b1", "1@e4", "1@c1", "1@e3", "1@d1"], elements=2)
    assert [game.position.top(square)[0] for square in ("a1", "b1", "c1", "d1")] == [0, 2, 0, 2]
    assert (game.over, game.turn) == (False, 1)


def test_a_player_wins_by_uncovering_their_other_element():
    stacks = {"a1": [2], "b1": [2], "c1": [2], "d1": [1, 2, 0]}
    position = Position.from_stacks(Rules(elements=2), stacks, 0, phase_two_moves=0)
    assert position.play("^d1").winner == 0
    assert choose_best(position, Budget(work=100), Random(1)) == "^d1"
    waiting = Position.from_stacks(Rules(elements=2), stacks, 2, phase_two_moves=0)
    assert "^d1" not in waiting.legal_moves()


def test_only_two_players_can_have_two_elements():
    with pytest.raises(ValueError, match="Only in a game of two"):
        shiho.Game(3, elements=2)


def test_whoever_is_out_only_passes_and_the_last_player_wins():
    game = played(["1@a1", "out", "1@c1", "1@a3"], 3)
    assert (game.legal_moves(), game.phase) == (["pass"], 1)
    with pytest.raises(ValueError, match="can only pass"):
        game.play("1@e5")
    game.play("pass")
    game.play("out")
    assert (game.over, game.winner, game.position.line) == (True, 0, ())


def test_the_line_of_someone_who_is_out_does_not_win():
    stacks = {"a1": [1], "b1": [1], "c1": [1], "d1": [2, 1, 0]}
    for out, winner in ((frozenset(), 1), (frozenset({1}), None)):
        assert Position.from_stacks(Rules(3), stacks, 0, 0, out).play("^d1").winner == winner


def test_a_game_in_which_nobody_can_move_again_is_over():
    squares = [file + rank for file in "abc" for rank in "123"]
    stacks = {square: [2 + n % 3] * 3 for n, square in enumerate(squares)}
    rules = Rules(5, size=3, draw_rounds=None)
    after = Position.from_stacks(rules, stacks, 4, 0, frozenset({2, 3})).play("out")
    assert (after.over, after.winner) == (True, None)


@pytest.mark.parametrize("players", PLAYERS)
def test_bots_rarely_draw_a_recommended_set_up(players):
    rules = shiho.Game(**shiho.recommended(players)).position.rules
    assert (rules.players, rules.repetition) == (players, True)
    games = [self_play(rules, "medium", Random(seed)) for seed in range(10)]
    assert sum(game.winner is None for game in games) <= 2


def test_a_number_of_players_without_a_game_has_no_recommendation():
    with pytest.raises(ValueError, match="players must be"):
        shiho.recommended(8)


def test_hard_varies_its_openings():
    def opening(rng):
        game = shiho.Game()
        for _ in range(4):
            game.play(choose_move(game.position, "hard", rng))
        return game.moves

    assert len({opening(Random(seed)) for seed in range(8)}) >= 7
