import subprocess
import sys
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.shiho.games import game_of, random_games, vectors
from tiletable.refusal import Refusal
from tiletable.shiho import Game
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules, line_through

FUZZ = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def played(moves: str, **rules) -> Game:
    game = Game(**rules)
    for move in moves.split():
        game.play(move)
    return game


def refusal_of(action) -> Refusal:
    with pytest.raises(Refusal) as caught:
        action()
    return caught.value


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("1@a1", "no_tile"),
        ("2@c3", "wrong_height"),
        ("3@a1", "wrong_height"),
        ("2@f1", "off_board"),
        ("^a1", "must_place"),
        ("pass", "cannot_pass"),
        *[(move, "bad_move") for move in ("", "4@a1", "2@h1", "2@a0", "\ud800", None, 3, [])],
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, code):
    game = played("1@a1 1@e1 1@a3 1@e3 1@a5 1@e5")
    before = game.position, game.moves
    assert refusal_of(lambda: game.play(move)).code == code
    assert (game.position, game.moves) == before


def test_only_ones_own_top_tile_can_be_taken():
    position = Position.from_stacks(Rules(), {"a1": [0, 1], "b1": [1, 0]}, 0, phase_two_moves=0)
    assert refusal_of(lambda: position.play("^a1")).code == "not_your_tile"
    assert position.play("^b1").stacks() == {"a1": [0, 1], "b1": [1]}


def test_a_t_wins_only_with_diagonals():
    moves = "1@a1 1@b2 1@b1 1@e5 1@c1 1@e3 2@b2"
    assert not played(moves).over
    game = played(moves, diagonals=True)
    assert (game.winner, set(game.position.line)) == (0, {"a1", "b1", "c1", "b2"})
    assert refusal_of(lambda: game.play("2@e5")).code == "game_over"


@pytest.mark.parametrize("diagonals", [False, True])
def test_a_line_is_four_tiles_that_a_pen_can_visit(diagonals):
    def adjacent(a, b):
        steps = abs(a // 8 - b // 8), abs(a % 8 - b % 8)
        return (max(steps) if diagonals else sum(steps)) == 1

    rng, board = Random(1), [8 * rank + file for rank in range(4) for file in range(4)]
    for _ in range(400):
        tiles = rng.sample(board, rng.randint(3, 6))
        walks = [w for w in permutations(tiles, 4) if all(adjacent(*p) for p in pairwise(w))]
        line = line_through(tiles[0], sum(1 << tile for tile in tiles), diagonals)
        assert line in ([walk for walk in walks if tiles[0] in walk] or [()])


def test_the_draw_limit_is_an_option():
    drawn = next(vector for vector in vectors("games") if vector["winner"] is None)
    rules = {"players": drawn["players"], "size": drawn["size"]}
    assert not played(" ".join(drawn["moves"]), draw_rounds=None, **rules).over
    assert played(" ".join(drawn["moves"][: -drawn["players"]]), draw_rounds=29, **rules).over


def test_a_copy_goes_its_own_way():
    game = played("1@a1")
    game.copy().play("2@a1")
    assert (game.moves, game.turn) == (("1@a1",), 1)


@pytest.mark.parametrize(
    "rules",
    [{"players": 1}, {"players": 8}, {"size": 8}, {"size": 5.0}, {"draw_rounds": 0}],
)
def test_impossible_rules_are_refused_by_name(rules):
    assert next(iter(rules)) in refusal_of(lambda: Game(**rules)).message


def test_remembered_stacks_give_the_position_back():
    for rules, _, positions in random_games(60):
        for position in positions[:-1:5]:
            seen = position.stacks(), position.element, position.phase_two_moves
            assert Position.from_stacks(rules, *seen) == position


def test_a_game_survives_export_and_import():
    games = [game_of(vector) for vector in vectors("games")]
    for game in [*games, Game(), played("1@a1", players=7, diagonals=True, draw_rounds=None)]:
        copy = Game.from_text(game.to_text())
        assert (copy.position, copy.moves) == (game.position, game.moves)


def test_import_forgives_the_way_people_write():
    game = Game.from_text("\ufeffShiho size=4\r\n1. 1@A1, 2@a1  # bold!\r\n2.3@a1")
    assert (game.size, game.moves) == (4, ("1@a1", "2@a1", "3@a1"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "no game"),
        ("colour=red", "'colour' is not one of"),
        ("players=two", "players must be"),
        ("1@a1 1@a1", "Move 1 (1@a1): A 1-dot tile goes on an empty square"),
        ("pass " * 10_001, "10,000 moves"),
        ("1" * 200_001, "200,000 characters"),
    ],
    ids=range(6),
)
def test_import_says_what_is_wrong(text, reason):
    assert reason in refusal_of(lambda: Game.from_text(text)).message


@FUZZ
@given(st.lists(st.text(max_size=5) | st.sampled_from(["size=", "3", " ", "1@a1", "^", "1.", "#"])))
def test_any_text_is_a_game_or_a_refusal(parts):
    try:
        game = Game.from_text("".join(parts))
    except Refusal as refusal:
        assert refusal.message.isprintable()
    else:
        assert Game.from_text(game.to_text()).position == game.position


def test_importing_and_playing_pull_in_nothing_heavy():
    program = (
        "import sys; from tiletable import shiho; shiho.best_move(shiho.Game(), 0.01);"
        "print(*{'numpy', 'aiohttp', 'PIL', 'pettingzoo', 'pyspiel'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""
