"""The routes of a table."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct, field

from tiletable.game import Action, Context, Event, Role, SeatNumber
from tiletable.refusal import Forbidden, Malformed, NotFound, Refusal
from tiletable.server import limits
from tiletable.server.http.auth import TABLES, address_of, admit
from tiletable.server.http.requests import answer, body_of, raw_body, token_of
from tiletable.server.live.live_table import LiveTable
from tiletable.server.live.room import wait_for
from tiletable.server.parsing import id_in, parse
from tiletable.server.tokens import Caller, check_seated, check_welcome, hashed, identify, new_token
from tiletable.table import lobby, records, seating
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.replay import decoder
from tiletable.table.state import Finished, Settings, Table

routes = web.RouteTableDef()
_GALLERY_KEY = re.compile("[0-9a-f]{24}")
# A client that makes its own token can ask again when an answer is lost.
Token = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{22,128}$")]


class NewTable(Struct):
    game: str
    name: str | None = None
    role: Role = "player"
    options: dict[str, Any] | None = None
    settings: Settings = field(default_factory=Settings)


class NewSeat(Struct):
    name: str
    role: Role = "player"
    token: Token | None = None


class NewClaim(Struct):
    seat: SeatNumber
    token: Token | None = None


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    """Opens a table. With a name, its first seat is the host."""
    tables, token = request.app[TABLES], new_token()
    node = tables.node
    node.limiter.spend(limits.NEW_TABLES, address_of(request))
    body = await body_of(request, NewTable)
    game = lobby.find_game(node.env.games, body.game)
    options = await node.off_loop(
        "options", lobby.checked_options, game, game.options(), body.options or {}
    )

    def seat_host(table: Table, context: Context) -> list[Event]:
        if body.name is None:
            return []
        return seating.join(table, context, body.name, body.role, hashed(token))

    live = await tables.create(lobby.opening(game, options, body.settings, node.env.rng), seat_host)
    seat = {"seat": None, "token": None} if body.name is None else {"seat": 0, "token": token}
    return answer({"code": live.room.table.code} | seat, 201)


@routes.post("/api/tables/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    """Sits down at a table."""
    room, body = (await _newcomer(request)).room, await body_of(request, NewSeat)
    token = body.token or new_token()
    await room.decide(
        partial(seating.join, name=body.name, role=body.role, token_hash=hashed(token))
    )
    return answer({"seat": identify(room.table, token).seat, "token": token}, 201)


@routes.post("/api/tables/{code}/claims")
async def claim_seat(request: web.Request) -> web.Response:
    """Asks for a seat back on a new device. The token works once the host approves."""
    room, body = (await _newcomer(request)).room, await body_of(request, NewClaim)
    token, numbers = body.token or new_token(), []
    token_hash = hashed(token)

    def claim(table: Table, _: Context) -> list[Event]:
        earlier = (c.claim for c in table.meta.claims if c.token_hash == token_hash)
        approved = token_hash in table.meta.token_hashes
        numbers.append(next(earlier, None if approved else table.version + 1))
        return seating.claim(table, body.seat, token_hash)

    await room.decide(claim)
    return answer({"claim": numbers[-1], "seat": body.seat, "token": token}, 201)


@routes.delete("/api/tables/{code}/claims/{claim}")
async def withdraw_claim(request: web.Request) -> web.Response:
    """Takes a claim back, with the token that it was given."""
    room, token = (await _newcomer(request)).room, token_of(request)
    claim, token_hash = request.match_info["claim"], hashed(token or "")
    await room.decide(lambda table, _: seating.withdraw_claim(table, claim, token_hash))
    return answer({})


@routes.get("/api/tables/{code}")
async def view_table(request: web.Request) -> web.Response:
    """The caller's view."""
    live, caller = await _welcome(request)
    return answer(live.view(caller))


@routes.post("/api/tables/{code}/actions")
async def act(request: web.Request) -> web.Response:
    """Acts for a seat, and answers with its view once the action is on disk."""
    live, caller = await _admit(request)
    check_seated(caller)
    body = await raw_body(request, limits.MAX_MESSAGE_BYTES)
    try:
        action = parse(decoder(TABLE_ACTIONS + live.room.table.game.actions), body)
    except Malformed:
        # It may be the resent action of a game that the table has since switched from.
        if not live.room.has_taken(caller.seat, id_in(body)):
            raise
    else:
        await live.notice(caller)
        await wait_for(partial(live.act, caller, action))
    return answer(live.view(caller))


@routes.get("/api/tables/{code}/record")
async def last_record(request: web.Request) -> web.Response:
    """The whole of the last finished game."""
    table = (await _welcome(request))[0].room.table
    if not table.finished:
        raise Refusal("no_record", "No game has been finished at this table yet.")
    request.app[TABLES].node.limiter.spend(limits.SERVICES, address_of(request))
    ended = await request.app[TABLES].at_end_of(table, table.finished[-1])
    return answer(records.record(ended, table.meta))


@routes.post("/api/tables/{code}/games/{number}/actions")
async def moderate(request: web.Request) -> web.Response:
    """The owner hides something in a finished game, and gets its record."""
    tables, (live, caller) = request.app[TABLES], await _welcome(request)
    room, owner = live.room, _check_owner(live.room.table, caller)
    tables.node.limiter.spend(limits.SERVICES, address_of(request))
    finished = _finished(request, room.table)
    ended = await tables.at_end_of(room.table, finished)
    if not ended.game.moderation:
        raise Refusal("nothing_to_hide", f"A game of {ended.game.title} has nothing to hide.")
    body = await raw_body(request, limits.MAX_MESSAGE_BYTES)
    action: Action = parse(decoder(ended.game.moderation), body)

    def decide(table: Table, context: Context) -> Sequence[Event]:
        _check_owner(table, caller)
        if table.start == ended.start:  # The game is still on the table's screens.
            return table.game.decide(table.state, context, owner, action)
        return records.moderate(ended, owner, action, context.rng)

    await wait_for(partial(live.act, caller, action, decide=decide))
    if finished.end is None:  # An earlier game's end is as it was: the metadata has what is hidden.
        ended = await tables.at_end_of(room.table, _finished(request, room.table))
    return answer(records.record(ended, room.table.meta))


@routes.delete("/api/tables/{code}")
async def delete_table(request: web.Request) -> web.Response:
    """The host deletes the table with all its pictures."""
    live, caller = await _welcome(request)
    _check_owner(live.room.table, caller)
    await request.app[TABLES].delete(live.room.table.code)
    return answer({})


@routes.get("/api/galleries/{key}")
async def list_gallery(request: web.Request) -> web.Response:
    """The finished games of a table, by its gallery's key."""
    table = await _gallery(request)
    return answer({"games": [{"number": f.number, "game": f.game} for f in table.finished]})


@routes.get("/api/galleries/{key}/{number}")
async def gallery_record(request: web.Request) -> web.Response:
    """The record of one game in a gallery."""
    table = await _gallery(request)
    ended = await request.app[TABLES].at_end_of(table, _finished(request, table))
    return answer(records.record(ended, table.meta))


def _finished(request: web.Request, table: Table) -> Finished:
    for game in table.finished:
        if str(game.number) == request.match_info["number"]:
            return game
    raise NotFound("no_record", "No such game has been finished at this table.")


def _check_owner(table: Table, caller: Caller) -> int:
    check_seated(caller)
    if caller.seat is None or caller.seat != table.meta.owner:
        raise Forbidden("host_only", "Only the host can do that.")
    return caller.seat


async def _admit(request: web.Request) -> tuple[LiveTable, Caller]:
    code, screen = request.match_info["code"], request.query.get("screen") == "1"
    token = token_of(request)
    return await admit(request.app[TABLES], address_of(request), code, token, screen=screen)


async def _welcome(request: web.Request) -> tuple[LiveTable, Caller]:
    live, caller = await _admit(request)
    await live.notice(caller, polling=request.query.get("poll") == "1")
    check_welcome(live.room.table, caller)
    return live, caller


async def _newcomer(request: web.Request) -> LiveTable:
    tables, address = request.app[TABLES], address_of(request)
    live, _ = await admit(tables, address, request.match_info["code"], None)
    tables.node.limiter.spend(limits.NEW_SEATS, address)
    return live


async def _gallery(request: web.Request) -> Table:
    tables, key = request.app[TABLES], request.match_info["key"]
    tables.node.limiter.spend(limits.SERVICES, address_of(request))
    code = await tables.node.log.find_gallery(key) if _GALLERY_KEY.fullmatch(key) else None
    if code is None:
        raise NotFound("no_gallery", "This gallery does not exist, or its link was revoked.")
    return (await tables.find(code)).room.table
