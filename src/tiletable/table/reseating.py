"""Fitting a party to another game, which has room for more players or for fewer."""

from typing import Any

from msgspec.structs import replace

from tiletable.game import Context, Event, Game, Seat
from tiletable.table.events import SeatChanged
from tiletable.table.state import Table


def reseat(table: Table, game: Game[Any, Any], context: Context) -> list[Event]:
    """Fills the game's places with people, and then with bots. Other people wait, and bots leave.

    Someone who chose the audience stays there.
    """
    seats = context.party.seats
    people = _people_by_priority(table, context)
    playing, waiting = people[: game.max_players], people[game.max_players :]
    bots = [number for number in context.party.in_role("player") if seats[number].bot]
    room_for_bots = game.max_players - len(playing) if game.bots else 0
    changed: dict[int, Seat] = {
        **{n: replace(seats[n], role="player", waiting=False) for n in playing},
        **{n: replace(seats[n], role="audience", waiting=True) for n in waiting},
        **{n: replace(seats[n], left=True) for n in bots[room_for_bots:]},
    }
    return [SeatChanged(n, seat) for n, seat in sorted(changed.items()) if seat != seats[n]]


def _people_by_priority(table: Table, context: Context) -> list[int]:
    """All who want to play: the host, those who are here, and the absent; players first in each."""
    party, hosts = context.party, (table.meta.owner, context.party.host)
    people = [
        number
        for number, seat in enumerate(party.seats)
        if not seat.left and not seat.bot and (seat.role == "player" or seat.waiting)
    ]
    # From a random seat on, so that it is not always the last to join who must wait.
    first = context.rng.randrange(len(people) or 1)
    return sorted(
        people[first:] + people[:first],
        key=lambda n: (n not in hosts, n in context.absent, party.seats[n].waiting),
    )
