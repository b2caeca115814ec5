"""Games for tests to start from."""

import json
from itertools import product
from pathlib import Path
from random import Random

from tiletable.shiho import Game, engine
from tiletable.shiho.notation import PASS, TAKE, read_move
from tiletable.shiho.position import Position
from tiletable.shiho.rules import PLAYERS, SIZES, Rules


def vectors(name: str) -> list[dict]:
    text = (Path(__file__).parent / "vectors" / f"{name}.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


def game_of(vector: dict) -> Game:
    game = Game(vector["players"], vector["size"])
    for move in vector["moves"]:
        game.play(move)
    return game


def move_code(move: str) -> int:
    """The inverse of `engine.move_of`."""
    if move == PASS:
        return engine.PASS_CODE
    kind, square = read_move(move)
    return square | engine.TAKE_FLAG if kind == TAKE else square


def random_game(rules: Rules, seed: int, longest: int = 300) -> tuple[list[str], list[Position]]:
    rng, moves, positions = Random(seed), [], [Position.start(rules)]
    while not positions[-1].over and len(moves) < longest:
        moves.append(rng.choice(positions[-1].legal_moves()))
        positions.append(positions[-1].play(moves[-1]))
    return moves, positions


def random_games(count: int, seed: int = 0):
    """Games under every size, number of players and option, with their positions."""
    parties = [*product(PLAYERS, [1]), (2, 2)]
    settings = list(product(parties, SIZES, (False, True)))
    for number in range(count):
        rng = Random(f"{seed} {number}")
        (players, elements), size, diagonals = settings[number % len(settings)]
        rules = Rules(players, size, diagonals, rng.choice([1, 3, 30, None]), elements=elements)
        yield rules, *random_game(rules, rng.getrandbits(32), longest=150)
