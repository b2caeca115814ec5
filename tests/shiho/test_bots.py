from random import Random

import pytest

from benchmarks.shiho.match import play_match, player_named
from tests.shiho.games import random_games
from tiletable.shiho.bots import choose_move, misremember
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.search import choose_best


def hurried_hard(game, rng):
    return choose_best(game.position, Budget(work=3000), rng)


def gives_a_win_away(position: Position, move: str) -> bool:
    after = position.play(move)
    return after.winner is not None or any(
        after.play(reply).winner == after.turn for reply in after.legal_moves()
    )


@pytest.mark.parametrize("work", [0, 3000])
def test_hard_takes_every_win_in_one_and_stops_every_one_it_can(work):
    taken = stopped = 0
    for _, _, positions in random_games(60):
        for position in positions[-5:-1]:
            moves = position.legal_moves()
            move = choose_best(position, Budget(work=work), Random(1))
            if wins := [m for m in moves if position.play(m).winner == position.turn]:
                assert move in wins
                taken += 1
            elif safe := [m for m in moves if not gives_a_win_away(position, m)]:
                assert move in safe
                stopped += safe != moves
    assert min(taken, stopped) > 15


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_moves_are_legal_under_all_rules_and_follow_the_seed(level):
    for _, _, positions in list(random_games(60))[:: 13 if level == "hard" else 1]:
        position = positions[len(positions) * 2 // 3 - 1]
        move = choose_move(position, level, Random(1))
        assert move in position.legal_moves()
        assert move == choose_move(position, level, Random(1))


def test_forgetting_changes_covered_tiles_only():
    changed = 0
    for _, _, positions in random_games(60):
        position = positions[-2]
        assert misremember(position, 1, Random(1)) == position
        hazy = misremember(position, 0, Random(1))
        seen = [(p.tops, p.by_height, p.hands, p.legal_moves()) for p in (position, hazy)]
        assert seen[0] == seen[1]
        changed += hazy != position
    assert changed > 30


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        (player_named("easy"), player_named("random")),
        (player_named("medium"), player_named("easy")),
        (hurried_hard, player_named("medium")),
        (hurried_hard, player_named("uct:1000")),
    ],
    ids=["easy-random", "medium-easy", "hard-medium", "hard-uct"],
)
def test_each_rung_of_the_ladder_beats_the_one_below(stronger, weaker):
    winners = list(play_match(stronger, weaker, players=2, games=20, seed=1))
    assert winners.count(0) + winners.count(None) / 2 >= 0.7 * len(winners)


def test_hard_outplays_three_baselines():
    winners = list(play_match(hurried_hard, player_named("uct:300"), players=4, games=48, seed=1))
    assert winners.count(0) >= 1.5 * max(winners.count(place) for place in (1, 2, 3))
