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
from tiletable.shiho.rules import PLAYERS, Rules


def self_play(rules: Rules, level: Level, rng: Random) -> shiho.Game:
    game = shiho.Game(**asdict(rules))
    while not game.over:
        game.play(choose_move(game.position, level, rng))
    return game


def summary(games: list[shiho.Game]) -> str:
    players, winners = games[0].players, Counter(game.winner for game in games)
    wins = [winners[player] for player in range(players)]
    lead = f"{max(wins) / sum(wins) * players:.2f}" if any(wins) else "no"
    rounds = median(len(game.moves) / players for game in games)
    return (
        f"{winners[None] / len(games):.1%} drawn; wins {wins}, the best seat {lead} times its "
        f"share; median {rounds:.1f} rounds"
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
