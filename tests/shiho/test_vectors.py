import pytest

from tests.shiho.games import game_of, vectors
from tiletable.shiho import engine
from tiletable.shiho.position import Position


def perft(position: Position, depth: int) -> int:
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("vector", vectors("perft"))
def test_move_sequences_are_counted_right(vector):
    game = game_of(vector)
    assert game.phase == vector["phase"]
    for depth, count in enumerate(vector["counts"], 1):
        assert engine.library().board_perft(engine.native_board(game.position), depth) == count
        if count < 300_000:
            assert perft(game.position, depth) == count


@pytest.mark.parametrize("vector", vectors("games"), ids=lambda vector: vector["shows"])
def test_whole_games_end_as_recorded(vector):
    game = game_of(vector)
    assert (game.over, game.winner, game.phase) == (True, vector["winner"], vector["phase"])
    assert game.legal_moves() == []
