"""The engine beside its yardsticks, in CPU time: python -m benchmarks.shiho.speed

Each pair takes turns, so a busy machine slows both alike. Needs the extra `openspiel`.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import pyspiel

from benchmarks.shiho import baseline
from tiletable import shiho
from tiletable.shiho.budget import Budget
from tiletable.shiho.search import rank
from tiletable.shiho.tree import search_tree

ROUNDS = 7
# Each takes a seed, does a round's work, and returns how much that was.
Job = Callable[[int], int]


def random_moves(playouts: Callable, seed: int) -> int:
    return playouts(4, 5, 100_000, seed).moves


def python_moves(seed: int) -> int:
    rng, moves = Random(seed), 0
    for _ in range(200):
        position = shiho.Game(4).position
        while not position.over:
            position, moves = position.play(rng.choice(position.legal_moves())), moves + 1
    return moves


def engine_search(players: int, seed: int, *, leaves: bool = False) -> int:
    """A game of self-play. A simulation is one walk from the root, and judges several leaves."""
    game, rng, done, work = shiho.Game(players), Random(seed), 0, 30_000
    while not game.over:
        budget = Budget(work=work)
        candidates = search_tree(game.position, budget)
        done += work - budget.work if leaves else sum(move.simulations for move in candidates)
        game.play(rank(candidates, game.turn, rng)[0].move)
    return int(done)


def openspiel_search(seed: int) -> int:
    """A game of self-play, with one random rollout a simulation."""
    game, simulations = pyspiel.load_game("connect_four"), 0
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 5000, 1000, False, seed, False)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
        simulations += 5000
    return simulations


def rate(job: Job, seed: int) -> float:
    began = process_time()
    return job(seed) / (process_time() - began)


def compare(title: str, ours: Job, theirs: Job) -> None:
    pairs = [(rate(ours, seed), rate(theirs, seed)) for seed in range(1, ROUNDS + 1)]
    ratios = [a / b for a, b in pairs]
    rates = " against ".join(f"{median(side):,.0f}" for side in zip(*pairs, strict=True))
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{title}: {rates} a second, {median(ratios):.2f}x ({spread})", flush=True)


def main() -> None:
    baseline.library()
    ours = partial(random_moves, shiho.playouts)
    compare("Playout moves, plain C", ours, partial(random_moves, baseline.playouts))
    compare("Playout moves, Python rules", ours, python_moves)
    for players in (2, 4):
        title = f"Simulations with {players} players, OpenSpiel"
        compare(title, partial(engine_search, players), openspiel_search)
    compare("Leaves judged, OpenSpiel", partial(engine_search, 2, leaves=True), openspiel_search)


if __name__ == "__main__":
    main()
