"""The three bots. Their effort is counted work, so a seed gives the same move on any machine."""

from math import exp
from random import Random

from msgspec import Struct

from tiletable.game import Level
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.search import check_running, choose_best
from tiletable.shiho.tree import Candidate, weigh_moves

# Some 30 ms a move, so that a server can afford many bots.
HARD_WORK = 60_000


class Amateur(Struct, frozen=True):
    # Positions judged beyond the moves at hand.
    work: int
    # The chance of recalling whose a covered tile is.
    memory: float
    # A move that is worse by this much is e times less likely.
    blur: float
    # The chance of playing without a look at what the next player threatens.
    daydream: float


AMATEURS = {
    "easy": Amateur(work=0, memory=0.2, blur=0.25, daydream=0.3),
    "medium": Amateur(work=300, memory=0.7, blur=0.04, daydream=0),
}


def choose_move(position: Position, level: Level, rng: Random) -> str:
    """`position` is all that the seat has seen; easy and medium forget some of it here."""
    check_running(position)
    if level == "hard":
        return choose_best(position, Budget(work=HARD_WORK), rng)
    amateur = AMATEURS[level]
    candidates = weigh_moves(misremember(position, amateur.memory, rng), Budget(work=amateur.work))
    if wins := [c for c in candidates if c.winner == position.turn]:
        return min(wins, key=lambda win: win.win_in).move
    if rng.random() >= amateur.daydream:
        candidates = [c for c in candidates if not _loses_at_once(c)] or candidates
    weights = [exp(candidate.worth / amateur.blur) for candidate in candidates]
    return rng.choices(candidates, weights)[0].move


def _loses_at_once(candidate: Candidate) -> bool:
    return candidate.winner is not None and candidate.win_in <= 2


def misremember(position: Position, memory: float, rng: Random) -> Position:
    """Mixes up forgotten tiles of the same level. Hands are public, so they still add up."""
    stacks = position.stacks()
    for level in (0, 1):
        forgotten = [s for s in stacks.values() if len(s) > level + 1 and rng.random() >= memory]
        owners = sorted(stack[level] for stack in forgotten)
        rng.shuffle(owners)
        for stack, owner in zip(forgotten, owners, strict=True):
            stack[level] = owner
    return Position.from_stacks(position.rules, stacks, position.turn, position.phase_two_moves)
