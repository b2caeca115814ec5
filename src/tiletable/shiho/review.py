"""The engine's review of a played game: each player's chances after each move, and the mistakes."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from tiletable.shiho.budget import Budget
from tiletable.shiho.game import replay
from tiletable.shiho.notation import OUT
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules
from tiletable.shiho.search import rank
from tiletable.shiho.tree import analysis_params, search_tree

TOTAL_WORK = 3_000_000
MAX_WORK_PER_MOVE = 100_000
# A move is a mistake if it costs its player this much.
MISTAKE_LOSS = 0.12
# A move lost the game if it added this much to the winner's chance, or else added the most.
DECISIVE_GAIN = 0.25
# No move lost a game that was given up before the winner's chance had reached this.
WON_CHANCE = 0.75

Chances = tuple[float, ...]


class Mistake(Struct, frozen=True):
    index: int
    player: int
    move: str
    better: str
    loss: float


class Review(Struct, frozen=True):
    """`chances` and `best` have an entry for the start and for the position after each move."""

    chances: list[Chances]
    best: list[str | None]
    mistakes: list[Mistake]
    decisive: Mistake | None


def review(
    rules: Rules, moves: Sequence[str], work: int = TOTAL_WORK, winner: int | None = None
) -> Review:
    """`winner` is for a game that ended off the board, as by resignation."""
    positions = replay(rules, moves)
    work_per_move = min(MAX_WORK_PER_MOVE, work // len(positions))
    # From the end backwards, so that each played move is evaluated with what followed it.
    results = [_evaluate(positions[-1], work_per_move)]
    for position, move in zip(positions[-2::-1], reversed(moves), strict=True):
        results.append(_evaluate(position, work_per_move, (move, results[-1][1])))
    results.reverse()
    best, chances = [result[0] for result in results], [result[1] for result in results]

    deviations = []
    for index, move in enumerate(moves):
        if (better := best[index]) and move not in (better, OUT):
            player = positions[index].turn
            loss = _value(chances[index], player) - _value(chances[index + 1], player)
            deviations.append(Mistake(index, player, move, better, round(loss, 3)))
    winner = positions[-1].winner if positions[-1].over else winner
    before_giving_up = chances[-2] if OUT in moves[-1:] else chances[-1]
    if winner is not None and before_giving_up[winner] < WON_CHANCE:
        winner = None
    decisive = _decisive(deviations, chances, winner)
    mistakes = [one for one in deviations if one.loss >= MISTAKE_LOSS or one is decisive]
    rounded = [tuple(round(chance, 3) for chance in row) for row in chances]
    return Review(rounded, best, mistakes, decisive)


def _value(chances: Chances, player: int) -> float:
    return chances[player] + (1 - sum(chances)) / len(chances)


def _evaluate(
    position: Position, work: int, played: tuple[str, Chances] | None = None
) -> tuple[str | None, Chances]:
    """The best move and the chances after it. The move that was played wins a tie."""
    players, mover = position.rules.players, position.turn
    if position.over:
        return None, tuple(float(player == position.winner) for player in range(players))
    searched = search_tree(position, Budget(work=work), params=analysis_params(players))
    candidates = rank(searched, mover, Random(0))
    if played is None or played[0] == OUT:
        return candidates[0].move, candidates[0].chances
    others = [(other.move, other.chances) for other in candidates if other.move != played[0]]
    return max([played, *others[:1]], key=lambda choice: _value(choice[1], mover))


def _decisive(
    deviations: list[Mistake], chances: list[Chances], winner: int | None
) -> Mistake | None:
    if winner is None:
        return None

    def winner_gain(deviation: Mistake) -> float:
        return chances[deviation.index + 1][winner] - chances[deviation.index][winner]

    errors = [one for one in deviations if one.player != winner and winner_gain(one) > 0.01]
    turning_points = [error for error in errors if winner_gain(error) >= DECISIVE_GAIN]
    return turning_points[-1] if turning_points else max(errors, key=winner_gain, default=None)
