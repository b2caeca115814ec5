"""The routes that open a table, seat people at it, and act on it."""

from functools import partial
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct, field

from tiletable.game import Context, Event, Role, SeatNumber, doc
from tiletable.refusal import Malformed
from tiletable.server import limits
from tiletable.server.http.auth import (
    TABLES,
    address_of,
    admit,
    authorize,
    check_owner,
    identify_caller,
    rate_limit,
    token_of,
)
from tiletable.server.http.passwords import check_host_password
from tiletable.server.http.requests import (
    ApiRoutes,
    Empty,
    body_of,
    raw_body,
    too_large,
    while_awaited,
)
from tiletable.server.live.resources import parse_blobs
from tiletable.server.live.room import Room, wait_for
from tiletable.server.parsing import id_in, parse
from tiletable.server.tokens import check_seated, hashed, identify, new_token
from tiletable.table import lobby, seating
from tiletable.table.actions import TABLE_ACTIONS, SetOptions
from tiletable.table.avatars import AvatarChoice
from tiletable.table.options import merged
from tiletable.table.replay import decoder
from tiletable.table.state import Settings, Table
from tiletable.table.views import View

routes = ApiRoutes()
# A client that makes its own token can ask again when an answer is lost.
Token = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{22,128}$")]


class NewTable(Struct):
    game: str
    name: str | None = None
    role: Role = "player"
    options: dict[str, Any] | None = None
    settings: Settings = field(default_factory=Settings)
    password: Annotated[str | None, doc("The server's host password, if it has one.")] = None
    allow_name: Annotated[bool, doc("Use `name` even if the family filter refuses it.")] = False
    avatar: AvatarChoice | None = None


class NewSeat(Struct):
    name: str
    role: Role = "player"
    token: Token | None = None
    fallback_name: Annotated[
        str | None,
        doc("If the family filter refuses `name`, sit as this plus a number, and ask the host."),
    ] = None
    avatar: AvatarChoice | None = None
    or_wait: Annotated[
        bool, doc("If the game has all its players, wait in the audience for a later one.")
    ] = False


class NewClaim(Struct):
    seat: SeatNumber
    token: Token | None = None


class Opened(Struct):
    """`seat` and `token` are null if the table was opened without a name."""

    code: str
    seat: int | None
    token: str | None


class Seated(Struct):
    seat: int
    token: Annotated[str, doc("Send it as `Authorization: Bearer TOKEN`.")]


class Claimed(Seated):
    claim: Annotated[int | None, doc("Null if the host has already approved this token.")]


@routes.endpoint("POST", "/api/tables", body=NewTable, status=201)
async def create_table(request: web.Request) -> Opened:
    """Opens a table. With a name, its first seat is the host."""
    tables, token = request.app[TABLES], new_token()
    node = tables.node
    rate_limit(request, limits.NEW_TABLES)
    body = await body_of(request, NewTable)
    check_host_password(request, body.password)
    game = lobby.find_game(node.env.games, body.game)
    parsing = parse_blobs(node, address_of(request), game.options, body.options or {})
    options = merged(game.options(), await while_awaited(request, parsing), "options")

    def seat_host(table: Table, context: Context) -> list[Event]:
        if body.name is None:
            return []
        return seating.join(
            table,
            context,
            body.name,
            body.role,
            hashed(token),
            allow=body.allow_name,
            wish=body.avatar,
        )

    live = await tables.create(lobby.opening(game, options, body.settings, node.env.rng), seat_host)
    code = live.room.table.code
    return Opened(code, None, None) if body.name is None else Opened(code, 0, token)


@routes.endpoint("POST", "/api/tables/{code}/seats", body=NewSeat, status=201)
async def take_seat(request: web.Request) -> Seated:
    """Sits down at a table."""
    room, body = await _room_to_join(request), await body_of(request, NewSeat)
    token = body.token or new_token()
    await room.decide(
        partial(
            seating.join,
            name=body.name,
            role=body.role,
            token_hash=hashed(token),
            fallback=body.fallback_name,
            wish=body.avatar,
            or_wait=body.or_wait,
        )
    )
    seat = identify(room.table, token).seat
    assert seat is not None
    return Seated(seat, token)


@routes.endpoint("POST", "/api/tables/{code}/claims", body=NewClaim, status=201)
async def claim_seat(request: web.Request) -> Claimed:
    """Asks for a seat back on a new device. The token works once the host approves."""
    room, body = await _room_to_join(request), await body_of(request, NewClaim)
    token = body.token or new_token()
    token_hash, claimed = hashed(token), Claimed(body.seat, token, claim=None)

    def claim(table: Table, _: Context) -> list[Event]:
        # Read here, since the host may answer the claim before this request goes on.
        claimed.claim = _claim_number(table, token_hash)
        return seating.claim(table, body.seat, token_hash)

    await room.decide(claim)
    return claimed


@routes.endpoint("DELETE", "/api/tables/{code}/claims/{claim}")
async def withdraw_claim(request: web.Request) -> Empty:
    """Takes a claim back, with the token that it was given."""
    room, token = await _room_to_join(request), token_of(request)
    claim, token_hash = request.match_info["claim"], hashed(token or "")
    await room.decide(lambda table, _: seating.withdraw_claim(table, claim, token_hash))
    return Empty()


@routes.endpoint("GET", "/api/tables/{code}")
async def view_table(request: web.Request) -> View:
    """The caller's view."""
    live, caller = await authorize(request)
    return live.view(caller)


@routes.endpoint(
    "POST",
    "/api/tables/{code}/actions",
    table_actions=TABLE_ACTIONS,
    game_actions=lambda game: game.actions,
)
async def act(request: web.Request) -> View:
    """Acts for a seat, and answers with its view once the action is on disk."""
    live, caller = await identify_caller(request)
    check_seated(caller)
    body = await raw_body(request)
    try:
        action = parse(decoder(TABLE_ACTIONS + live.room.table.game.actions), body)
    except Malformed:
        # It may be the resent action of a game that the table has since switched from.
        if not live.room.has_taken(caller.seat, id_in(body)):
            raise
    else:
        if len(body) > limits.MAX_MESSAGE_BYTES and not isinstance(action, SetOptions):
            raise too_large(limits.MAX_MESSAGE_BYTES)  # Only a word list needs more.
        await live.mark_present(caller)
        await wait_for(partial(live.act, caller, action))
    return live.view(caller)


@routes.endpoint("DELETE", "/api/tables/{code}")
async def delete_table(request: web.Request) -> Empty:
    """The host deletes the table with all its pictures."""
    live, caller = await authorize(request)
    check_owner(live.room.table, caller)
    await request.app[TABLES].delete(live.room.table.code)
    return Empty()


async def _room_to_join(request: web.Request) -> Room:
    """For a caller who has no seat yet."""
    code = request.match_info["code"]
    live, _ = await admit(request.app[TABLES], address_of(request), code, None)
    rate_limit(request, limits.NEW_SEATS)
    return live.room


def _claim_number(table: Table, token_hash: str) -> int | None:
    """A claim is numbered by the version that stores it, and a resent one keeps its number."""
    for claim in table.meta.claims:
        if claim.token_hash == token_hash:
            return claim.claim
    return None if token_hash in table.meta.token_hashes else table.version + 1
