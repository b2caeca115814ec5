"""Writes what the lobby's warnings go by: python -m scripts.shiho.make_balance"""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.shiho.setups import self_play
from tiletable import shiho
from tiletable.shiho.rules import PLAYERS, SIZES, TILES_OF_A_KIND, Rules

GAMES = 200
OUTPUT = Path(shiho.__file__).parent / "web" / "balance.json"


def main() -> None:
    lines = []
    for (players, elements), size, diagonals in product(
        [(2, 2), *product(PLAYERS, [1])], SIZES, (False, True)
    ):
        if players > 2 and size * size <= TILES_OF_A_KIND * players:
            continue  # The lobby calls these too small.
        rules = Rules(players, size, diagonals, repetition=True, elements=elements)
        winners = Counter(self_play(rules, "medium", Random(n)).winner for n in range(GAMES))
        name = f"{players}x{elements} on {size}{' diagonals' if diagonals else ''}"
        lines.append(f'  "{name}": {json.dumps([winners[end] for end in (None, *range(players))])}')
        print(lines[-1], flush=True)
    OUTPUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
