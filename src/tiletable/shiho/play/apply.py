"""How each event changes the state. The log holds moves, so this plays them by the rules."""

from msgspec.structs import replace

from tiletable.game import Event
from tiletable.shiho.game import replay
from tiletable.shiho.notation import PASS
from tiletable.shiho.play import events
from tiletable.shiho.play.state import State, starting_state


def apply(state: State, event: Event) -> State:
    match event:
        case events.Moved():
            return _after_move(state, event)
        case events.ClockStarted():
            return replace(state, due=event.due)
        case events.Seated():
            return replace(starting_state(state.options, event.players), step=1)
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
