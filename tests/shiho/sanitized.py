"""Drives a sanitized build of the engine through its Python callers. See test_sanitizers.py.

Arguments: the build's name and folder. Prints the names of the functions that were called.
"""

import ctypes
import sys
from pathlib import Path

from tests.shiho.games import move_code, random_games
from tiletable.shiho import engine, proof, tree
from tiletable.shiho.budget import Budget

# Every number of players and elements on every size of board, with and without diagonals.
GAMES = 70
FILLS_THE_TABLE = 400_000


class Recorder:
    def __init__(self, library):
        self.library, self.called = library, set()

    def __getattr__(self, name):
        self.called.add(name)
        return getattr(self.library, name)


def play_out(library, rules, moves, start):
    board, legal = engine.native_board(start), (ctypes.c_uint8 * engine.MAX_LEGAL_MOVES)()
    library.board_perft(board, 3)
    for capacity in (17, 300):
        played, winner = (ctypes.c_uint8 * capacity)(), ctypes.c_int32()
        library.playout_record(board, 1, played, capacity, ctypes.byref(winner))
    for move in moves:
        library.board_legal_moves(board, legal)
        library.board_play(board, move_code(move))
    for games in (1, 50):
        engine.playouts(rules.players, rules.size, games, 1, diagonals=rules.diagonals)


def search(position, threads):
    tree.search_tree(position, Budget(work=1000), threads=threads)
    prover = proof.Prover(Budget(work=1))
    for depth in range(1, 9):
        prover.wins_within(position, position.turn, depth, Budget(work=100))
    prover.wins_within(position, 0, proof.MAX_DEPTH, Budget(work=200))
    prover.fastest_win(position, Budget(work=300), threads=threads, beyond=proof.MAX_DEPTH - 1)


def fill_up(start):
    """With no limit on its work, the tree stops only when it is full."""
    tree._MAX_NODES = 40_000  # More than the ring of its cache holds.
    tree.search_tree(start, Budget())

    prover = proof.Prover(Budget(work=1))
    prover.fastest_win(start, Budget(work=FILLS_THE_TABLE))
    assert all(memoryview(prover._table).cast("B").cast("Q")), "the table is not full"


def main(build, folder):
    library = Recorder(engine.load(build, Path(folder)))
    engine.library = lambda: library
    # The sanitizer guards what malloc returns, and not what mmap does.
    engine.allocate = lambda size, **_: ctypes.create_string_buffer(size)
    library.cpu_has_avx2()
    for rules, moves, positions in random_games(GAMES):
        if (rules.players, rules.size, rules.diagonals, rules.elements) == (2, 5, False, 1):
            fill_up(positions[0])
        play_out(library, rules, moves, positions[0])
        search(positions[0], threads=1)
        search(positions[len(moves) // 2], threads=3)
        search(positions[-2], threads=1)
    print(*library.called)


if __name__ == "__main__":
    main(*sys.argv[1:])
