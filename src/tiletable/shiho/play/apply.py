"""How each event changes the state. The log holds moves, so this plays them by the rules."""

from msgspec.structs import replace

from tiletable.game import Event
from tiletable.shiho.game import replay
from tiletable.shiho.play import events
from tiletable.shiho.play.state import SKIPS, State, starting_state


def apply(state: State, event: Event) -> State:
    match event:
        case events.Moved():
            return _after_move(state, event)
        case events.ClockStarted():
            return replace(state, due=event.due)
        case events.BankChanged():
            return replace(state, banks=state.banks | {event.seat: event.seconds})
        case events.TimedOut(seat):
            banks = state.banks and state.banks | {seat: 0.0}
            state = replace(state, timed_out=(*state.timed_out, seat), banks=banks, due=None)
            return _dropped(state, seat, is_out=True)
        case events.Seated():
            return replace(starting_state(state.options, event.players, state.score), step=1)
        case events.PhaseTwoBegan():
            return replace(state, phase_two_at=event.played)
        case events.TakenBack():
            return _rewound(state, event.keep)
        case events.DrawAgreed():
            return replace(state, draw_offer=(*state.draw_offer, event.seat), declined_by=None)
        case events.DrawDeclined():
            return replace(state, draw_offer=(), declined_by=event.seat)
        case events.UndoAgreed(seat):
            return replace(state, undo_request=(*state.undo_request, seat), undo_declined_by=None)
        case events.UndoDeclined(seat):
            withdrawn = state.undo_request[:1] == (seat,)
            return replace(state, undo_request=(), undo_declined_by=None if withdrawn else seat)
        case events.Resigned(seat):
            state = replace(state, resigned=(*state.resigned, seat))
            return _dropped(state, seat, is_out=not state.options.has_stand_ins)
        case events.Forfeited(seat):
            return _dropped(state, seat, is_out=True)
        case events.StandInsChanged():
            return replace(state, stand_ins=event.seats)
        case events.Awaited():
            return replace(state, awaited=event)
        case events.Ended():
            state = replace(state, draw_offer=(), undo_request=(), awaited=events.Awaited())
            return replace(state, ending=event, legal=[], due=None)
    raise TypeError(f"Not an event of Shiho: {event!r}")


def _after_move(state: State, event: events.Moved) -> State:
    position, number = state.position.play(event.move), len(state.moves)
    return replace(
        state,
        position=position,
        legal=position.legal_moves(),
        moves=(*state.moves, event.move),
        step=state.step + 1,
        due=None,
        late_moves=(*state.late_moves, number) if event.late else state.late_moves,
        bot_moves=(*state.bot_moves, number) if event.by_bot else state.bot_moves,
        repeated=position.rules.repetition and position.repetitions > 0,
        declined_by=None,
        undo_request=(),
        undo_declined_by=None,
        dropped_out=state.dropped_out if event.move in SKIPS else None,
    )


def _rewound(state: State, keep: int) -> State:
    """If phase 2 had begun by then, the next event says so again. Whoever is out stays out."""
    position = replay(state.position.rules, state.moves[:keep])[-1]
    return State(
        state.options,
        state.players,
        position,
        position.legal_moves(),
        state.score,
        state.banks,
        state.moves[:keep],
        step=state.step + 1,
        late_moves=tuple(number for number in state.late_moves if number < keep),
        bot_moves=tuple(number for number in state.bot_moves if number < keep),
        repeated=position.repetitions > 0,
        resigned=state.resigned,
        timed_out=state.timed_out,
        out=state.out,
        stand_ins=state.stand_ins,
    )


def _dropped(state: State, seat: int, *, is_out: bool) -> State:
    out = (*state.out, seat) if is_out else state.out
    return replace(state, out=out, dropped_out=seat, draw_offer=(), undo_request=())
