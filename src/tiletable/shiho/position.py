"""The rules of Shiho, as one immutable position that leads to the next."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tiletable.refusal import Malformed, Refusal
from tiletable.shiho.history import History
from tiletable.shiho.notation import PASS, TAKE, read_move, write_moves
from tiletable.shiho.rules import (
    BOARDS,
    NAMES,
    SQUARES,
    TILES_OF_A_KIND,
    Rules,
    line_through,
    squares_in,
)

DOTS = (1, 2, 3)
_GOES_ON = {1: "an empty square", 2: "a 1-dot tile", 3: "a 2-dot tile"}


class Position(Struct, frozen=True, gc=False):
    """Make one with `start` or `from_stacks`. Sets of squares are integers, as in `rules`."""

    rules: Rules
    # The squares whose stack is 0, 1, 2 and 3 tiles high.
    by_height: tuple[int, ...]
    # For each player, the squares where their tile is on top.
    tops: tuple[int, ...]
    # For each player, how many 1-, 2- and 3-dot tiles they hold.
    hands: tuple[tuple[int, ...], ...]
    # Whose each tile on the board is: one octal digit a tile, at `_digit(square, dots)`.
    owners: int = 0
    turn: int = 0
    # How many moves phase 2 has lasted; None in phase 1.
    phase_two_moves: int | None = None
    winner: int | None = None
    # The winning squares, in the order a pen visits them.
    line: tuple[str, ...] = ()
    over: bool = False
    # The `key` of each earlier position. Kept only if repetition draws.
    history: History = History()

    @staticmethod
    def start(rules: Rules) -> "Position":
        hands = ((TILES_OF_A_KIND,) * 3,) * rules.players
        return Position(rules, (BOARDS[rules.size], 0, 0, 0), (0,) * rules.players, hands)

    @staticmethod
    def from_stacks(
        rules: Rules,
        stacks: Mapping[str, Sequence[int]],
        turn: int,
        phase_two_moves: int | None = None,
    ) -> "Position":
        """A running game with these stacks, each a list of players from the bottom up."""
        by_height, tops, owners = [BOARDS[rules.size], 0, 0, 0], [0] * rules.players, 0
        hands = [[TILES_OF_A_KIND] * 3 for _ in tops]
        for name, stack in stacks.items():
            square = SQUARES.get(name, 63)
            if not by_height[0] >> square & 1 or len(stack) > 3:
                raise Malformed("bad_position", f"No such stack can stand on {name}.")
            for dots, player in enumerate(stack, 1):
                if player not in range(rules.players) or not hands[player][dots - 1]:
                    raise Malformed("bad_position", f"Player {player} has no tile for {name}.")
                hands[player][dots - 1] -= 1
                owners |= player << _digit(square, dots)
            if stack:
                by_height[0] ^= 1 << square
                by_height[len(stack)] |= 1 << square
                tops[stack[-1]] |= 1 << square
        if turn not in range(rules.players):
            raise Malformed("bad_position", f"There is no player {turn} to move.")
        if phase_two_moves is None and not _can_place(hands[turn], by_height):
            phase_two_moves = 0
        held = tuple(map(tuple, hands))
        return Position(rules, tuple(by_height), tuple(tops), held, owners, turn, phase_two_moves)

    @property
    def phase(self) -> int:
        return 1 if self.phase_two_moves is None else 2

    @property
    def key(self) -> tuple[int, ...]:
        """Equal for positions with the same stacks and the same player to move."""
        return self.owners, *self.by_height, self.turn

    @property
    def repetitions(self) -> int:
        """How often this position has stood before. The game is drawn at 2."""
        return self.history.count(self.key)

    @property
    def must_pass(self) -> bool:
        stuck = not self.tops[self.turn] and not _can_place(self.hands[self.turn], self.by_height)
        return stuck and not self.over

    def height(self, square: int) -> int:
        _, one, two, three = self.by_height
        return (one >> square & 1) + 2 * (two >> square & 1) + 3 * (three >> square & 1)

    def top(self, name: str) -> tuple[int, int] | None:
        """The player and the dots of the tile that shows on a square."""
        square = SQUARES[name]
        dots = self.height(square)
        return (self._owner(square, dots), dots) if dots else None

    def stacks(self) -> dict[str, list[int]]:
        """Every occupied square's tiles, covered ones too, as players from the bottom up."""
        return {
            NAMES[square]: [self._owner(square, dots) for dots in DOTS[:height]]
            for height in DOTS
            for square in squares_in(self.by_height[height])
        }

    def legal_moves(self) -> list[str]:
        if self.over:
            return []
        moves: list[str] = []
        for dots, held in enumerate(self.hands[self.turn], 1):
            if held:
                moves += write_moves(dots, self.by_height[dots - 1])
        if self.phase_two_moves is not None:
            moves += write_moves(TAKE, self.tops[self.turn])
        return moves or [PASS]

    def play(self, move: str) -> "Position":
        """The position after a move. An illegal move raises a Refusal that says why."""
        if self.over:
            raise Refusal("game_over", "The game is over.")
        if move == PASS:
            if not self.must_pass:
                raise Refusal("cannot_pass", "You may pass only when you have no other move.")
            return self._next(self.by_height, self.tops, self.hands, self.owners)
        kind, square = read_move(move)
        size = self.rules.size
        if not BOARDS[size] >> square & 1:
            raise Refusal("off_board", f"{NAMES[square]} is not on a {size}x{size} board.")
        return self._take(square) if kind == TAKE else self._place(kind, square)

    def _place(self, dots: int, square: int) -> "Position":
        if not self.hands[self.turn][dots - 1]:
            raise Refusal("no_tile", f"You have no {dots}-dot tile left.")
        if not self.by_height[dots - 1] >> square & 1:
            raise Refusal(
                "wrong_height",
                f"A {dots}-dot tile goes on {_GOES_ON[dots]}, and {NAMES[square]} is not one.",
            )
        return self._move_tile(square, dots, placed=True)

    def _take(self, square: int) -> "Position":
        if self.phase_two_moves is None:
            raise Refusal("must_place", "Tiles can be taken back only in phase 2.")
        if not self.tops[self.turn] >> square & 1:
            raise Refusal("not_your_tile", f"You have no tile on top of {NAMES[square]}.")
        return self._move_tile(square, self.height(square), placed=False)

    def _move_tile(self, square: int, dots: int, placed: bool) -> "Position":
        """Moves one of the mover's tiles from the hand to a square, or back."""
        mover, bit = self.turn, 1 << square
        beneath = self._owner(square, dots - 1) if dots > 1 else None
        by_height, tops, hands = [*self.by_height], [*self.tops], [*self.hands]
        by_height[dots - 1] ^= bit
        by_height[dots] ^= bit
        tops[mover] ^= bit
        if beneath is not None:
            tops[beneath] ^= bit
        hand = [*hands[mover]]
        hand[dots - 1] += -1 if placed else 1
        hands[mover] = tuple(hand)
        owners = self.owners ^ mover << _digit(square, dots)

        # Only the tile that now shows can complete a line.
        shown = mover if placed else beneath
        line = () if shown is None else line_through(square, tops[shown], self.rules.diagonals)
        winner = shown if line else None
        return self._next(tuple(by_height), tuple(tops), tuple(hands), owners, winner, line)

    def _next(
        self,
        by_height: tuple[int, ...],
        tops: tuple[int, ...],
        hands: tuple[tuple[int, ...], ...],
        owners: int,
        winner: int | None = None,
        line: tuple[int, ...] = (),
    ) -> "Position":
        rules, lasted = self.rules, self.phase_two_moves
        turn = (self.turn + 1) % rules.players
        over = winner is not None
        if lasted is not None:
            lasted += 1
            if rules.draw_rounds is not None and lasted >= rules.draw_rounds * rules.players:
                over = True
        elif not over and not _can_place(hands[turn], by_height):
            lasted = 0
        names = tuple(NAMES[square] for square in line) if line else ()
        after = Position(rules, by_height, tops, hands, owners, turn, lasted, winner, names, over)
        if not rules.repetition:
            return after
        history = self.history.add(self.key)
        return replace(after, history=history, over=over or history.count(after.key) == 2)

    def _owner(self, square: int, dots: int) -> int:
        return self.owners >> _digit(square, dots) & 7


def _digit(square: int, dots: int) -> int:
    return 9 * square + 3 * (dots - 1)


def _can_place(hand: Sequence[int], by_height: Sequence[int]) -> bool:
    return bool(
        (hand[0] and by_height[0]) or (hand[1] and by_height[1]) or (hand[2] and by_height[2])
    )
