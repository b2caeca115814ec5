"""One player against copies of another, taking each seat in turn.

python -m benchmarks.shiho.match hard:0.1 uct --players 4 --games 400

A player is random, easy, medium, hard (as at a table), hard:SECONDS, uct or uct:SIMULATIONS.
"""

import argparse
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from typing import Any

from benchmarks.shiho.baseline import uct_move
from tiletable import shiho
from tiletable.shiho.bots import choose_move

Player = Callable[[shiho.Game, Random], str]


def player_named(name: str, exploration: float = 1.0) -> Player:
    match name.split(":"):
        case ["random"]:
            return lambda game, rng: rng.choice(game.legal_moves())
        case ["easy" | "medium" | "hard" as level]:
            return lambda game, rng: choose_move(game.position, level, rng)
        case ["hard", seconds]:
            return lambda game, rng: shiho.best_move(game, float(seconds), rng.getrandbits(32))
        case ["uct", *count]:
            search = int(count[0]) if count else 5000, exploration
            return lambda game, rng: uct_move(game.position, game.moves, rng, *search)
    raise SystemExit(f"No player is called {name}.")


def play_match(
    hero: Player, rival: Player, *, players: int, games: int, seed: int, **rules: Any
) -> Iterator[int | None]:
    """Each game's winner, as places after the hero in the turn order (0: the hero)."""
    for number in range(games):
        game, seat, rng = shiho.Game(players, **rules), number % players, Random(f"{seed} {number}")
        while not game.over:
            game.play((hero if game.turn == seat else rival)(game, rng))
        yield None if game.winner is None else (game.winner - seat) % players


def summary(winners: list[int | None], players: int) -> str:
    """With 95% intervals."""
    games, draws = len(winners), winners.count(None)
    wins, *others = (winners.count(place) for place in range(players))
    counts = f"{games} games: won {wins}, drew {draws}, lost {'/'.join(map(str, others))}"
    if players == 2:
        score = (wins + draws / 2) / games
        error = 1.96 * sqrt(((wins + draws / 4) / games - score**2) / games)
        return f"{counts}; score {score:.1%} ± {error:.1%}"
    if not wins or not max(others):
        return counts
    ratio, spread = wins / max(others), 2.718 ** (1.96 * sqrt(1 / wins + 1 / max(others)))
    return f"{counts}; {ratio:.2f}x the best rival ({ratio / spread:.2f} to {ratio * spread:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hero")
    parser.add_argument("rival")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--size", type=int, default=5)
    parser.add_argument("--recommended", action="store_true", help="the set-up, in place of --size")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--exploration", type=float, default=1.0, help="UCT's constant")
    args = parser.parse_args()
    sides = (player_named(name, args.exploration) for name in (args.hero, args.rival))
    setting = {name: getattr(args, name) for name in ("players", "size", "games", "seed")}
    if args.recommended:
        setting |= shiho.recommended(args.players)
    winners: list[int | None] = []
    for winner in play_match(*sides, **setting):
        winners.append(winner)
        if len(winners) % 50 == 0 or len(winners) == args.games:
            print(summary(winners, args.players), flush=True)


if __name__ == "__main__":
    main()
