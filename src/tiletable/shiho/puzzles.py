"""Forced wins for two players, with open stacks. scripts/shiho/make_puzzles.py finds them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

import msgspec

from tiletable.refusal import Malformed
from tiletable.shiho.budget import Budget
from tiletable.shiho.game import replay
from tiletable.shiho.position import Position
from tiletable.shiho.proof import Prover
from tiletable.shiho.rules import Rules
from tiletable.shiho.search import rank
from tiletable.shiho.tree import search_tree

PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")


class Puzzle(msgspec.Struct, frozen=True):
    size: int
    # Both players' moves are counted.
    win_in: int
    lead_up: str

    @property
    def rules(self) -> Rules:
        return Rules(players=2, size=self.size)

    @property
    def moves(self) -> list[str]:
        return self.lead_up.split()

    @property
    def solver(self) -> int:
        return len(self.moves) % 2


class Verdict(msgspec.Struct, frozen=True):
    status: Literal["open", "wrong", "solved"]
    # The best defence to the attempt's last move, and the position after it.
    reply: str | None
    position: Position
    # The move to play now or, after a wrong one, in its place.
    hint: str | None


@cache
def puzzles() -> list[Puzzle]:
    """Easiest first."""
    return msgspec.json.Decoder(Puzzle).decode_lines(PUZZLE_FILE.read_bytes())


def judge_attempt(puzzle: Puzzle, attempt: Sequence[str]) -> Verdict:
    """`attempt` holds both sides' moves. It is right while the win can still come in time."""
    positions = replay(puzzle.rules, [*puzzle.moves, *attempt])[len(puzzle.moves) :]
    if positions[-1].out:
        raise Malformed("bad_move", "Nobody can leave the game in a puzzle.")
    # No puzzle is deep enough to need a limit; this budget only sizes the table.
    prover, solver, reply = Prover(Budget(work=200_000)), puzzle.solver, None
    if positions[-1].turn != solver and not positions[-1].over:
        reply = _best_defence(prover, positions[-1], puzzle.win_in - len(attempt))
        positions.append(positions[-1].play(reply))

    hint = None
    for played, position in enumerate(positions):
        left = puzzle.win_in - played
        if left < 0 or not prover.wins_within(position, solver, left, Budget()):
            return Verdict("wrong", reply, positions[-1], hint)
        if position.turn == solver and not position.over:
            hint, _ = prover.fastest_win(position, Budget())
    if positions[-1].over:
        return Verdict("solved", reply, positions[-1], None)
    return Verdict("open", reply, positions[-1], hint)


def _best_defence(prover: Prover, position: Position, moves_left: int) -> str:
    """The move that delays the loss longest. A tie goes to the tree search's choice."""
    defender = position.turn

    def moves_survived(move: str) -> int:
        after = position.play(move)
        depths = range(moves_left)
        lost = (d for d in depths if prover.wins_within(after, 1 - defender, d, Budget()))
        return next(lost, moves_left)

    ranked = rank(search_tree(position, Budget(work=20_000)), defender, Random(0))
    return max((candidate.move for candidate in ranked), key=moves_survived)
