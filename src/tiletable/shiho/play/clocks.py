"""The clock of the player to move, and everybody's time banks."""

from collections import Counter

from tiletable.game import Context, Event
from tiletable.refusal import Refusal
from tiletable.shiho.play import events
from tiletable.shiho.play.state import SKIPS, State

# A game may begin before the first player's phone shows it, so their first move is partly free.
_FREE_SECONDS = 10
_FREE_SHARE_OF_A_BANK = 1 / 6


def is_up(state: State, now: float) -> bool:
    return state.due is not None and now >= state.due


def start(state: State, now: float) -> list[Event]:
    seconds = state.banks.get(state.turn, state.options.seconds_a_move)
    if seconds is None or state.due is not None:
        return []
    return [events.ClockStarted(round(now + seconds, 3))]


def run_out(state: State, context: Context) -> Event:
    if state.options.loses_on_time:
        return events.TimedOut(state.turn)
    return events.Moved(context.rng.choice(state.legal), late=True)


def stop(state: State, now: float) -> list[Event]:
    """Charges the player to move for a turn that ends without a move of theirs."""
    return _changes(state, _banks_at(state, now))


def after_move(state: State, now: float) -> list[Event]:
    banks = _banks_at(state, now)
    if not banks:
        return []
    if state.step == 1:
        whole = state.banks[state.turn]
        free = min(_FREE_SECONDS, int(whole * _FREE_SHARE_OF_A_BANK))
        banks[state.turn] = min(whole, banks[state.turn] + free)
    banks[state.turn] += state.options.increment
    return _changes(state, banks)


def after_undo(state: State, now: float, keep: int) -> list[Event]:
    """Time that was used stays used, and the undone moves' increments are paid back."""
    undone = range(keep, len(state.moves))
    moves = Counter(state.mover(number) for number in undone if state.moves[number] not in SKIPS)
    banks = {
        seat: seconds - moves[seat] * state.options.increment
        for seat, seconds in _banks_at(state, now).items()
        if seat not in state.out
    }
    if any(seconds <= 0 for seconds in banks.values()):
        raise Refusal("no_time_to_undo", "A clock has too little time left to undo that move.")
    return _changes(state, banks)


def _banks_at(state: State, now: float) -> dict[int, float]:
    if not state.banks or state.due is None:
        return dict(state.banks)
    return state.banks | {state.turn: max(state.due - now, 0)}


def _changes(state: State, banks: dict[int, float]) -> list[Event]:
    rounded = ((seat, round(seconds, 3)) for seat, seconds in banks.items())
    return [events.BankChanged(seat, left) for seat, left in rounded if left != state.banks[seat]]
