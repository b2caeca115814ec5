"""A game of Shiho at a table, covered tiles included."""

from msgspec import Struct

from tiletable.game import Json, Party
from tiletable.shiho.play import events
from tiletable.shiho.play.options import Options
from tiletable.shiho.position import Position


class State(Struct, frozen=True):
    options: Options
    # Seats in the order of their turns: the position's player n sits in seat players[n].
    players: tuple[int, ...]
    position: Position
    # The position's legal moves, computed once for the rules and for every view.
    legal: list[str]
    moves: tuple[str, ...] = ()
    # Counts turns. Unlike the number of moves, it never goes back. 0: not seated yet.
    step: int = 0
    # How many moves phase 1 had, once it is over.
    phase_two_at: int | None = None
    due: float | None = None
    # Whether the clock, or a bot in place of a person, made the last move that was not a pass.
    late: bool = False
    by_bot: bool = False
    draw_offer: tuple[int, ...] = ()
    declined_by: int | None = None
    resigned: tuple[int, ...] = ()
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
        return [seat for seat in self.players if seat not in self.resigned]


def initial_state(options: Options, party: Party, carry_over: Json) -> State:
    """The first move goes to the next seat after the one that had it last time."""
    previous = carry_over.get("first", -1)
    order = sorted(party.in_role("player"), key=lambda seat: (seat <= previous, seat))
    return starting_state(options, tuple(order))


def carry_over(state: State) -> Json:
    return {"first": state.players[0]}


def starting_state(options: Options, players: tuple[int, ...]) -> State:
    position = Position.start(options.rules(len(players)))
    return State(options, players, position, position.legal_moves())
