"""A played game through the engine's eyes: each player's chances, and where they went."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from tiletable.shiho.budget import Budget
from tiletable.shiho.game import replay
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules
from tiletable.shiho.search import rank
from tiletable.shiho.tree import impartial, weigh_moves

TOTAL_WORK = 3_000_000
MOST_WORK_A_MOVE = 100_000
# A move is a mistake if it costs its player this much.
MISTAKE = 0.12
# A move lost the game if it added this much to the winner's chance, or else added the most.
TURNING_POINT = 0.25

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


def review(rules: Rules, moves: Sequence[str], work: int = TOTAL_WORK) -> Review:
    positions = replay(rules, moves)
    work_a_move = min(MOST_WORK_A_MOVE, work // len(positions))
    # From the end backwards, so that each played move is judged with all that followed from it.
    verdicts = [_judge(positions[-1], work_a_move)]
    for position, move in zip(positions[-2::-1], reversed(moves), strict=True):
        verdicts.append(_judge(position, work_a_move, (move, verdicts[-1][1])))
    verdicts.reverse()
    best, chances = [verdict[0] for verdict in verdicts], [verdict[1] for verdict in verdicts]

    slips = []
    for index, move in enumerate(moves):
        if (better := best[index]) and better != move:
            player = positions[index].turn
            loss = _worth(chances[index], player) - _worth(chances[index + 1], player)
            slips.append(Mistake(index, player, move, better, round(loss, 3)))
    decisive = _decisive(slips, chances, positions[-1].winner)
    mistakes = [slip for slip in slips if slip.loss >= MISTAKE or slip is decisive]
    rounded = [tuple(round(chance, 3) for chance in row) for row in chances]
    return Review(rounded, best, mistakes, decisive)


def _worth(chances: Chances, player: int) -> float:
    return chances[player] + (1 - sum(chances)) / len(chances)


def _judge(
    position: Position, work: int, played: tuple[str, Chances] | None = None
) -> tuple[str | None, Chances]:
    """The best move and the chances after it. The move that was played wins a tie."""
    players, mover = position.rules.players, position.turn
    if position.over:
        return None, tuple(float(player == position.winner) for player in range(players))
    weighed = weigh_moves(position, Budget(work=work), style=impartial(players))
    candidates = rank(weighed, mover, Random(0))
    if played is None:
        return candidates[0].move, candidates[0].chances
    others = [(other.move, other.chances) for other in candidates if other.move != played[0]]
    return max([played, *others[:1]], key=lambda choice: _worth(choice[1], mover))


def _decisive(slips: list[Mistake], chances: list[Chances], winner: int | None) -> Mistake | None:
    if winner is None:
        return None

    def gift(slip: Mistake) -> float:
        return chances[slip.index + 1][winner] - chances[slip.index][winner]

    gifts = [slip for slip in slips if slip.player != winner and gift(slip) > 0.01]
    turning_points = [slip for slip in gifts if gift(slip) >= TURNING_POINT]
    return turning_points[-1] if turning_points else max(gifts, key=gift, default=None)
