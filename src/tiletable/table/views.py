"""What a seat or a spectator may see of a table."""

from collections.abc import Container

from tiletable.game import Json, Seat
from tiletable.table.state import Table


def view(
    table: Table,
    seat: int | None,
    clock: float,
    connected: Container[int],
    *,
    invited: bool = False,
) -> Json:
    """`invited` marks a shared screen that a seat opened, which may show the gallery's link."""
    return common_view(table, connected) | own_view(table, seat, clock, invited=invited)


def common_view(table: Table, connected: Container[int]) -> Json:
    house, game = table.house, table.game
    return {
        "code": table.code,
        "game": game.name,
        "version": table.version,
        "at": table.at,
        "status": table.status,
        "host": house.party.host,
        "owner": house.owner,
        "seats": [
            _seat(seat) | {"connected": not seat.left and (seat.bot is not None or n in connected)}
            for n, seat in enumerate(house.party.seats)
        ],
        "options": game.show_options(table.options),
        "settings": house.settings,
        "paused": table.paused_at is not None,
        "number": house.games_begun,
        "limits": {
            "min_players": game.min_players,
            "max_players": game.max_players,
            "max_audience": game.max_audience,
            "joins_late": game.joins_late,
        },
    }


def own_view(table: Table, seat: int | None, clock: float, *, invited: bool = False) -> Json:
    house, game = table.house, table.game
    claims = house.claims if seat is not None and seat == house.party.host else ()
    return {
        "you": seat,
        "gallery": house.gallery if invited or seat is not None else None,
        "claims": [{"claim": claim.claim, "seat": claim.seat} for claim in claims],
        "state": game.preview(table.options, house.party)
        if table.state is None
        else game.view(table.state, house.party, seat, table.time(clock)),
    }


def record(table: Table) -> Json:
    """The whole of a finished game. It is public, so it leaves the table's code out."""
    party = table.house.party
    return table.game.record(table.state, party) | {
        "game": table.game.name,
        "number": table.house.games_begun,
        "seats": [_seat(seat) for seat in party.seats],
    }


def _seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "bot": seat.bot is not None,
        "level": seat.bot,
        "role": seat.role,
        "left": seat.left,
    }
