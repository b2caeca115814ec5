"""Moves, positions and results as numbers, for reinforcement learning."""

from operator import index

import numpy as np
from numpy.typing import NDArray

from tiletable.refusal import Malformed
from tiletable.shiho.notation import PASS, TAKE, read_move, write_move
from tiletable.shiho.position import Position
from tiletable.shiho.rules import SQUARES, TILES_OF_A_KIND, Rules


def action_count(size: int) -> int:
    """Placing on each square, rank by rank; then taking from each; then the pass."""
    return 2 * size * size + 1


def action_of(move: str, size: int) -> int:
    if move == PASS:
        return action_count(size) - 1
    kind, square = read_move(move)
    return (size * size if kind == TAKE else 0) + square // 8 * size + square % 8


def move_of(action: int, position: Position) -> str:
    size = position.rules.size
    if not 0 <= index(action) < action_count(size):
        raise Malformed("bad_move", f"Actions are 0 to {action_count(size) - 1}, not {action}.")
    if action == action_count(size) - 1:
        return PASS
    taking, place = divmod(index(action), size * size)
    square = place // size * 8 + place % size
    return write_move(TAKE if taking else min(position.height(square) + 1, 3), square)


def legal_actions(position: Position) -> list[int]:
    return sorted(action_of(move, position.rules.size) for move in position.legal_moves())


def planes_shape(rules: Rules) -> tuple[int, int, int]:
    return rules.size, rules.size, 7 * rules.players + 2


def planes(position: Position, observer: int, open_stacks: bool) -> NDArray[np.float32]:
    """By rank, file and plane. Seven planes for each player, from the observer on: their 1-, 2- and
    3-dot tiles, the share of each that they hold, and whether they are to move. Then whether it is
    phase 2, and how much of the draw limit has passed."""
    rules = position.rules
    result = np.zeros(planes_shape(rules), np.float32)
    first_plane = [7 * ((player - observer) % rules.players) for player in range(rules.players)]
    for name, stack in position.stacks().items():
        for level, player in enumerate(stack):
            if open_stacks or level == len(stack) - 1:
                result[(*divmod(SQUARES[name], 8), first_plane[player] + level)] = 1
    for plane, hand in zip(first_plane, position.hands, strict=True):
        result[:, :, plane + 3 : plane + 6] = [held / TILES_OF_A_KIND for held in hand]
    result[:, :, first_plane[position.turn] + 6] = not position.over
    result[:, :, -2] = position.phase == 2
    if rules.draw_rounds and position.phase_two_moves:
        result[:, :, -1] = position.phase_two_moves / (rules.draw_rounds * rules.players)
    return result


def rewards(position: Position) -> list[float]:
    """The winner gets 1, which the others pay in equal parts."""
    players = position.rules.players
    if position.winner is None:
        return [0.0] * players
    return [1.0 if player == position.winner else -1 / (players - 1) for player in range(players)]
