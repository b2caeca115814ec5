"""Counts how often `hard` throws a won or drawn position away on a solved board.

python -m benchmarks.shiho.blunders --tables FOLDER --size 4 --games 100 --rival medium

The rival is any player of benchmarks.shiho.match, and the seats alternate. On 5x5 only the moves
of phase 1 are judged.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time
from typing import NamedTuple

from benchmarks.shiho.match import player_named
from benchmarks.shiho.solve import open_table, table_arguments
from benchmarks.shiho.solved import Table, Value
from tiletable import shiho


class Judged(NamedTuple):
    """What best play gives the mover before and after a move."""

    phase: int
    before: str
    after: str
    # The length of the win that the move lets go, or else of the loss that it allows.
    length: int | None


def result_for(player: int, value: Value) -> str:
    return "drawn" if value.winner is None else "won" if value.winner == player else "lost"


def judge(table: Table, moves: list[str], seats: set[int]) -> Iterator[Judged]:
    game = shiho.Game(2, table.board.size, diagonals=table.board.diagonals)
    for move in moves:
        position, mover = game.position, game.turn
        if table.board.phase_one_only and position.phase == 2:
            return
        game.play(move)
        if mover in seats:
            before, after = table.value(position), table.value(game.position)
            results = result_for(mover, before), result_for(mover, after)
            yield Judged(position.phase, *results, before.moves or after.moves)


def summary(games: list[list[Judged]]) -> Iterator[str]:
    moves = [move for game in games for move in game]
    for before, after in (("won", "drawn"), ("won", "lost"), ("drawn", "lost")):
        chances = sum(move.before == before for move in moves)
        by_game = [[m for m in game if (m.before, m.after) == (before, after)] for game in games]
        thrown = [move for game in by_game for move in game]
        line = f"{before} to {after}: {len(thrown)} of {chances} moves"
        if thrown:
            lengths = [move.length for move in thrown if move.length]
            line += (
                f" ({len(thrown) / chances:.1%}), in {sum(map(bool, by_game))} games;"
                f" {sum(move.phase == 1 for move in thrown)} in phase 1;"
                f" the wins overlooked take {min(lengths)} to {max(lengths)} moves"
            )
        yield line
    spoilt = sum(any(move.before != move.after for move in game) for game in games)
    yield f"any of these: in {spoilt} of {len(games)} games"


def main() -> None:
    parser = table_arguments(__doc__)
    parser.add_argument("--rival", default="hard")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    table, judged, moves_played = open_table(args), [], set()
    results: Counter[str] = Counter()
    for number in range(args.games):
        game, rng = (
            shiho.Game(2, args.size, diagonals=args.diagonals),
            Random(f"{args.seed} {number}"),
        )
        names = ("hard", args.rival) if number % 2 == 0 else (args.rival, "hard")
        while not game.over:
            game.play(player_named(names[game.turn])(game, rng))
        seats = {seat for seat in (0, 1) if names[seat] == "hard"}
        judged.append(list(judge(table, list(game.moves), seats)))
        moves_played.add(tuple(game.moves))
        winner = game.winner
        results["drawn" if winner is None else f"won by {names[winner]} in seat {winner}"] += 1
    print(f"{args.games} games, {len(moves_played)} of them different:", dict(results))
    print(*summary(judged), f"{process_time():.0f} CPU seconds", sep="\n")


if __name__ == "__main__":
    main()
