"""How deep the first player has no forced win: python -m benchmarks.shiho.solve --size 4"""

import argparse
from time import process_time

from tiletable import shiho
from tiletable.shiho.budget import Budget
from tiletable.shiho.proof import MAX_DEPTH, Prover


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4)
    parser.add_argument("--depth", type=int, default=MAX_DEPTH, help="stop after this many moves")
    parser.add_argument("--player", type=int, choices=(0, 1), default=0)
    args = parser.parse_args()
    start, endless = shiho.Game(size=args.size).position, Budget()
    prover = Prover(endless)
    for depth in range(1 + args.player, args.depth + 1, 2):
        wins = prover.wins_within(start, args.player, depth, endless)
        print(f"{'A' if wins else 'No'} win within {depth}: {process_time():.1f} CPU s", flush=True)
        if wins:
            break


if __name__ == "__main__":
    main()
