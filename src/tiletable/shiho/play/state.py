"""A game of Shiho at a table, and how each event changes it."""

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Event, Json, Party
from tiletable.shiho.game import replay
from tiletable.shiho.notation import PASS
from tiletable.shiho.play import events
from tiletable.shiho.play.options import Options
from tiletable.shiho.position import Position


class State(Struct, frozen=True):
    options: Options
    # Seats in the order of their turns: the position's player n sits in seat players[n].
    players: tuple[int, ...]
    position: Position
    # The position's legal moves, worked out once for the referee and for every view.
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
    return _start(options, tuple(order))


def carry_over(state: State) -> Json:
    return {"first": state.players[0]}


def apply(state: State, event: Event) -> State:
    match event:
        case events.Moved():
            return _after_move(state, event)
        case events.ClockStarted():
            return replace(state, due=event.due)
        case events.Seated():
            return replace(_start(state.options, event.players), step=1)
        case events.PhaseTwoBegan():
            return replace(state, phase_two_at=event.played)
        case events.TakenBack():
            return _rewound(state, state.moves[: event.keep])
        case events.DrawAgreed():
            return replace(state, draw_offer=(*state.draw_offer, event.seat), declined_by=None)
        case events.DrawDeclined():
            return replace(state, draw_offer=(), declined_by=event.seat)
        case events.Resigned():
            return replace(state, resigned=(*state.resigned, event.seat), draw_offer=())
        case events.StandInsChanged():
            return replace(state, stand_ins=event.seats)
        case events.Awaited():
            return replace(state, awaited=event)
        case events.Ended():
            nobody = events.Awaited()
            return replace(state, ending=event, legal=[], due=None, draw_offer=(), awaited=nobody)
    raise TypeError(f"Not an event of Shiho: {event!r}")


def _start(options: Options, players: tuple[int, ...]) -> State:
    position = Position.start(options.rules(len(players)))
    return State(options, players, position, position.legal_moves())


def _after_move(state: State, event: events.Moved) -> State:
    position = state.position.play(event.move)
    return replace(
        state,
        position=position,
        legal=position.legal_moves(),
        moves=(*state.moves, event.move),
        step=state.step + 1,
        due=None,
        late=state.late if event.move == PASS else event.late,
        by_bot=state.by_bot if event.move == PASS else event.by_bot,
        declined_by=None,
    )


def _rewound(state: State, moves: tuple[str, ...]) -> State:
    """If phase 2 had begun by then, the next event says so again."""
    position = replay(state.position.rules, moves)[-1]
    return State(
        state.options,
        state.players,
        position,
        position.legal_moves(),
        moves,
        step=state.step + 1,
        stand_ins=state.stand_ins,
    )
