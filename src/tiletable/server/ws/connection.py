"""One WebSocket: sending without waiting, the heartbeat, and limits on what a client can cost."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.server import faults
from tiletable.server.limits import MAX_BODY_BYTES, MAX_MESSAGE_BYTES, MAX_UNREAD_BYTES
from tiletable.server.node import Node
from tiletable.server.tokens import Caller
from tiletable.server.ws.messages import Error, Reason

# A client is pinged after this much silence, and then has that long to answer.
_PING_SECONDS = 50
_PONG_SECONDS = 25
_CLOSING_SECONDS = 2
_FRAMES_OF_A_MESSAGE = {WSMsgType.TEXT, WSMsgType.BINARY}
_FRAMES_OF_AN_OPEN_SOCKET = {*_FRAMES_OF_A_MESSAGE, WSMsgType.PING, WSMsgType.PONG}
_CLOSE_CODES = {413: WSCloseCode.MESSAGE_TOO_BIG, 503: WSCloseCode.SERVICE_RESTART}
encode = msgspec.json.Encoder().encode


class Connections:
    """A node's open sockets."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.open: set[Connection] = set()


class Connection:
    def __init__(self, request: web.Request, node: Node) -> None:
        self.caller = Caller()
        self.takes_lines = False
        # While False, what the client sends is dropped. It sends that again when it reconnects.
        self.listening = True
        self._heard_at = time.monotonic()
        # Set by the table's feed, whose messages go before the socket's last words.
        self.wait_until_told: Callable[[Connection], Awaitable[None]] | None = None
        if request.transport is None:
            raise ConnectionResetError
        self._transport = request.transport
        self._node = node
        # aiohttp's own heartbeat is off, since it schedules a callback for every message.
        self._socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            # Answered in `receive`, so that unread pongs count as unread output.
            autoping=False,
            compress=False,
            # Above our own limit, since aiohttp closes without saying why.
            max_msg_size=MAX_BODY_BYTES,
            writer_limit=sys.maxsize,
        )

    @property
    def last_heard_at(self) -> float:
        """Now, unless a ping has gone unanswered."""
        now = time.monotonic()
        return now if now - self._heard_at < _PING_SECONDS else self._heard_at

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        if not self._socket.can_prepare(request):
            raise Malformed("no_websocket", "This address takes a WebSocket connection.")
        await self._socket.prepare(request)
        return self._socket

    def release(self) -> None:
        """To be called last."""
        _unlink(self._socket.exception())

    @contextmanager
    def heartbeat(self) -> Iterator[None]:
        """Pings a silent client, and drops one that stays silent."""
        self._check_silence()
        try:
            yield
        finally:
            self._next_check.cancel()

    def _check_silence(self, pinged_at: float = inf) -> None:
        now, call_later = time.monotonic(), self._node.loop.call_later
        if self._heard_at < pinged_at < now:
            self._transport.abort()
        elif (wait := self._heard_at + _PING_SECONDS - now) > 0:
            self._next_check = call_later(wait, self._check_silence)
        else:
            self._node.spawn(self.send([b""], WSMsgType.PING))
            self._next_check = call_later(_PONG_SECONDS, self._check_silence, now)

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket has closed."""
        while True:
            kind, data, _ = await self._socket.receive()
            if kind not in _FRAMES_OF_AN_OPEN_SOCKET:
                _unlink(data)
                return None
            self._heard_at = time.monotonic()
            if kind in _FRAMES_OF_A_MESSAGE and self.listening:
                message: bytes = data.encode() if isinstance(data, str) else data
                if len(message) > MAX_MESSAGE_BYTES:
                    limit = MAX_MESSAGE_BYTES // 1024
                    raise TooLarge("too_large", f"A message has at most {limit} KB.")
                return message
            if kind is WSMsgType.PING:
                await self.send([bytes(data)], WSMsgType.PONG)
            await asyncio.sleep(0)  # A flood must not keep the loop to itself.

    async def send(self, messages: Sequence[bytes], kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Never waits: a client that does not read is dropped, and later gets a whole view."""
        if self.takes_lines and messages:
            messages = [b"\n".join(messages)]
        try:
            for frame in messages:
                await self._socket.send_frame(frame, kind)
            if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                self._transport.abort()
        except ConnectionError:
            pass  # It is closing.
        except Exception as error:  # The other sockets must still get their messages.
            faults.report(error, "writing to a socket")
            self._transport.abort()

    def error(self, action_id: str | None, refusal: Refusal) -> bytes:
        """Encodes a refusal, and counts it."""
        self._node.refusals[refusal.status] += 1
        return encode(Error(action_id, Reason.of(refusal)))

    def close_soon(self, refusal: Refusal) -> None:
        self.listening = False
        self._node.spawn(self.close(refusal))

    async def close(self, refusal: Refusal) -> None:
        """Tells the client why, after all that it was still to be told."""
        if self.wait_until_told is not None:
            await self.wait_until_told(self)
        if self._socket.closed:
            return
        await self.send([self.error(None, refusal)])
        # Closing waits for unread output to be read, which may never happen.
        self._node.loop.call_later(_CLOSING_SECONDS, self._transport.abort)
        code = _CLOSE_CODES.get(refusal.status, WSCloseCode.POLICY_VIOLATION)
        await self._socket.close(code=code, drain=False)


def _unlink(error: object) -> None:
    """aiohttp keeps the error that ended a socket, whose traceback keeps the socket: a cycle."""
    if isinstance(error, BaseException):
        error.__traceback__ = error.__context__ = error.__cause__ = None
