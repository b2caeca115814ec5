"""What each action leads to, and what happens with nobody acting."""

from tiletable.game import Action, Context, Event, Party
from tiletable.refusal import Forbidden, Malformed, Refusal
from tiletable.shiho.notation import MAX_MOVES, OUT, PASS, TAKE_FROM_OUT
from tiletable.shiho.play import absences, actions, clocks, consent, events
from tiletable.shiho.play.state import State
from tiletable.shiho.result import why_drawn


def decide(state: State, context: Context, seat: int, action: Action) -> list[Event]:
    if state.ending:
        raise Refusal("game_over", "The game is over.")
    if seat not in state.players:
        raise Forbidden("not_playing", "You are watching this game, not playing in it.")
    if seat in state.resigned and not context.by_bot:
        raise Refusal("resigned", "You have resigned from this game.")
    if seat in state.out:
        raise Refusal("out_of_game", "You are out of this game.")
    # An action can get here before the timer does.
    if clocks.is_up(state, context.now):
        raise Refusal("time_up", "The time for this move has run out.")
    match action:
        case actions.Move():
            return _move(state, context, seat, action.move)
        case actions.Resign():
            return [events.Resigned(seat)]
        case actions.TakeBack():
            return consent.take_back(state, context, seat)
        case actions.AskUndo():
            return consent.ask_undo(state, context, seat)
        case actions.AcceptUndo() | actions.DeclineUndo():
            return consent.answer_undo(state, context, seat, action)
    return consent.decide_draw(state, context.party, seat, action)


def settle(state: State, context: Context) -> list[Event]:
    if state.ending:
        return []
    if not state.step:
        return [events.Seated(state.players)]
    position, party = state.position, context.party
    if position.phase_two_moves is not None and state.phase_two_at is None:
        return [events.PhaseTwoBegan(len(state.moves) - position.phase_two_moves)]
    if clocks.is_up(state, context.now):
        return [clocks.run_out(state, context)]

    contenders = state.contenders
    gone = [seat for seat in state.players if party.seats[seat].left or seat not in contenders]
    leavers = [seat for seat in gone if seat in contenders]
    if leavers and not state.options.has_stand_ins and len(contenders) > 1:
        return [events.Forfeited(leavers[0])]
    if ending := _ending(state, party, gone):
        return [*clocks.stop(state, context.now), ending]
    if gone and state.turn in state.out and position.turn not in position.out:
        return [*clocks.stop(state, context.now), events.Moved(OUT)]
    if state.legal[0] == PASS:
        return [events.Moved(PASS)]
    if state.draw_offer and not consent.yet_to_agree(state, party):
        return [events.DrawDeclined(state.draw_offer[0])]  # Whoever could agree has left.
    if state.undo_request and (lapse := consent.lapsed_undo(state, party)):
        return lapse
    someone_missing = gone or context.absent or state.stand_ins or state.awaited.seats
    if someone_missing and (change := absences.settle(state, context, gone)):
        return change
    return clocks.start(state, context.now)


def _move(state: State, context: Context, seat: int, move: str) -> list[Event]:
    if seat != state.turn:
        raise Refusal("not_your_turn", "It is not your turn.")
    if move not in state.legal:
        if OUT in move:
            raise Malformed("bad_move", "“out” is not a move that you can send. Resign instead.")
        state.position.play(move)  # Refuses, and says why.
    by_stand_in = context.by_bot and not context.party.seats[seat].bot
    moved = [*clocks.after_move(state, context.now), _moved(state, move, by_bot=by_stand_in)]
    if not by_stand_in and seat in consent.yet_to_agree(state, context.party):
        return [*moved, events.DrawDeclined(seat)]
    return moved


def _moved(state: State, move: str, *, by_bot: bool) -> Event:
    """The position learns that someone is out on their next turn, or else from this move."""
    winner = state.position.play(move).winner if state.out else None
    if winner is not None and state.players[winner] in state.out:
        move = TAKE_FROM_OUT + move[-2:]
    return events.Moved(move, by_bot=by_bot)


def _ending(state: State, party: Party, gone: list[int]) -> Event | None:
    position = state.position
    if position.winner is not None:
        return events.Ended("line", state.players[position.winner], position.line)
    if position.over or len(state.moves) >= MAX_MOVES:
        return events.Ended(why_drawn(position))
    if len(state.draw_offer) > 1 and not consent.yet_to_agree(state, party):
        return events.Ended("agreement")
    if gone:
        if len(state.contenders) == 1:
            on_time = state.dropped_out in state.timed_out
            return events.Ended("time" if on_time else "resignation", state.contenders[0])
        people = {seat for seat in state.players if not party.seats[seat].bot}
        if people and people <= set(gone):
            return events.Ended("abandoned")
    return None
