"""Whom the game waits for, and whom a bot plays for."""

from tiletable.game import Context, Event
from tiletable.shiho.play import events
from tiletable.shiho.play.consent import yet_to_agree
from tiletable.shiho.play.state import State


def settle(state: State, context: Context, gone: list[int]) -> list[Event]:
    """An absent player is replaced only once another person has waited for them."""
    people = {seat for seat in state.players if not context.party.seats[seat].bot} - set(gone)
    someone_waits = bool(people - context.absent) and not state.options.is_unhurried
    absent = people & context.absent if someone_waits else set()
    awaited, replaced = state.awaited, absent & set(state.stand_ins)
    if awaited.until is not None and context.now >= awaited.until:
        replaced |= absent & set(awaited.seats)
    stand_ins = tuple(sorted(replaced.union(gone).difference(state.out)))
    if stand_ins != state.stand_ins:
        return [events.StandInsChanged(stand_ins)]
    needed = (absent - replaced) & {state.turn, *yet_to_agree(state, context.party)}
    if needed == set(awaited.seats):
        return []
    if not needed:
        return [events.Awaited()]
    return [events.Awaited(tuple(sorted(needed)), _stand_in_due(state, context))]


def _stand_in_due(state: State, context: Context) -> float | None:
    options = state.options
    # A bank is the player's own to spend, and already limits the wait.
    if not options.has_stand_ins or state.banks:
        return None
    # With a move clock, the bot must have the time to move before a random move is drawn.
    left = options.move_seconds if state.due is None else max(state.due - context.now, 0)
    seconds = context.grace if left is None else min(context.grace, left)
    return context.now + seconds / 2
