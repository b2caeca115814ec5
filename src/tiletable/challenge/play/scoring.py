"""What a solved outline and a voted picture are worth."""

from collections import Counter
from fractions import Fraction

from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.challenge.play.events import Rank
from tiletable.challenge.play.state import Round

FOR_SOLVING = 700
FOR_BEING_FIRST = 300
# Each solver gets this part of the bonus of the one before.
_BONUS_DECAY = 0.92
FOR_EVERY_VOTE = 1000


def hint_cost(puzzle: Puzzle) -> int:
    """One tile's part of the points, so solving pays even with every hint."""
    return FOR_SOLVING // len(puzzle.pieces)


def solving_points(puzzle: Puzzle, solved_before: int, hints: int) -> int:
    bonus = round(FOR_BEING_FIRST * _BONUS_DECAY**solved_before)
    return FOR_SOLVING + bonus - hints * hint_cost(puzzle)


def rank_pictures(current: Round) -> tuple[Rank, ...]:
    """By the share of votes won. Of equal shares, the one that beat better pictures comes first."""
    duels = [
        (pair[choice], pair[1 - choice])
        for voter, choices in current.votes.items()
        for number, pair in current.pairs_of(voter).items()
        if (choice := choices.get(number)) is not None
    ]
    won = Counter(winner for winner, _ in duels)
    seen = won + Counter(loser for _, loser in duels)
    # A picture on which nobody voted has drawn.
    share = {n: Fraction(won[n], seen[n]) if seen[n] else Fraction(1, 2) for n in current.artists()}
    beaten = dict.fromkeys(share, Fraction())
    for winner, loser in duels:
        beaten[winner] += share[loser] / won[winner]
    merits = {artist: (share[artist], beaten[artist]) for artist in share}
    ranks = [
        Rank(
            artist=artist,
            place=1 + sum(other > merit for other in merits.values()),
            points=round(FOR_EVERY_VOTE * share[artist]),
            won=won[artist],
            seen=seen[artist],
        )
        for artist, merit in merits.items()
    ]
    return tuple(sorted(ranks, key=lambda rank: (rank.place, rank.artist)))
