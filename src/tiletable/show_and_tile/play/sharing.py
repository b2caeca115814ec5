"""Builders who share a device: they build in turns, and guess aloud."""

from collections.abc import Iterable

from tiletable.game import Party
from tiletable.show_and_tile.play.state import State


def queue(state: State, party: Party) -> tuple[int, ...]:
    """Who must wait for a later turn.

    A device serves all its builders with real tiles at once, and then the others one by one.
    """
    queued: list[int] = []
    for seats in _by_device(party, (b for b in state.builders if b not in state.built)):
        on_screen = [seat for seat in seats if not state.pictures[seat].cardboard]
        queued += on_screen[1:] if on_screen == seats else on_screen
    return tuple(sorted(queued))


def speakers(party: Party, builders: Iterable[int]) -> tuple[int, ...]:
    """Who cannot type a guess unseen."""
    shared = (seats for seats in _by_device(party, builders) if len(seats) > 1)
    return tuple(sorted(seat for seats in shared for seat in seats))


def turns(party: Party) -> int:
    """How many turns a round takes if everybody builds on a screen."""
    return max(map(len, _by_device(party, party.in_role("player"))), default=1)


def _by_device(party: Party, seats: Iterable[int]) -> Iterable[list[int]]:
    devices: dict[int, list[int]] = {}
    for seat in seats:
        if (device := party.seats[seat].device) is not None:
            devices.setdefault(device, []).append(seat)
    return devices.values()
