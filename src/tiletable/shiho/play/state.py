"""A game of Shiho at a table, covered tiles included."""

from msgspec import Struct

from tiletable.game import Json, Party
from tiletable.shiho.notation import OUT, PASS
from tiletable.shiho.play import events, match
from tiletable.shiho.play.options import Options
from tiletable.shiho.position import Position

# The turns on which no tile moves. The table plays them.
SKIPS = (PASS, OUT)


class State(Struct, frozen=True):
    options: Options
    # Seats in the order of their turns: the position's player n sits in seat players[n].
    players: tuple[int, ...]
    position: Position
    # The position's legal moves, computed once for the rules and for every view.
    legal: list[str]
    # Before this game.
    score: match.Score
    # By seat, the seconds left when the turn began. Empty without a time bank.
    banks: dict[int, float]
    moves: tuple[str, ...] = ()
    # Counts turns. Unlike the number of moves, it never goes back. 0: not seated yet.
    step: int = 0
    # How many moves phase 1 had, once it is over.
    phase_two_at: int | None = None
    due: float | None = None
    # Indexes of the moves that the clock made, and of those that a bot made for a person.
    late_moves: tuple[int, ...] = ()
    bot_moves: tuple[int, ...] = ()
    # Whether the position has stood before, where repetition draws.
    repeated: bool = False
    draw_offer: tuple[int, ...] = ()
    declined_by: int | None = None
    undo_request: tuple[int, ...] = ()
    undo_declined_by: int | None = None
    resigned: tuple[int, ...] = ()
    timed_out: tuple[int, ...] = ()
    # Who can no longer win, and is not played for.
    out: tuple[int, ...] = ()
    # The last to resign, forfeit or run out of time since a tile last moved.
    dropped_out: int | None = None
    stand_ins: tuple[int, ...] = ()
    awaited: events.Awaited = events.Awaited()
    ending: events.Ended | None = None

    @property
    def deadline(self) -> float | None:
        if self.awaited.until is None:
            return self.due
        return min(self.awaited.until, self.due or self.awaited.until)

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self.players[self.position.turn]

    @property
    def contenders(self) -> list[int]:
        return [seat for seat in self.players if seat not in self.resigned + self.out]

    @property
    def running_score(self) -> match.Score:
        """With this game, once it is over. Only those who played to the end get points."""
        if self.ending is None:
            return self.score
        winner, contenders = self.ending.winner, self.contenders
        if winner is not None:
            return self.score.after_game({winner: 1} if winner in contenders else {})
        is_draw = self.ending.reason != "abandoned"
        return self.score.after_game(dict.fromkeys(contenders, 0.5) if is_draw else {})

    def mover(self, number: int) -> int:
        """The seat that makes the move with this index."""
        return self.players[number % len(self.players)]


def initial_state(options: Options, party: Party, carry_over: Json) -> State:
    """The first move goes to the next seat after the one that had it last time."""
    previous = carry_over.get("first", -1)
    order = tuple(sorted(party.in_role("player"), key=lambda seat: (seat <= previous, seat)))
    return starting_state(options, order, match.inherited(carry_over, options, order))


def carry_over(state: State) -> Json:
    # A match's game that was broken off is played again, with the same player first.
    again = state.ending is None and state.options.games > 1
    first = state.players[-1 if again else 0]
    return {"first": first} | match.carried(state.running_score, state.options)


def starting_state(options: Options, players: tuple[int, ...], score: match.Score) -> State:
    position = Position.start(options.rules(len(players)))
    banks = dict.fromkeys(players, float(options.bank)) if options.bank else {}
    return State(options, players, position, position.legal_moves(), score, banks)
