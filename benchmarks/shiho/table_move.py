"""What one move costs a table, beside the bare rules: `python -m benchmarks.shiho.table_move`."""

import time
from random import Random

from tiletable.game import Context, Party, Seat
from tiletable.shiho import Game
from tiletable.shiho.play import GAME
from tiletable.shiho.play.actions import Move

PLAYERS, GAMES, REPEATS = 4, 100, 15
PARTY = Party(tuple(Seat(f"Player {n}") for n in range(PLAYERS)), 0)


def random_game(rng):
    game = Game(PLAYERS)
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
    return game.moves


def bare_rules(games):
    for moves in games:
        position = Game(PLAYERS).position
        for move in moves:
            position = position.play(move)
            position.legal_moves()


def at_a_table(games):
    """Every call that the server makes to the game for a move."""
    context = Context(PARTY, 0.0, Random(1))
    for actions in games:
        state = GAME.initial_state(GAME.options(), PARTY, {})
        state = GAME.apply(state, *GAME.settle(state, context))
        for action in actions:
            events = GAME.decide(state, context, state.turn, action)
            while events:
                for event in events:
                    before, state = state, GAME.apply(state, event)
                    GAME.changes(before, state, PARTY, event)
                events = GAME.settle(state, context)
            GAME.at(state), GAME.deadline(state), GAME.bots.pending(state, PARTY)


def cpu_seconds(work, games):
    began = time.process_time()
    work(games)
    return time.process_time() - began


def main():
    rng = Random(1)
    games = [random_game(rng) for _ in range(GAMES)]
    actions = [[Move(move, id="1") for move in moves if move != "pass"] for moves in games]
    runs = [
        (cpu_seconds(bare_rules, games), cpu_seconds(at_a_table, actions)) for _ in range(REPEATS)
    ]
    bare, table = (1e6 * min(times) / sum(map(len, actions)) for times in zip(*runs, strict=True))
    print(f"bare rules  {bare:5.1f} µs a move")
    print(f"at a table  {table:5.1f} µs a move, {table / bare:.2f}× the bare rules")


if __name__ == "__main__":
    main()
