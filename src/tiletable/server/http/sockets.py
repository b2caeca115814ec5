"""The route of a table's WebSocket: the first message, and then actions."""

import asyncio
from functools import cache, partial
from typing import Any

import msgspec
from aiohttp import web

from tiletable.game import Game
from tiletable.refusal import Malformed, Refusal, TooFast
from tiletable.server import faults, limits
from tiletable.server.http.auth import TABLES, address_of, admit, rate_limit
from tiletable.server.live.live_table import LiveTable
from tiletable.server.parsing import id_in, parse
from tiletable.server.tokens import check_seated
from tiletable.server.ws.connection import Connection, Connections, encode
from tiletable.server.ws.messages import Hello, Ping, Pong
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.replay import decoder

routes = web.RouteTableDef()
CONNECTIONS = web.AppKey("connections", Connections)
_PAUSE_FOR_A_FLOOD_SECONDS = 0.02


@routes.get("/api/tables/{code}/ws")
async def serve_socket(request: web.Request) -> web.StreamResponse:
    rate_limit(request, limits.NEW_SOCKETS)
    if loaded := request.app[TABLES].loaded.get(request.match_info["code"].upper()):
        await loaded.socket_intake.admit()
    connections = request.app[CONNECTIONS]
    connection = Connection(request, connections.node)
    response = await connection.accept(request)
    connections.open.add(connection)
    live = None
    try:
        if live := await _greet(request, connection):
            with live.connected(connection), connection.heartbeat():
                # A separate task, so that each message resumes a short stack of coroutines.
                await asyncio.create_task(_take_actions(live, connection))
    except Exception as error:
        table = live.room.table if live else None
        await connection.close(faults.as_refusal(error, "serving a socket", table))
    finally:
        connections.open.discard(connection)
        connection.release()
    return response


async def _greet(request: web.Request, connection: Connection) -> LiveTable | None:
    """The table that the first message admits the client to; None if the client has gone."""
    try:
        async with asyncio.timeout(limits.FIRST_MESSAGE_SECONDS):
            message = await connection.receive()
    except TimeoutError:
        raise Malformed("no_hello", 'The first message must be {"token": ...}.') from None
    if message is None:
        return None
    hello, code = parse(decoder((Hello,)), message), request.match_info["code"]
    live, connection.caller = await admit(
        request.app[TABLES], address_of(request), code, hello.token, screen=hello.screen
    )
    await live.socket_intake.admit()
    connection.takes_lines = hello.lines
    await live.mark_present(connection.caller)
    return live


async def _take_actions(live: LiveTable, connection: Connection) -> None:
    """Does not wait for an action's answer, so that several can be stored together."""
    room, feed, caller = live.room, live.feed, connection.caller
    bucket = room.node.limiter.bucket(limits.SOCKET_MESSAGES)
    while (message := await connection.receive()) is not None:
        if turn := live.message_intake.take(len(message)):
            await turn
        try:
            bucket.spend()
            action = parse(_decoder(room.table.game), message)
            if isinstance(action, Ping):
                feed.reply(connection, encode(Pong()))
            elif action.id is not msgspec.UNSET:
                check_seated(caller)
                live.act(caller, action, partial(feed.answer, connection, action.id))
            else:
                try:  # noqa: SIM105 (`suppress` would add a twentieth to the cost of a drag)
                    live.signal(caller, action)
                except Refusal:
                    pass  # A signal without an id asks for no answer.
        except Refusal as refusal:
            action_id = id_in(message)
            resent = room.has_taken(caller.seat, action_id)
            feed.answer(connection, action_id, None if resent else refusal)
            if isinstance(refusal, TooFast):
                await asyncio.sleep(_PAUSE_FOR_A_FLOOD_SECONDS)
    await live.socket_intake.admit()  # A crowd may also hang up at once.


@cache
def _decoder(game: Game[Any, Any]) -> msgspec.json.Decoder[Any]:
    return decoder((Ping, *TABLE_ACTIONS, *game.actions))
