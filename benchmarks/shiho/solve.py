"""Solves a board for two players, and gives the value of the start and of each first move.

python -m benchmarks.shiho.solve --tables FOLDER --size 4

The table is written into the folder, unless it is there already.
"""

import argparse
from pathlib import Path
from time import process_time

from benchmarks.shiho.solved import SIZES, Board, Table, Value, solve
from tiletable.shiho.position import Position
from tiletable.shiho.rules import NAMES, Rules


def table_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tables", type=Path, required=True, help="the folder for the tables")
    parser.add_argument("--size", type=int, choices=SIZES, default=4)
    parser.add_argument("--diagonals", action="store_true")
    return parser


def open_table(args: argparse.Namespace) -> Table:
    # The whole table of 5x5 would take 56 GB.
    board = Board(args.size, args.diagonals, phase_one_only=args.size == 5)
    if not board.file(args.tables).exists():
        solve(board, args.tables, lambda line: print(f"{process_time():.0f} s: {line}", flush=True))
    return Table(board, args.tables)


def describe(value: Value, played: int) -> str:
    if value.winner is None or value.moves is None:
        return "a draw"
    return f"the {('first', 'second')[value.winner]} player wins in {played + value.moves}"


def main() -> None:
    args = table_arguments(__doc__).parse_args()
    table, half = open_table(args), range((args.size + 1) // 2)
    # Every other first move is a mirror image of one of these.
    moves = [f"1@{NAMES[8 * rank + file]}" for file in half for rank in range(file + 1)]
    for rounds in (Rules().draw_rounds, None):
        start = Position.start(Rules(2, args.size, args.diagonals, rounds))
        print(f"With a draw after {rounds} rounds:" if rounds else "With no limit:")
        print(f"  start: {describe(table.value(start), 0)}", flush=True)
        for move in moves:
            print(f"  {move}: {describe(table.value(start.play(move)), 1)}", flush=True)
    print(f"The longest win in the table takes {table.longest_win()} moves.")
    print(f"{process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
