"""The tree search of native/tree.c: the value of each move of a position."""

import ctypes
import struct

from msgspec import Struct
from msgspec.structs import astuple

from tiletable.shiho import engine
from tiletable.shiho.budget import Budget, in_parallel
from tiletable.shiho.position import Position

# The `Node` of native/tree.c.
_NODE = struct.Struct("8HfIIBBBB")
_CERTAIN = 65535
_SOLVED = 1 << 31
_MAX_NODES = 8_000_000  # 256 MB


class Params(Struct, frozen=True):
    """The `Params` of native/tree.c."""

    exploration: float
    draw_value: float
    own_temperature: float
    opponent_temperature: float


def playing_params(players: int) -> Params:
    """Careful play ends in draws, so these value a draw low and expect opponents to err."""
    if players == 2:
        return Params(
            exploration=0.1, draw_value=0.2, own_temperature=0.01, opponent_temperature=0.08
        )
    return Params(exploration=0.1, draw_value=0.1, own_temperature=0.01, opponent_temperature=0.03)


def analysis_params(players: int) -> Params:
    """For showing chances: all players are modelled alike."""
    return Params(
        exploration=0.1, draw_value=1 / players, own_temperature=0.02, opponent_temperature=0.02
    )


class Candidate(Struct, frozen=True):
    move: str
    # Each player's chance to win after it; the rest is the chance of a draw.
    chances: tuple[float, ...]
    # The mover's chance, with a share for a draw.
    value: float
    simulations: int
    solved: bool
    # Who is proven to win, and within how many moves, this one counted.
    winner: int | None
    win_in: int


def search_tree(
    position: Position, budget: Budget, *, threads: int = 1, params: Params | None = None
) -> list[Candidate]:
    """Every legal move. With several threads, each searches its share of them."""
    threads = min(threads, len(position.legal_moves()))
    capacity = int(min(budget.max_work(), _MAX_NODES / threads)) + 3 * engine.MAX_LEGAL_MOVES
    params = params or playing_params(position.rules.players)
    packed = struct.pack("4f", *astuple(params))
    library, board = engine.library(), engine.native_board(position)
    network = engine.network(position.rules.players, position.rules.elements)

    def search_share(share: int) -> list[Candidate]:
        # With small pages, page faults take a sixth of the time.
        tree = engine.allocate(library.tree_bytes(capacity), huge_pages=True)
        root = library.tree_init(tree, capacity, board, network, packed)
        initial = _read_children(root, position)
        ranked = sorted(range(len(initial)), key=lambda child: -initial[child].value)
        mine = ranked[share::threads]
        for child in set(ranked) - set(mine):
            library.tree_prune(tree, child)
        while work := library.tree_search(tree, budget.next_slice()):
            budget.spend(work)
        children = _read_children(root, position)
        return [children[child] for child in mine]

    shares = in_parallel(search_share, range(threads), threads, budget)
    candidates = [candidate for share in shares for candidate in share]
    if position.rules.repetition:
        return [_minding_repetition(each, position, params.draw_value) for each in candidates]
    return candidates


def _minding_repetition(candidate: Candidate, position: Position, draw_value: float) -> Candidate:
    """The engine knows no history, so only a repetition by the move itself is seen."""
    after = position.play(candidate.move)
    if after.repetitions < 2:
        return candidate
    no_chances = (0.0,) * position.rules.players
    return Candidate(candidate.move, no_chances, draw_value, 0, solved=True, winner=None, win_in=0)


def _read_children(root: int, position: Position) -> list[Candidate]:
    count = _NODE.unpack(ctypes.string_at(root, _NODE.size))[-3]
    nodes = _NODE.iter_unpack(ctypes.string_at(root + _NODE.size, count * _NODE.size))
    return [
        Candidate(
            move=engine.move_of(code, position),
            chances=tuple(chance / _CERTAIN for chance in chances[: position.rules.players]),
            value=value,
            simulations=visits & ~_SOLVED,
            solved=bool(visits & _SOLVED),
            winner=None if winner == engine.NOBODY else winner,
            win_in=plies,
        )
        for *chances, value, _, visits, code, _, winner, plies in nodes
    ]
