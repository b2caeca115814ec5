"""What a seat or a spectator may see of a table."""

from collections.abc import Container

from tiletable.game import Json, Seat
from tiletable.table import hosting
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
    meta, game, finished = table.meta, table.game, table.finished
    return {
        "code": table.code,
        "game": game.name,
        "version": table.version,
        "at": table.at,
        "status": table.status,
        "host": meta.party.host,
        "owner": meta.owner,
        "seats": [
            seat_view(seat)
            | {"connected": not seat.left and (seat.bot is not None or n in connected)}
            for n, seat in enumerate(meta.party.seats)
        ],
        "options": game.show_options(table.options),
        "settings": meta.settings,
        "paused": table.paused_at is not None,
        "number": meta.games_begun,
        "last_game": {"number": finished[-1].number, "game": finished[-1].game}
        if finished
        else None,
        "limits": {
            "min_players": game.min_players,
            "max_players": game.max_players,
            "max_audience": game.max_audience,
            "joins_late": game.joins_late,
        },
    }


def own_view(table: Table, seat: int | None, clock: float, *, invited: bool = False) -> Json:
    meta, game = table.meta, table.game
    claims = hosting.claims_for(table, seat)
    return {
        "you": seat,
        "gallery": meta.gallery if invited or seat is not None else None,
        "claims": [{"claim": claim.claim, "seat": claim.seat} for claim in claims],
        "host_actions": [kind.__struct_config__.tag for kind in hosting.host_actions(table, seat)],
        "state": game.preview(table.options, meta.party)
        if table.state is None
        else game.view(table.state, meta.party, seat, table.time(clock)),
    }


def seat_view(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "bot": seat.bot is not None,
        "level": seat.bot,
        "role": seat.role,
        "left": seat.left,
        "removed": not seat.name,
    }
