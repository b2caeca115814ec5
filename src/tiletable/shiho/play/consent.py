"""What needs the other players' consent: a draw, and undoing a move."""

from tiletable.game import Action, Context, Event, Party
from tiletable.refusal import Refusal
from tiletable.shiho.play import actions, clocks, events
from tiletable.shiho.play.state import SKIPS, State


def plays_only_bots(state: State, party: Party, seat: int | None) -> bool:
    return [player for player in state.players if not party.seats[player].bot] == [seat]


def yet_to_agree(state: State, party: Party) -> list[int]:
    """The seats that a draw on offer waits for."""
    if not state.draw_offer:
        return []
    return [seat for seat in _with_a_say(state, party) if seat not in state.draw_offer]


def yet_to_allow_undo(state: State, party: Party) -> list[int]:
    """The seats that a request to undo waits for."""
    if not state.undo_request:
        return []
    return [seat for seat in _people(state, party) if seat not in state.undo_request]


def decide_draw(state: State, party: Party, seat: int, action: Action) -> list[Event]:
    if not state.draw_offer and not isinstance(action, actions.OfferDraw):
        raise Refusal("no_draw_offer", "No draw is on offer.")
    if isinstance(action, actions.DeclineDraw):
        return [events.DrawDeclined(seat)]
    if _with_a_say(state, party) == [seat]:
        raise Refusal("nobody_to_ask", "Nobody is left who could agree to a draw.")
    return [] if seat in state.draw_offer else [events.DrawAgreed(seat)]


def take_back(state: State, context: Context, seat: int) -> list[Event]:
    if not plays_only_bots(state, context.party, seat):
        raise Refusal("no_take_back", "A move can be taken back only against bots.")
    return _undo(state, context.now, seat)


def ask_undo(state: State, context: Context, seat: int) -> list[Event]:
    if state.undo_request[:1] == (seat,):
        return []
    if state.undo_request:
        raise Refusal("undo_pending", "Somebody else has already asked to undo a move.")
    if _people(state, context.party) == [seat]:
        return take_back(state, context, seat)
    _undo(state, context.now, seat)  # Refuses now what could not be granted.
    return [events.UndoAgreed(seat)]


def answer_undo(state: State, context: Context, seat: int, action: Action) -> list[Event]:
    if not state.undo_request:
        raise Refusal("no_undo_request", "Nobody is asking to undo a move.")
    if isinstance(action, actions.DeclineUndo):
        return [events.UndoDeclined(seat)]
    if yet_to_allow_undo(state, context.party) == [seat]:
        return _undo(state, context.now, state.undo_request[0])
    return [] if seat in state.undo_request else [events.UndoAgreed(seat)]


def lapsed_undo(state: State, party: Party) -> list[Event]:
    """A request is withdrawn when its asker, or the last one who could grant it, has left."""
    asker = state.undo_request[0]
    stands = yet_to_allow_undo(state, party) and not party.seats[asker].left
    return [] if stands else [events.UndoDeclined(asker)]


def _with_a_say(state: State, party: Party) -> list[int]:
    return [seat for seat in state.contenders if not party.seats[seat].left]


def _people(state: State, party: Party) -> list[int]:
    return [seat for seat in _with_a_say(state, party) if not party.seats[seat].bot]


def _undo(state: State, now: float, seat: int) -> list[Event]:
    """Goes back to before the seat's last move."""
    own = range(state.players.index(seat), len(state.moves), len(state.players))
    for number in reversed(own):
        if state.moves[number] not in SKIPS:
            return [*clocks.after_undo(state, now, number), events.TakenBack(number)]
    raise Refusal("nothing_to_take_back", "You have not moved yet.")
