"""Checks a solved board against the exact search, the Python rules and the puzzle vectors.

python -m benchmarks.shiho.check_solved --tables FOLDER --size 4 --games 60
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time

from benchmarks.shiho.solve import open_table, table_arguments
from benchmarks.shiho.solved import Table, Value
from tests.shiho.games import game_of, vectors
from tiletable.shiho.bots import choose_move
from tiletable.shiho.budget import Budget
from tiletable.shiho.position import Position
from tiletable.shiho.proof import Prover
from tiletable.shiho.rules import Rules


class Mismatch(AssertionError):
    pass


def sample(table: Table, rules: Rules, rng: Random) -> Iterator[Position]:
    """The running positions of a game between bots, who sometimes move at random. Such games have
    few long wins, so each position is followed by the one a move away with the longest."""
    position, level = Position.start(rules), rng.choice(("easy", "medium"))
    for _ in range(100):
        yield position
        if position.phase == 2 and table.board.phase_one_only:
            return
        options = [position.play(move) for move in position.legal_moves()]
        longest = max(options, key=lambda option: table.value(option).moves or 0)
        if table.value(longest).moves:
            yield longest
        careless = rng.random() < 0.1
        position = (
            rng.choice(options) if careless else position.play(choose_move(position, level, rng))
        )
        if position.over:
            return


def best_of_moves(table: Table, position: Position) -> Value:
    """The position's value, from those of the positions that the Python rules lead to."""
    after = [table.value(position.play(move)) for move in position.legal_moves()]
    decided = [Value(winner, moves + 1) for winner, moves in after if moves is not None]
    if wins := [value for value in decided if value.winner == position.turn]:
        return min(wins)
    return max(decided) if len(decided) == len(after) else Value()


def search_agrees(value: Value, position: Position, prover: Prover, work: int, depth: int) -> bool:
    """False if the search runs out of work. A draw is searched to `depth` moves."""
    if value.winner is None or value.moves is None:
        claims = [(0, depth, False), (1, depth, False)]
    else:
        # No win in n - 1 rules out one in n - 2 too, and one that ends by uncovering.
        claims = [(value.winner, value.moves, True), (value.winner, value.moves - 1, False)]
    settled = True
    for player, moves, expected in claims:
        answer = prover.wins_within(position, player, moves, Budget(work=work))
        if answer is None:
            settled = False
        elif answer != expected:
            raise Mismatch(f"{value}, but {player} wins within {moves} is {answer}: {position}")
    return settled


def check_games(
    table: Table, games: int, seed: int, work: int, depth: int
) -> tuple[Counter[str], int]:
    """Counts of what was checked, and the longest win that the search confirmed."""
    counts: Counter[str] = Counter()
    seen: set[Position] = set()
    # A short limit decides many positions, where that of 30 rounds decides few.
    settings = [Rules(2, *table.board[:2], rounds) for rounds in (30, None, 4)]
    provers, longest = {rules: Prover(Budget(work=8 * work)) for rules in settings}, 0
    for number in range(games):
        rules = settings[number % len(settings)]
        for position in sample(table, rules, Random(f"{seed} {number}")):
            if position in seen:
                continue
            seen.add(position)
            value = table.value(position)
            if position.phase == 1 or not table.board.phase_one_only:
                if value != (best := best_of_moves(table, position)):
                    raise Mismatch(f"{value}, but its moves give {best}: {position}")
                counts["agree with their moves"] += 1
            kind = f"phase {position.phase}, {'drawn' if value.winner is None else 'decided'}"
            if search_agrees(value, position, provers[rules], work, depth):
                counts[f"{kind}: the search agrees"] += 1
                longest = max(longest, value.moves or 0)
            else:
                counts[f"{kind}: too deep for the search"] += 1
    return counts, longest


def check_puzzles(table: Table) -> int:
    """Returns how many of the puzzles the table covers."""
    count = 0
    for puzzle in vectors("puzzles"):
        position = game_of(puzzle).position
        if position.rules != Rules(2, *table.board[:2]):
            continue
        if table.board.phase_one_only and position.phase == 2:
            continue
        won, left = (
            Value(position.turn, puzzle["win_in"]),
            Value(position.turn, puzzle["win_in"] - 1),
        )
        fastest = {m for m in position.legal_moves() if table.value(position.play(m)) == left}
        if table.value(position) != won or fastest != set(puzzle["fastest"]):
            raise Mismatch(f"{table.value(position)} by {fastest}: {puzzle}")
        count += 1
    return count


def main() -> None:
    parser = table_arguments(__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=int, default=1_000_000, help="for each search")
    parser.add_argument("--depth", type=int, default=11, help="to which draws are searched")
    args = parser.parse_args()
    table = open_table(args)
    print(f"{check_puzzles(table)} puzzles agree", flush=True)
    counts, longest = check_games(table, args.games, args.seed, args.work, args.depth)
    for name, count in sorted(counts.items()):
        print(f"{count:7,} {name}")
    print(f"The longest confirmed win takes {longest} moves. {process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
