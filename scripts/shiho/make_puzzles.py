"""Writes the puzzle file: python -m scripts.shiho.make_puzzles

Medium bots play each other. A position becomes a puzzle if exactly one move wins as fast as
possible, and the win does not begin with a forced block.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

import msgspec

from tiletable.shiho import Game
from tiletable.shiho.bots import choose_move
from tiletable.shiho.budget import Budget
from tiletable.shiho.proof import Prover
from tiletable.shiho.puzzles import PUZZLE_FILE, Puzzle

LENGTHS = (3, 5, 7, 9)
PUZZLES_OF_A_LENGTH = 30


def puzzles_in_game(seed: int) -> Iterator[Puzzle]:
    rng, game = Random(seed), Game(size=4 if seed % 4 == 0 else 5)
    prover, endless = Prover(Budget(work=2_000_000)), Budget()
    # Later on, the draw limit would be a hidden part of the puzzle.
    while not game.over and len(game.moves) < 45:
        position, solver = game.position, game.turn
        if prover.wins_within(position, solver, LENGTHS[-1], endless):
            _, length = prover.fastest_win(position, endless)
            after = [position.play(move) for move in position.legal_moves()]
            winning = [p for p in after if prover.wins_within(p, solver, length - 1, endless)]
            safe = [p for p in after if not prover.wins_within(p, 1 - solver, 1, endless)]
            if length in LENGTHS and len(winning) == 1 and len(safe) >= 5:
                yield Puzzle(game.size, length, " ".join(game.moves))
        game.play(choose_move(position, "medium", rng))


def main() -> None:
    found: dict[int, list[Puzzle]] = {length: [] for length in LENGTHS}
    for seed in count():
        wanted = [n for n in LENGTHS if len(found[n]) < PUZZLES_OF_A_LENGTH]
        if not wanted:
            break
        # One to a game, or a puzzle would give the end of another away.
        if fitting := [puzzle for puzzle in puzzles_in_game(seed) if puzzle.win_in in wanted]:
            puzzle = min(fitting, key=lambda puzzle: len(found[puzzle.win_in]))
            found[puzzle.win_in].append(puzzle)
    ordered = [p for n in LENGTHS for p in sorted(found[n], key=lambda p: len(p.lead_up))]
    PUZZLE_FILE.write_bytes(msgspec.json.Encoder().encode_lines(ordered))


if __name__ == "__main__":
    main()
