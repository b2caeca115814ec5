"""How a set-up plays between equal bots: python -m benchmarks.shiho.setups medium --games 2000

With no rules it plays the recommended set-up of each number of players. Rules are given as in a
game's text: `--rules "players=3 size=4 diagonals=yes"`, as often as wanted.
"""

import argparse
from collections import Counter
from random import Random
from statistics import median

from msgspec.structs import asdict

from tiletable import shiho
from tiletable.game import Level
from tiletable.shiho.bots import choose_move
from tiletable.shiho.rules import PLAYERS, SQUARES, Rules


def self_play(rules: Rules, level: Level, rng: Random) -> shiho.Game:
    game = shiho.Game(**asdict(rules))
    while not game.over:
        game.play(choose_move(game.position, level, rng))
    return game


def opening(game: shiho.Game) -> list[tuple[int, int]]:
    """The squares of the first four moves, the same for each turn and mirror of the board."""
    last = game.size - 1
    squares = [divmod(SQUARES[move[-2:]], 8) for move in game.moves[:4]]
    images = []
    for _ in range(4):
        squares = [(file, last - rank) for rank, file in squares]
        images += [squares, [(file, rank) for rank, file in squares]]
    return min(images)


def summary(games: list[shiho.Game]) -> str:
    players, winners = games[0].players, Counter(game.winner for game in games)
    wins = [winners[player] for player in range(players)]
    lead = f"{max(wins) / sum(wins) * players:.2f}" if any(wins) else "no"
    rounds = median(len(game.moves) / players for game in games)
    openings = len({tuple(opening(game)) for game in games})
    return (
        f"{winners[None] / len(games):.1%} drawn; wins {wins}, the best seat {lead} times its "
        f"share; median {rounds:.1f} rounds; {openings} openings"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=("easy", "medium", "hard"))
    parser.add_argument("--rules", action="append")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.rules:
        setups = [shiho.Game.from_text(text).position.rules for text in args.rules]
    else:
        setups = [Rules(**shiho.recommended(players)) for players in PLAYERS]
    for rules in setups:
        seeds = (Random(f"{args.seed} {number}") for number in range(args.games))
        print(rules, summary([self_play(rules, args.level, rng) for rng in seeds]), flush=True)


if __name__ == "__main__":
    main()
