"""The three bots. Their budget is in work, not time, so a seed gives the same move anywhere."""

from math import exp
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Level
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.search import check_running, choose_best
from tiletable.shiho.tree import Candidate, search_tree

# About 30 ms a move, so that a server can afford many bots.
HARD_WORK = 60_000


class Handicap(Struct, frozen=True):
    # How many positions are evaluated beyond the legal moves.
    work: int
    # The chance of recalling whose a covered tile is.
    recall: float
    # A move that is worse by this much is e times less likely.
    temperature: float
    # The chance of not checking whether the next player can win at once.
    blunder_rate: float


HANDICAPS = {
    "easy": Handicap(work=0, recall=0.2, temperature=0.25, blunder_rate=0.3),
    "medium": Handicap(work=300, recall=0.7, temperature=0.04, blunder_rate=0),
}


def choose_move(position: Position, level: Level, rng: Random) -> str:
    """`position` is all that the seat has seen; easy and medium forget some of it here."""
    check_running(position)
    if level == "hard":
        return choose_best(position, Budget(work=HARD_WORK), rng)
    handicap = HANDICAPS[level]
    recalled = misremember(position, handicap.recall, rng)
    candidates = search_tree(recalled, Budget(work=handicap.work))
    if wins := [c for c in candidates if c.winner == position.turn]:
        return min(wins, key=lambda win: win.win_in).move
    if rng.random() >= handicap.blunder_rate:
        candidates = [c for c in candidates if not _loses_at_once(c)] or candidates
    weights = [exp(candidate.value / handicap.temperature) for candidate in candidates]
    return rng.choices(candidates, weights)[0].move


def _loses_at_once(candidate: Candidate) -> bool:
    return candidate.winner is not None and candidate.win_in <= 2


def misremember(position: Position, recall: float, rng: Random) -> Position:
    """Mixes up forgotten tiles of the same level. Hands are public, so they still add up."""
    stacks = position.stacks()
    for level in (0, 1):
        forgotten = [s for s in stacks.values() if len(s) > level + 1 and rng.random() >= recall]
        owners = sorted(stack[level] for stack in forgotten)
        rng.shuffle(owners)
        for stack, owner in zip(forgotten, owners, strict=True):
            stack[level] = owner
    progress = position.element, position.phase_two_moves, position.out
    recalled = Position.from_stacks(position.rules, stacks, *progress)
    return replace(recalled, history=position.history)
