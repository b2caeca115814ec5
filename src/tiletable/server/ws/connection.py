"""One WebSocket: its first message, its actions and its heartbeat."""

import asyncio
import time
from functools import partial
from typing import Annotated, Any

import msgspec
from aiohttp import web

from tiletable.refusal import Malformed, Refusal, TooFast, TooLarge
from tiletable.server import faults, limits
from tiletable.server.http.auth import TABLES, address_of, admit
from tiletable.server.live.live_table import LiveTable
from tiletable.server.live.tables import Tables
from tiletable.server.parsing import id_in, parse
from tiletable.server.tokens import Caller, check_seated, check_welcome
from tiletable.server.ws import frames
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.replay import decoder

SOCKETS = web.AppKey("sockets", set["Socket"])
_HEARTBEAT_SECONDS = 25
_SILENT_BEATS = 3
_PONG = frames.frame(b'{"type":"pong"}')
_encode = msgspec.json.Encoder().encode


class Hello(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(max_length=256)] | None = None
    screen: bool = False


class Ping(msgspec.Struct, tag="ping"):
    pass


class Ack(msgspec.Struct, tag="ack", gc=False):
    id: str


_HELLO = msgspec.json.Decoder(Hello)


async def serve_socket(request: web.Request) -> web.StreamResponse:
    tables, address = request.app[TABLES], address_of(request)
    tables.node.limiter.spend(limits.NEW_SOCKETS, address)
    response = web.WebSocketResponse(compress=False, timeout=0)
    if not response.can_prepare(request):
        raise Malformed("no_websocket", "This address takes a WebSocket connection.")
    await response.prepare(request)
    if request.transport is not None and not request.transport.is_closing():
        socket = Socket(request.transport, tables, address, request.match_info["code"])
        request.app[SOCKETS].add(socket)
        try:
            await socket.closed
        finally:
            request.app[SOCKETS].discard(socket)
    return response


class Socket(frames.Framed):
    def __init__(
        self, transport: asyncio.Transport, tables: Tables, address: str, code: str
    ) -> None:
        super().__init__(transport)
        self.caller = Caller()
        self._tables = tables
        self._node = tables.node
        self._address = address
        self._code = code
        self._gathering: LiveTable | None = None
        # Messages that came while the first was being answered.
        self._early: list[bytes] | None = None
        self._game: object = None
        self._decoder: msgspec.json.Decoder[Any] = _HELLO
        limited = self._node.limiter.enabled
        self._bucket = limits.TokenBucket(limits.SOCKET_MESSAGES) if limited else None
        self._silent_beats = 0
        self._timer = self._loop.call_later(limits.FIRST_MESSAGE_SECONDS, self._give_up)

    def message_received(self, message: bytes) -> None:
        live = self._gathering
        if live is None:
            self._early_message(message)
            return
        try:
            if self._bucket is not None:
                self._bucket.spend(time.monotonic())
            game = live.room.table.game
            if game is not self._game:
                self._game, self._decoder = game, decoder((Ping, *TABLE_ACTIONS, *game.actions))
            action = parse(self._decoder, message)
            if type(action) is Ping:
                self.send(_PONG)
            else:
                check_seated(self.caller)
                live.act(self.caller, action, partial(self._answer, action.id))
        except Refusal as refusal:
            action_id = id_in(message)
            taken = live.room.has_taken(self.caller.seat, action_id)
            self._answer(action_id, None if taken else refusal)
            if isinstance(refusal, TooFast):
                self.rest(0.02)
        except Exception as error:
            self._answer(id_in(message), faults.report(error, "taking a message"))

    def message_too_large(self) -> None:
        limit = limits.MAX_MESSAGE_BYTES // 1024
        self._answer(None, TooLarge("too_large", f"A message has at most {limit} KB."))

    def dismiss(self, refusal: Refusal) -> None:
        self._answer(None, refusal)
        self.close(frames.RESTARTING if refusal.status == 503 else frames.POLICY)

    def ended(self) -> None:
        self._timer.cancel()
        if self._gathering is not None:
            silence = 0 if self.heard else self._silent_beats * _HEARTBEAT_SECONDS
            self._gathering.remove(self, time.monotonic() - silence)

    def _answer(self, action_id: str | None, refusal: Refusal | None) -> None:
        if refusal is None:
            self.send(frames.frame(_encode(Ack(action_id or ""))))
            return
        self._node.refusals[refusal.status] += 1
        message = {"type": "error", "id": action_id, "error": faults.describe(refusal)}
        self.send(frames.frame(_encode(message)))

    def _early_message(self, message: bytes) -> None:
        if self._early is None:
            self._early = []
            self._timer.cancel()
            self._node.spawn(self._greet(message))
        else:
            self._early.append(message)
            self.rest(0.05)

    async def _greet(self, message: bytes) -> None:
        try:
            hello = parse(_HELLO, message)
            live, self.caller = await admit(
                self._tables, self._address, self._code, hello.token, screen=hello.screen
            )
            await live.notice(self.caller)
            check_welcome(live.room.table, self.caller)
            if not self.open:
                return
            live.add(self)
        except Refusal as refusal:
            self.dismiss(refusal)
        except Exception as error:
            self.dismiss(faults.report(error, "greeting a socket"))
        else:
            self._gathering = live
            self._timer = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
            early, self._early = self._early or [], []
            for waiting in early:
                self.message_received(waiting)

    def _give_up(self) -> None:
        self.dismiss(Malformed("no_hello", 'The first message must be {"token": ...}.'))

    def _beat(self) -> None:
        self._silent_beats = 0 if self.heard else self._silent_beats + 1
        self.heard = False
        if self._silent_beats >= _SILENT_BEATS:
            self.abort()
            return
        if self._silent_beats:
            self.send(frames.frame(b"", frames.PING))
        self._timer = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
