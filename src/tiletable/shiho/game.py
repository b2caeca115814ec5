"""A game of Shiho: a position and the moves that led to it."""

from collections.abc import Iterable
from copy import copy

from tiletable.refusal import Refusal
from tiletable.shiho.notation import read_transcript, write_transcript
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules


class Game:
    """Players are numbered from 0, and 0 moves first.

    `draw_rounds=None` sets no draw limit. With `repetition`, a position's third appearance draws.
    With `elements=2`, each player has two sets of tiles and plays them in turn.
    """

    def __init__(
        self,
        players: int = 2,
        size: int = 5,
        *,
        diagonals: bool = False,
        draw_rounds: int | None = 30,
        repetition: bool = False,
        elements: int = 1,
    ) -> None:
        rules = Rules(players, size, diagonals, draw_rounds, repetition, elements)
        self.position = Position.start(rules)
        self.moves: tuple[str, ...] = ()

    @staticmethod
    def from_text(text: str) -> "Game":
        """The game that `to_text` wrote, or a bare list of moves."""
        rules, moves = read_transcript(text)
        game = Game()
        game.position, game.moves = replay(rules, moves)[-1], tuple(moves)
        return game

    def to_text(self) -> str:
        return write_transcript(self.position.rules, self.moves)

    @property
    def players(self) -> int:
        return self.position.rules.players

    @property
    def size(self) -> int:
        return self.position.rules.size

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def phase(self) -> int:
        return self.position.phase

    @property
    def winner(self) -> int | None:
        return self.position.winner

    @property
    def over(self) -> bool:
        return self.position.over

    def legal_moves(self) -> list[str]:
        """["pass"] when the player is stuck, and [] when the game is over."""
        return self.position.legal_moves()

    def play(self, move: str) -> None:
        """An illegal move raises a ValueError that says why, and changes nothing."""
        self.position = self.position.play(move)
        self.moves += (move,)

    def copy(self) -> "Game":
        return copy(self)


def replay(rules: Rules, moves: Iterable[str]) -> list[Position]:
    """The start and the position after each move. A refusal says which move is at fault."""
    positions = [Position.start(rules)]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(positions[-1].play(move))
        except Refusal as refusal:
            raise type(refusal)(refusal.code, f"Move {number}: {refusal.message}") from None
    return positions
