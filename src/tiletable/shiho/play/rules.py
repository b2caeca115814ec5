"""What each action leads to, and what happens with nobody acting."""

from tiletable.game import Action, Context, Event, Party
from tiletable.refusal import Forbidden, Refusal
from tiletable.shiho.notation import MAX_MOVES, PASS
from tiletable.shiho.play import actions, events
from tiletable.shiho.play.state import State


def decide(state: State, context: Context, seat: int, action: Action) -> list[Event]:
    if state.ending:
        raise Refusal("game_over", "The game is over.")
    if seat not in state.players:
        raise Forbidden("not_playing", "You are watching this game, not playing in it.")
    if seat in state.resigned and not context.by_bot:
        raise Refusal("resigned", "You have resigned from this game.")
    match action:
        case actions.Move():
            return _move(state, context, seat, action)
        case actions.Resign():
            return [events.Resigned(seat)]
        case actions.TakeBack():
            return [_take_back(state, context.party, seat)]
        case actions.AcceptDraw() | actions.DeclineDraw() if not state.draw_offer:
            raise Refusal("no_draw_offer", "No draw is on offer.")
        case actions.DeclineDraw():
            return [events.DrawDeclined(seat)]
    return [] if seat in state.draw_offer else [events.DrawAgreed(seat)]


def settle(state: State, context: Context) -> list[Event]:
    if state.ending:
        return []
    if not state.step:
        return [events.Seated(state.players)]
    position = state.position
    if position.phase_two_moves is not None and state.phase_two_at is None:
        return [events.PhaseTwoBegan(len(state.moves) - position.phase_two_moves)]

    seats = context.party.seats
    gone = [seat for seat in state.players if seats[seat].left or seat in state.resigned]
    if ending := _ending(state, context.party, gone):
        return [ending]
    if state.legal[0] == PASS:
        return [events.Moved(PASS)]
    someone_missing = gone or context.absent or state.stand_ins or state.awaited.seats
    if someone_missing and (change := _settle_absences(state, context, gone)):
        return [change]

    if state.options.move_seconds is not None:
        if state.due is None:
            return [events.ClockStarted(round(context.now + state.options.move_seconds, 3))]
        if context.now >= state.due:
            return [events.Moved(context.rng.choice(state.legal), late=True)]
    return []


def plays_only_bots(state: State, party: Party, seat: int | None) -> bool:
    return [player for player in state.players if not party.seats[player].bot] == [seat]


def yet_to_agree(state: State, party: Party) -> list[int]:
    """The seats that a draw on offer waits for. Those who resigned or left have no say."""
    if not state.draw_offer:
        return []
    asked = (seat for seat in state.contenders if not party.seats[seat].left)
    return [seat for seat in asked if seat not in state.draw_offer]


def _move(state: State, context: Context, seat: int, action: actions.Move) -> list[Event]:
    if seat != state.turn:
        raise Refusal("not_your_turn", "It is not your turn.")
    if action.move not in state.legal:
        state.position.play(action.move)  # Refuses, and says why.
    moved = events.Moved(action.move, by_bot=context.by_bot and not context.party.seats[seat].bot)
    if seat in yet_to_agree(state, context.party):
        return [moved, events.DrawDeclined(seat)]
    return [moved]


def _take_back(state: State, party: Party, seat: int) -> Event:
    if not plays_only_bots(state, party, seat):
        raise Refusal("no_take_back", "A move can be taken back only against bots.")
    own = range(state.players.index(seat), len(state.moves), len(state.players))
    for number in reversed(own):
        if state.moves[number] != PASS:
            return events.TakenBack(number)
    raise Refusal("nothing_to_take_back", "You have not moved yet.")


def _ending(state: State, party: Party, gone: list[int]) -> Event | None:
    position = state.position
    if position.winner is not None:
        return events.Ended("line", state.players[position.winner], position.line)
    if position.over or len(state.moves) >= MAX_MOVES:
        return events.Ended("draw_limit")
    if state.draw_offer and not yet_to_agree(state, party):
        return events.Ended("agreement")
    if gone:
        if len(state.contenders) == 1:
            return events.Ended("resignation", state.contenders[0])
        people = {seat for seat in state.players if not party.seats[seat].bot}
        if people and people <= set(gone):
            return events.Ended("abandoned")
    return None


def _settle_absences(state: State, context: Context, gone: list[int]) -> Event | None:
    """An absent player is replaced only once another person has waited for them."""
    people = {seat for seat in state.players if not context.party.seats[seat].bot} - set(gone)
    someone_waits = bool(people - context.absent)
    absent = people & context.absent if someone_waits else set()
    awaited, replaced = state.awaited, absent & set(state.stand_ins)
    if awaited.until is not None and context.now >= awaited.until:
        replaced |= absent & set(awaited.seats)
    stand_ins = tuple(sorted(replaced.union(gone)))
    if stand_ins != state.stand_ins:
        return events.StandInsChanged(stand_ins)
    needed = (absent - replaced) & {state.turn, *yet_to_agree(state, context.party)}
    if needed == set(awaited.seats):
        return None
    if not needed:
        return events.Awaited()
    # With a move clock, the bot must have the time to move before a random move is drawn.
    left = state.options.move_seconds if state.due is None else max(state.due - context.now, 0)
    seconds = context.grace if left is None else min(context.grace, left)
    return events.Awaited(tuple(sorted(needed)), context.now + seconds / 2)
