"""The exact search of native/proof.c: wins that no play by the others can stop."""

import ctypes

from tiletable.shiho import engine
from tiletable.shiho.budget import Budget, in_parallel
from tiletable.shiho.position import Position

MAX_DEPTH = 255
# The moves that this search tries in the time that the network takes to evaluate one.
MOVES_PER_WORK = 8
_MAX_ENTRIES = 1 << 25  # 256 MB


class Prover:
    """Keeps what it has proved, so it serves positions under one set of rules and players only."""

    def __init__(self, budget: Budget) -> None:
        wanted = int(min(max(budget.max_work() / 8, 4096), _MAX_ENTRIES))
        self._entries = 1 << (wanted - 1).bit_length()
        self._table = engine.allocate(8 * self._entries)

    def wins_within(
        self, position: Position, player: int, moves: int, budget: Budget
    ) -> bool | None:
        """Everyone's moves are counted. None: the budget ran out."""
        if position.over:
            return position.winner == player
        if not budget.next_slice():
            return None
        board = engine.native_board(position)
        network = engine.network(position.rules.players, position.rules.elements)
        while allowed := MOVES_PER_WORK * budget.next_slice():
            left = ctypes.c_int64(allowed)
            answer = engine.library().proof_search(
                board, player, moves, network, self._table, self._entries, ctypes.byref(left)
            )
            budget.spend((allowed - left.value) / MOVES_PER_WORK)
            if answer >= 0:
                return bool(answer)
        return None

    def fastest_win(
        self, position: Position, budget: Budget, *, threads: int = 1, beyond: int = 0
    ) -> tuple[str | None, int]:
        """A move and the length of its win; or None and the length within which there is none."""
        for depth in range(beyond + 1, MAX_DEPTH + 1):
            # Usually there is no win, which one call shows. Threads split the moves instead.
            if threads == 1 and self.wins_within(position, position.turn, depth, budget) is False:
                continue
            answers = self._try_moves(position, depth, budget, threads)
            if move := next((move for move, wins in answers.items() if wins), None):
                return move, depth
            if None in answers.values():
                return None, depth - 1
        return None, MAX_DEPTH

    def _try_moves(
        self, position: Position, depth: int, budget: Budget, threads: int
    ) -> dict[str, bool | None]:
        answers: dict[str, bool | None] = dict.fromkeys(position.legal_moves())

        def try_move(move: str) -> None:
            if True not in answers.values():
                after = position.play(move)
                answers[move] = self.wins_within(after, position.turn, depth - 1, budget)

        in_parallel(try_move, list(answers), threads, budget)
        return answers
