"""The rules of Shiho, as one immutable position that leads to the next."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tiletable.refusal import Malformed, Refusal
from tiletable.shiho.history import History
from tiletable.shiho.notation import OUT, PASS, TAKE, TAKE_FROM_OUT, read_move, write_moves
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
    """Make one with `start` or `from_stacks`. Sets of squares are integers, as in `rules`.

    Tiles belong to elements. Where everyone has one element, its number is its player's.
    """

    rules: Rules
    # The squares whose stack is 0, 1, 2 and 3 tiles high.
    by_height: tuple[int, ...]
    # For each element, the squares where its tile is on top.
    tops: tuple[int, ...]
    # For each element, how many of its 1-, 2- and 3-dot tiles are in hand.
    hands: tuple[tuple[int, ...], ...]
    # Whose each tile on the board is: one octal digit a tile, at `_digit(square, dots)`.
    owners: int = 0
    # The element to move.
    element: int = 0
    # How many moves phase 2 has lasted; None in phase 1.
    phase_two_moves: int | None = None
    winner: int | None = None
    # The winning squares, in the order a pen visits them.
    line: tuple[str, ...] = ()
    over: bool = False
    # The players who have left the game.
    out: frozenset[int] = frozenset()
    # The `key` of each earlier position. Kept only if repetition draws.
    history: History = History()

    @staticmethod
    def start(rules: Rules) -> "Position":
        hands = ((TILES_OF_A_KIND,) * 3,) * rules.elements_in_play
        return Position(rules, (BOARDS[rules.size], 0, 0, 0), (0,) * len(hands), hands)

    @staticmethod
    def from_stacks(
        rules: Rules,
        stacks: Mapping[str, Sequence[int]],
        element: int,
        phase_two_moves: int | None = None,
        out: frozenset[int] = frozenset(),
    ) -> "Position":
        """A running game with these stacks, each a list of elements from the bottom up."""
        elements = range(rules.elements_in_play)
        by_height, tops, owners = [BOARDS[rules.size], 0, 0, 0], [0 for _ in elements], 0
        hands = [[TILES_OF_A_KIND] * 3 for _ in elements]
        for name, stack in stacks.items():
            square = SQUARES.get(name, 63)
            if not by_height[0] >> square & 1 or len(stack) > 3:
                raise Malformed("bad_position", f"No such stack can stand on {name}.")
            for dots, owner in enumerate(stack, 1):
                if owner not in elements or not hands[owner][dots - 1]:
                    raise Malformed("bad_position", f"Player {owner} has no tile for {name}.")
                hands[owner][dots - 1] -= 1
                owners |= owner << _digit(square, dots)
            if stack:
                by_height[0] ^= 1 << square
                by_height[len(stack)] |= 1 << square
                tops[stack[-1]] |= 1 << square
        if element not in elements:
            raise Malformed("bad_position", f"There is no player {element} to move.")
        stuck = element % rules.players not in out and not _can_place(hands[element], by_height)
        if phase_two_moves is None and stuck:
            phase_two_moves = 0
        tiles = tuple(by_height), tuple(tops), tuple(map(tuple, hands)), owners
        return Position(rules, *tiles, element, phase_two_moves, out=out)

    @property
    def turn(self) -> int:
        """The player to move."""
        return self.element % self.rules.players

    @property
    def phase(self) -> int:
        return 1 if self.phase_two_moves is None else 2

    @property
    def key(self) -> tuple[int, ...]:
        """Equal for positions with the same stacks, players in the game and element to move."""
        return self.owners, *self.by_height, self.element, len(self.out)

    @property
    def repetitions(self) -> int:
        """How often this position has stood before. The game is drawn at 2."""
        return self.history.count(self.key)

    @property
    def must_pass(self) -> bool:
        return not self._can_move(self.element) and not self.over

    def height(self, square: int) -> int:
        _, one, two, three = self.by_height
        return (one >> square & 1) + 2 * (two >> square & 1) + 3 * (three >> square & 1)

    def top(self, name: str) -> tuple[int, int] | None:
        """The element and the dots of the tile that shows on a square."""
        square = SQUARES[name]
        dots = self.height(square)
        return (self._owner(square, dots), dots) if dots else None

    def stacks(self) -> dict[str, list[int]]:
        """Every occupied square's tiles, covered ones too, as elements from the bottom up."""
        return {
            NAMES[square]: [self._owner(square, dots) for dots in DOTS[:height]]
            for height in DOTS
            for square in squares_in(self.by_height[height])
        }

    def legal_moves(self) -> list[str]:
        if self.over:
            return []
        if self.out and self.turn in self.out:
            return [PASS]
        moves: list[str] = []
        for dots, held in enumerate(self.hands[self.element], 1):
            if held:
                moves += write_moves(dots, self.by_height[dots - 1])
        if self.phase_two_moves is not None:
            moves += write_moves(TAKE, self.tops[self.element])
        return moves or [PASS]

    def play(self, move: str) -> "Position":
        """The position after a legal move or a departure. Else raises a Refusal that says why."""
        if self.over:
            raise Refusal("game_over", "The game is over.")
        if move == PASS:
            if not self.must_pass:
                raise Refusal("cannot_pass", "You may pass only when you have no other move.")
            return self._next(self.by_height, self.tops, self.hands, self.owners)
        if self.out and self.turn in self.out:
            raise Refusal("must_pass", "A player who is out of the game can only pass.")
        if move == OUT:
            return self._leave()
        if isinstance(move, str) and move.startswith(TAKE_FROM_OUT):
            return self._take_from_out(f"^{move.removeprefix(TAKE_FROM_OUT)}")
        kind, square = read_move(move)
        size = self.rules.size
        if not BOARDS[size] >> square & 1:
            raise Refusal("off_board", f"{NAMES[square]} is not on a {size}x{size} board.")
        return self._take(square) if kind == TAKE else self._place(kind, square)

    def _can_move(self, element: int) -> bool:
        if element % self.rules.players in self.out:
            return False
        return bool(self.tops[element]) or _can_place(self.hands[element], self.by_height)

    def _leave(self) -> "Position":
        without = replace(self, out=self.out | {self.turn})
        first, *others = set(range(self.rules.players)) - without.out
        winner = None if others else first
        return without._next(self.by_height, self.tops, self.hands, self.owners, winner)

    def _take_from_out(self, take: str) -> "Position":
        owner = self.play(take).winner
        if owner is None or self.rules.players - len(self.out) < 3:
            raise Refusal("nobody_out", "That uncovers no line of a player who could have left.")
        return replace(self, out=self.out | {owner}).play(take)

    def _place(self, dots: int, square: int) -> "Position":
        if not self.hands[self.element][dots - 1]:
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
        if not self.tops[self.element] >> square & 1:
            raise Refusal("not_your_tile", f"You have no tile on top of {NAMES[square]}.")
        return self._move_tile(square, self.height(square), placed=False)

    def _move_tile(self, square: int, dots: int, placed: bool) -> "Position":
        """Moves one of the mover's tiles from the hand to a square, or back."""
        mover, bit = self.element, 1 << square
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
        tiles = tuple(by_height), tuple(tops), tuple(hands), owners
        if shown is not None and (line := line_through(square, tops[shown], self.rules.diagonals)):
            player = shown % self.rules.players
            if player not in self.out:
                return self._next(*tiles, player, line)
        return self._next(*tiles)

    def _next(
        self,
        by_height: tuple[int, ...],
        tops: tuple[int, ...],
        hands: tuple[tuple[int, ...], ...],
        owners: int,
        winner: int | None = None,
        line: tuple[int, ...] = (),
    ) -> "Position":
        rules, lasted, out = self.rules, self.phase_two_moves, self.out
        element = (self.element + 1) % len(hands)
        over = winner is not None
        if lasted is not None:
            lasted += 1
            if rules.draw_rounds is not None and lasted >= rules.draw_rounds * rules.players:
                over = True
        elif not (over or _can_place(hands[element], by_height) or element % rules.players in out):
            lasted = 0
        names = tuple(NAMES[square] for square in line) if line else ()
        after = Position(
            rules, by_height, tops, hands, owners, element, lasted, winner, names, over, out
        )
        # The tiles of those who left can bury everyone else's for good.
        if out and not any(map(after._can_move, range(len(hands)))):
            return replace(after, over=True)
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
