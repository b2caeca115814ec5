"""The engine's best move: a proven win if there is one, and else the tree search's choice."""

from math import inf, isfinite, sqrt
from random import Random

from msgspec import Struct

from tiletable.refusal import Malformed, Refusal
from tiletable.shiho.budget import WORK_PER_SECOND, Budget
from tiletable.shiho.game import Game
from tiletable.shiho.position import Position
from tiletable.shiho.proof import Prover
from tiletable.shiho.rules import TILES_OF_A_KIND
from tiletable.shiho.tree import Candidate, Params, search_tree

MAX_THREADS = 64
# Taken off the value of a move that was not searched, and less the more it was.
_UNCERTAINTY = 0.3
# Moves this close in value count as equal, so that games differ.
_TIE = 0.004
# In each element's first turns, a move will do if it keeps this share of the best move's value.
_OPENING_TURNS = 2
_OPENING_SHARE = 0.9


class Analysis(Struct, frozen=True):
    best: str
    # A proven win of the player to move takes at most this many moves, everyone's counted.
    win_in: int | None
    # The player to move is proven to have no forced win within this many moves.
    no_win_within: int
    # Every move, best first. Empty if the exact search found a win first.
    candidates: tuple[Candidate, ...] = ()


def best_move(
    game: Game, seconds: float = 0.1, seed: int | None = None, *, threads: int = 1
) -> str:
    """The hard bot's move. With a seed and one thread, the search also stops after a fixed amount
    of work, so it repeats itself on any machine that gets through that in time."""
    check_effort(seconds, threads)
    work = inf if seed is None else seconds * WORK_PER_SECOND * threads
    return choose_best(game.position, Budget(seconds=seconds, work=work), Random(seed), threads)


def check_effort(seconds: float, threads: int) -> None:
    if not isinstance(seconds, int | float) or not isfinite(seconds) or seconds < 0:
        raise Malformed("bad_effort", f"seconds must be a number from 0, not {seconds!r}.")
    if not isinstance(threads, int) or not 1 <= threads <= MAX_THREADS:
        raise Malformed("bad_effort", f"threads must be from 1 to {MAX_THREADS}, not {threads!r}.")


def choose_best(position: Position, budget: Budget, rng: Random, threads: int = 1) -> str:
    moves = position.legal_moves()
    if len(moves) == 1:
        return moves[0]
    analysis = analyse(position, budget, rng, threads)
    if analysis.win_in is None and _is_opening(position):
        enough = analysis.candidates[0].value * _OPENING_SHARE
        good = [c.move for c in analysis.candidates if c.winner is None and c.value >= enough]
        return rng.choice(good or [analysis.best])
    return analysis.best


def _is_opening(position: Position) -> bool:
    placed = 3 * TILES_OF_A_KIND - sum(position.hands[position.element])
    return position.phase == 1 and placed < _OPENING_TURNS


def analyse(
    position: Position, budget: Budget, rng: Random, threads: int = 1, params: Params | None = None
) -> Analysis:
    check_running(position)
    players, mover = position.rules.players, position.turn
    prover = Prover(budget)
    # With more players a win against all of them together is rare, and the tree matters more.
    proving = budget.share(0.4 if players == 2 else 0.05)
    move, depth = prover.fastest_win(position, proving, threads=threads)
    if move:
        return Analysis(move, depth, depth - 1)

    candidates = rank(search_tree(position, budget, threads=threads, params=params), mover, rng)
    best = candidates[0]
    if best.winner in (None, mover):
        # The tree leaves time over when it is full, or has a win that may not be the fastest.
        move, depth = prover.fastest_win(position, budget, threads=threads, beyond=depth)
        if move:
            return Analysis(move, depth, depth - 1)
    win_in = best.win_in if best.winner == mover else None
    return Analysis(best.move, win_in, depth, tuple(candidates))


def check_running(position: Position) -> None:
    if position.over:
        result = "a draw" if position.winner is None else f"player {position.winner} has won"
        raise Refusal("game_over", f"The game is over: {result}.")


def rank(candidates: list[Candidate], mover: int, rng: Random) -> list[Candidate]:
    """Wins, fastest first; then open moves by value; then losses, slowest first."""

    def sort_key(candidate: Candidate) -> tuple[int, float]:
        noise = rng.random() * _TIE
        if candidate.winner == mover:
            return 1, noise - candidate.win_in
        if candidate.winner is not None:
            return -1, noise + candidate.win_in
        penalty = 0 if candidate.solved else _UNCERTAINTY / sqrt(candidate.simulations + 1)
        return 0, noise + candidate.value - penalty

    return sorted(candidates, key=sort_key, reverse=True)
