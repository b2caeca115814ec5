"""One WebSocket: sending without waiting, the heartbeat, and limits on what a client can cost."""

import asyncio
import sys
import time

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tiletable.refusal import Malformed, Refusal, TooLarge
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
        self._with_output: list[Connection] = []

    def flush_soon(self, connection: "Connection") -> None:
        if not self._with_output:
            self.node.spawn(self._flush())
        self._with_output.append(connection)

    async def _flush(self) -> None:
        waiting, self._with_output = self._with_output, []
        for connection in waiting:
            await connection.flush()


class Connection:
    def __init__(self, request: web.Request, connections: Connections) -> None:
        self.caller = Caller()
        # While False, what the client sends is dropped. It sends that again when it reconnects.
        self.listening = True
        self._request = request
        self._connections = connections
        self._socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            # Answered in `receive`, so that pings count against the limits too.
            autoping=False,
            compress=False,
            # Above our own limit, since aiohttp closes without saying why.
            max_msg_size=MAX_BODY_BYTES,
            # Sending never waits: a client that does not read is dropped instead.
            writer_limit=sys.maxsize,
        )
        self._unsent: list[bytes] = []
        self._received = 0
        self._heard_at = time.monotonic()

    @property
    def last_heard_at(self) -> float:
        """Now, unless a ping has gone unanswered."""
        now = time.monotonic()
        return now if now - self._heard_at < _HEARTBEAT_SECONDS else self._heard_at

    async def accept(self) -> web.WebSocketResponse:
        if not self._socket.can_prepare(self._request):
            raise Malformed("no_websocket", "This address takes a WebSocket connection.")
        await self._socket.prepare(self._request)
        return self._socket

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket has closed."""
        while True:
            self._received += 1
            if self._received % _MESSAGES_AT_A_TIME == 0:
                await asyncio.sleep(0)  # A flood must not keep the loop to itself.
            kind, data, _ = await self._socket.receive()
            if kind not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                return None
            self._heard_at = time.monotonic()
            if kind is WSMsgType.PING:
                await self._write([bytes(data)], WSMsgType.PONG)
            elif kind is not WSMsgType.PONG and self.listening:
                message: bytes = data.encode() if kind is WSMsgType.TEXT else data
                if len(message) > MAX_MESSAGE_BYTES:
                    limit = MAX_MESSAGE_BYTES // 1024
                    raise TooLarge("too_large", f"A message has at most {limit} KB.")
                return message

    def send(self, message: bytes) -> None:
        if not self._unsent:
            self._connections.flush_soon(self)
        self._unsent.append(message)

    def answer(self, action_id: str | None, refusal: Refusal | None) -> None:
        if refusal is None:
            self.send(encode(Ack(action_id or "")))
        else:
            self._connections.node.refusals[refusal.status] += 1
            self.send(encode(Error(action_id, Reason.of(refusal))))

    async def flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        await self._write(unsent, WSMsgType.TEXT)

    async def _write(self, messages: list[bytes], kind: WSMsgType) -> None:
        transport = self._request.transport
        if transport is None or self._socket.closed:
            return
        if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            transport.abort()  # The client gets a whole view when it connects again.
        for message in messages:
            if not transport.is_closing():
                await self._socket.send_frame(message, kind)

    def close_soon(self, refusal: Refusal) -> None:
        self.listening = False
        self._connections.node.spawn(self.close(refusal))

    async def close(self, refusal: Refusal) -> None:
        """Tells the client why, after all that it was still to be told."""
        transport = self._request.transport
        if transport is None or self._socket.closed:
            return
        self.answer(None, refusal)
        await self.flush()
        # Closing waits for unread output to be read, which may never happen.
        self._connections.node.loop.call_later(_CLOSING_SECONDS, transport.abort)
        code = _CLOSE_CODES.get(refusal.status, WSCloseCode.POLICY_VIOLATION)
        await self._socket.close(code=code, drain=False)
