"""One WebSocket: sending without waiting, the heartbeat, and limits on what a client can cost."""

import asyncio
import sys
import time

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.server import faults
from tiletable.server.limits import MAX_BODY_BYTES, MAX_MESSAGE_BYTES, MAX_UNREAD_BYTES
from tiletable.server.node import Node
from tiletable.server.tokens import Caller
from tiletable.server.ws.messages import Ack, Error, Reason

# aiohttp pings after this much silence, and gives up after half as long again.
_HEARTBEAT_SECONDS = 50
_CLOSING_SECONDS = 2
_MESSAGES_AT_A_TIME = 16
_CLOSE_CODES = {413: WSCloseCode.MESSAGE_TOO_BIG, 503: WSCloseCode.SERVICE_RESTART}
encode = msgspec.json.Encoder().encode


class Connections:
    """A node's open sockets. One task writes to them all, which costs less than a task for each."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.open: set[Connection] = set()
        self._outbox: list[tuple[Connection, bytes, WSMsgType]] = []

    def send(self, connection: "Connection", message: bytes, kind: WSMsgType) -> None:
        if not self._outbox:
            self.node.spawn(self.flush())
        self._outbox.append((connection, message, kind))

    async def flush(self) -> None:
        """Never waits: a client that does not read is dropped, and later gets a whole view."""
        outbox, self._outbox = self._outbox, []
        for connection, message, kind in outbox:
            try:
                await connection.socket.send_frame(message, kind)
                if connection.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                    connection.transport.abort()
            except ConnectionError:
                pass  # It is closing.
            except Exception as error:  # The other sockets must still get their messages.
                faults.report(error, "writing to a socket")
                connection.transport.abort()


class Connection:
    def __init__(self, request: web.Request, connections: Connections) -> None:
        self.caller = Caller()
        # While False, what the client sends is dropped. It sends that again when it reconnects.
        self.listening = True
        if request.transport is None:
            raise ConnectionResetError
        self.transport = request.transport
        self._connections = connections
        self.socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            # Answered in `receive`, so that unread pongs count as unread output.
            autoping=False,
            compress=False,
            # Above our own limit, since aiohttp closes without saying why.
            max_msg_size=MAX_BODY_BYTES,
            writer_limit=sys.maxsize,
        )
        self._received = 0
        self._heard_at = time.monotonic()

    @property
    def last_heard_at(self) -> float:
        """Now, unless a ping has gone unanswered."""
        now = time.monotonic()
        return now if now - self._heard_at < _HEARTBEAT_SECONDS else self._heard_at

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        if not self.socket.can_prepare(request):
            raise Malformed("no_websocket", "This address takes a WebSocket connection.")
        await self.socket.prepare(request)
        return self.socket

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket has closed."""
        while True:
            self._received += 1
            if self._received % _MESSAGES_AT_A_TIME == 0:
                await asyncio.sleep(0)  # A flood must not keep the loop to itself.
            frame = await self.socket.receive()
            kind, data = frame.type, frame.data
            if kind not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                return None
            self._heard_at = time.monotonic()
            if kind is WSMsgType.PING:
                self.send(bytes(data), WSMsgType.PONG)
            elif kind is not WSMsgType.PONG and self.listening:
                message: bytes = data.encode() if kind is WSMsgType.TEXT else data
                if len(message) > MAX_MESSAGE_BYTES:
                    limit = MAX_MESSAGE_BYTES // 1024
                    raise TooLarge("too_large", f"A message has at most {limit} KB.")
                return message

    def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        self._connections.send(self, message, kind)

    def answer(self, action_id: str | None, refusal: Refusal | None) -> None:
        if refusal is None:
            self.send(encode(Ack(action_id or "")))
        else:
            self._connections.node.refusals[refusal.status] += 1
            self.send(encode(Error(action_id, Reason.of(refusal))))

    def close_soon(self, refusal: Refusal) -> None:
        self.listening = False
        self._connections.node.spawn(self.close(refusal))

    async def close(self, refusal: Refusal) -> None:
        """Tells the client why, after all that it was still to be told."""
        if self.socket.closed:
            return
        self.answer(None, refusal)
        await self._connections.flush()
        # Closing waits for unread output to be read, which may never happen.
        self._connections.node.loop.call_later(_CLOSING_SECONDS, self.transport.abort)
        code = _CLOSE_CODES.get(refusal.status, WSCloseCode.POLICY_VIOLATION)
        await self.socket.close(code=code, drain=False)
