"""A game of Shiho: a position and the moves that led to it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from msgspec.structs import replace

from tiletable.refusal import Refusal
from tiletable.shiho.notation import move_number
from tiletable.shiho.position import Position
from tiletable.shiho.rules import Rules
from tiletable.shiho.tags import Tags, check_tags, read_tags
from tiletable.shiho.transcript import read_transcript, write_transcript


class Game:
    """Players are numbered from 0, and 0 moves first.

    `draw_rounds=None` sets no draw limit. With `repetition`, a position's third appearance draws.
    With `elements=2`, each player has two sets of tiles and plays them in turn.
    `winner` and `over` follow from the moves alone. A resignation, like the names, is in `tags`.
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
        self.tags = Tags()

    @staticmethod
    def from_text(text: str) -> "Game":
        """The game that `to_text` wrote, or a bare list of moves."""
        return game_of(*read_transcript(text))

    def to_text(self) -> str:
        check_tags(self.tags, self.position, len(self.moves))
        return write_transcript(self.position.rules, self.moves, self.tags)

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
        if self.tags.ending:  # The game goes on after all.
            self.tags = replace(
                self.tags, ending=None, winner=None, resigned=(), timed_out=(), left=()
            )

    def copy(self) -> "Game":
        return copy(self)


def game_of(rules: Rules, moves: Sequence[str], pairs: Mapping[str, str]) -> Game:
    """The game that a transcript's parts describe, if they fit each other."""
    game = Game()
    game.position, game.moves = replay(rules, moves)[-1], tuple(moves)
    game.tags = read_tags(pairs, game.position)
    check_tags(game.tags, game.position, len(moves))
    return game


def replay(rules: Rules, moves: Iterable[str]) -> list[Position]:
    """The start and the position after each move. A refusal says which move is at fault."""
    positions = [Position.start(rules)]
    for index, move in enumerate(moves):
        try:
            positions.append(positions[-1].play(move))
        except Refusal as refusal:
            place = f"Move {move_number(index, rules.players)} ({ascii(move)[1:-1][:12]})"
            raise type(refusal)(refusal.code, f"{place}: {refusal.message}") from None
    return positions
