"""The tree search of native/tree.c: what each move of a position is worth."""

import ctypes
import mmap
import struct
import sys
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import astuple

from tiletable.shiho import engine
from tiletable.shiho.budget import Budget, in_parallel
from tiletable.shiho.position import Position

_NODE = struct.Struct("8HfIIBBBB")
_CERTAIN = 65535
_SETTLED = 1 << 31
_MAX_NODES = 8_000_000  # 256 MB
_HUGE_PAGE = 2 * 1024 * 1024


class Style(Struct, frozen=True):
    """The `Style` of native/tree.c."""

    exploration: float
    own_draw: float
    own_blur: float
    opponent_blur: float


def ambitious(players: int) -> Style:
    """For playing. Careful games drift to a draw, so this style scorns one and sets traps."""
    if players == 2:
        return Style(exploration=0.1, own_draw=0.2, own_blur=0.01, opponent_blur=0.08)
    return Style(exploration=0.1, own_draw=0.1, own_blur=0.01, opponent_blur=0.03)


def impartial(players: int) -> Style:
    """For telling people their chances: everyone is taken to play alike."""
    return Style(exploration=0.1, own_draw=1 / players, own_blur=0.02, opponent_blur=0.02)


class Candidate(Struct, frozen=True):
    move: str
    # Each player's chance to win after it; the rest is the chance of a draw.
    chances: tuple[float, ...]
    # The mover's chance, with a share for a draw.
    worth: float
    simulations: int
    settled: bool
    # Who is proven to win, and within how many moves, this one counted.
    winner: int | None
    win_in: int


def weigh_moves(
    position: Position, budget: Budget, *, threads: int = 1, style: Style | None = None
) -> list[Candidate]:
    """Every legal move. With several threads, each searches its share of them."""
    threads = min(threads, len(position.legal_moves()))
    room = int(min(budget.most_work(), _MAX_NODES / threads)) + 3 * engine.MAX_MOVES
    settings = struct.pack("4f", *astuple(style or ambitious(position.rules.players)))
    library, network = engine.library(), engine.network(position.rules.players)
    board = engine.native_board(position)

    def search_share(share: int) -> list[Candidate]:
        memory = _zeroed(library.shiho_tree_bytes(room))
        tree = ctypes.byref(ctypes.c_char.from_buffer(memory))
        root = library.shiho_plant(tree, room, board, network, settings)
        at_first = _read_children(root, position)
        ranked = sorted(range(len(at_first)), key=lambda child: -at_first[child].worth)
        mine = ranked[share::threads]
        for child in set(ranked) - set(mine):
            library.shiho_prune(tree, child)
        while work := library.shiho_grow(tree, budget.next_slice()):
            budget.spend(work)
        children = _read_children(root, position)
        return [children[child] for child in mine]

    shares = in_parallel(search_share, range(threads), threads, budget)
    return [candidate for share in shares for candidate in share]


def _zeroed(size: int) -> mmap.mmap:
    """Memory that costs nothing until the tree grows into it."""
    if sys.platform != "linux":
        return mmap.mmap(-1, size)
    # With small pages, a sixth of the search goes on page faults.
    memory = mmap.mmap(-1, size + _HUGE_PAGE - size % _HUGE_PAGE, mmap.MAP_PRIVATE)
    with suppress(OSError):
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


def _read_children(root: int, position: Position) -> list[Candidate]:
    count = _NODE.unpack(ctypes.string_at(root, _NODE.size))[-3]
    nodes = _NODE.iter_unpack(ctypes.string_at(root + _NODE.size, count * _NODE.size))
    return [
        Candidate(
            move=engine.move_of(code, position),
            chances=tuple(chance / _CERTAIN for chance in chances[: position.rules.players]),
            worth=worth,
            simulations=visits & ~_SETTLED,
            settled=bool(visits & _SETTLED),
            winner=None if winner == engine.NOBODY else winner,
            win_in=plies,
        )
        for *chances, worth, _, visits, code, _, winner, plies in nodes
    ]
