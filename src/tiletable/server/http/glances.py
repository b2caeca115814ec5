"""The route that shows a caller their seats at many tables, without visiting any of them."""

import secrets
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct

from tiletable.game import doc
from tiletable.refusal import Refusal, TooFast, Unavailable
from tiletable.server import limits
from tiletable.server.http.auth import TABLES, address_of, rate_limit
from tiletable.server.http.requests import ApiRoutes, body_of, while_awaited
from tiletable.server.live.tables import Tables
from tiletable.server.tokens import check_access, hashed, identify
from tiletable.table.views import View, view_builder

routes = ApiRoutes()
# Nobody can make up a tag, so one that matches shows that its token has been checked.
_TAG_KEY = secrets.token_hex(16)


class HeldSeat(Struct):
    code: Annotated[str, Meta(pattern=r"^[A-Za-z]{6}$", max_length=6)]
    token: Annotated[str, Meta(max_length=128)]
    tag: Annotated[str | None, doc("From an earlier answer, which may still hold.")] = None


class HeldSeats(Struct):
    seats: Annotated[list[HeldSeat], Meta(max_length=limits.MAX_GLANCES)]


class Glance(Struct):
    """`gone` does not say whether the table is gone or only the seat."""

    outcome: Literal["gone", "unavailable", "unchanged", "view"]
    tag: str | None = None
    view: View | None = None


class Glances(Struct):
    glances: Annotated[list[Glance], doc("One for each seat, in the same order.")]


@routes.endpoint("POST", "/api/glances", body=HeldSeats)
async def glance_at_tables(request: web.Request) -> Glances:
    """The views of seats at several tables. It counts as presence at none of them."""
    rate_limit(request, limits.SERVICES)
    body = await body_of(request, HeldSeats)
    work = _glance_at_all(request.app[TABLES], address_of(request), body.seats)
    return Glances(await while_awaited(request, work))


async def _glance_at_all(tables: Tables, address: str, seats: list[HeldSeat]) -> list[Glance]:
    node, glances = tables.node, []
    versions = await node.log.versions([seat.code.upper() for seat in seats])
    for seat in seats:
        version = versions.get(seat.code.upper(), 0)
        if seat.tag == _tag(seat, version):
            glances.append(Glance("unchanged", seat.tag))
            continue
        async with tables.glancers.turn(address, limits.MAX_WAITING_OF_A_CALLER):
            await node.replay_pacer.wait_for_slice()
            glances.append(await _glance(tables, address, seat, version))
            if glances[-1].outcome == "gone":
                node.limiter.spend(limits.LOST_SEATS, address)
    return glances


async def _glance(tables: Tables, address: str, seat: HeldSeat, version: int) -> Glance:
    try:
        # The time of an answer shows whether a table exists, so misses have a rate too.
        tables.node.limiter.check(limits.LOST_SEATS, address)
        if not version:
            return Glance("gone")
        table, connected = await tables.peek(seat.code.upper(), version)
        caller = identify(table, seat.token)
        check_access(table, caller)
    except (TooFast, Unavailable):
        return Glance("unavailable")
    except Refusal:
        return Glance("gone")
    view = view_builder(table, tables.node.log.now(), connected)(caller.seat, True)
    return Glance("view", _tag(seat, table.version), view)


def _tag(seat: HeldSeat, version: int) -> str:
    return hashed(f"{_TAG_KEY} {seat.code} {version} {seat.token}")
