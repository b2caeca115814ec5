"""WebSocket framing (RFC 6455) on a connection whose handshake aiohttp has made.

A message goes from the socket to its table in one call, with no task to wake, and a message for
many is framed once. docs/performance.md says what that saves.
"""

import asyncio
import struct
from typing import cast

from tiletable.server.limits import MAX_MESSAGE_BYTES, MAX_UNREAD_BYTES

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
NORMAL, PROTOCOL_ERROR, POLICY, TOO_BIG, RESTARTING = 1000, 1002, 1008, 1009, 1012
_FINAL = 0x80
_MASKED = 0x80
_FRAMES_AT_A_TIME = 32
_CLOSING_SECONDS = 2


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _FINAL | opcode, size) + payload
    if size < 65536:
        return struct.pack("!BBH", _FINAL | opcode, 126, size) + payload
    return struct.pack("!BBQ", _FINAL | opcode, 127, size) + payload


def _unmask(mask: bytes, data: bytes) -> bytes:
    size = len(data)
    key = (mask * (size // 4 + 1))[:size]
    return (int.from_bytes(data, "little") ^ int.from_bytes(key, "little")).to_bytes(size, "little")


_to_flush: list["Framed"] = []


def _flush_all() -> None:
    while _to_flush:
        _to_flush.pop().flush()


class Framed(asyncio.Protocol):
    """Subclasses hear of whole messages, and of the end."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._http = transport.get_protocol()
        self._loop = asyncio.get_running_loop()
        self._unread = bytearray()
        self._fragments: bytearray | None = None
        self._unsent: list[bytes] | None = None
        self._resting = False
        self.open = True
        self.heard = True
        self.closed: asyncio.Future[None] = self._loop.create_future()
        transport.set_protocol(self)
        transport.set_write_buffer_limits(high=MAX_UNREAD_BYTES)

    def message_received(self, message: bytes) -> None:
        raise NotImplementedError

    def message_too_large(self) -> None:
        raise NotImplementedError

    def ended(self) -> None:
        raise NotImplementedError

    def send(self, framed: bytes) -> None:
        """Sends at the end of this turn of the loop, so that a patch and its ack are one write."""
        if self._unsent:
            self._unsent.append(framed)
        elif self.open:
            self._unsent = [framed]
            if not _to_flush:
                self._loop.call_soon(_flush_all)
            _to_flush.append(self)

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, None
        if unsent and not self._transport.is_closing():
            self._transport.write(b"".join(unsent))

    def close(self, code: int = NORMAL) -> None:
        """Says goodbye. What the client still sends is dropped, so that it can read our reason."""
        if self.open:
            self.send(frame(code.to_bytes(2), CLOSE))
            self.flush()
            self._end()
            self._loop.call_later(_CLOSING_SECONDS, self.abort)
            if not self._transport.is_closing():
                self._transport.write_eof()
            self._wake()

    def abort(self) -> None:
        if not self.closed.done():
            self._transport.abort()

    def rest(self, seconds: float) -> None:
        """Reads nothing for a while, so that a flood takes only its share of the loop."""
        if not self._resting and not self._transport.is_closing():
            self._resting = True
            self._transport.pause_reading()
            self._loop.call_later(seconds, self._wake)

    def _wake(self) -> None:
        if self._resting and not self._transport.is_closing():
            self._resting = False
            self._transport.resume_reading()
            self.data_received(b"")

    def _end(self) -> None:
        if self.open:
            self.open = False
            self._unread.clear()
            self.ended()

    def pause_writing(self) -> None:
        # The client has stopped reading. It gets a whole view when it connects again.
        self._loop.call_soon(self.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        if not self.closed.done():
            self.closed.set_result(None)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.heard = True
        if not self.open:
            return
        if self._unread or not data:
            self._unread += data
            # No copy is made until a frame is whole, however slowly it arrives.
            used = self._read_frames(cast("bytes", self._unread))
            del self._unread[:used]
        elif (used := self._read_frames(data)) < len(data):
            self._unread += data[used:]

    def _read_frames(self, data: bytes) -> int:
        used = 0
        for _ in range(_FRAMES_AT_A_TIME):
            if len(data) - used < 2 or self._resting or not self.open:
                return used
            head, size, start = data[used], data[used + 1] - _MASKED, used + 6
            if size < 0 or head & 0x70:
                self.close(PROTOCOL_ERROR)
                return used
            if size >= 126:
                start += 2 if size == 126 else 8
                if start - 4 > len(data):
                    return used
                size = int.from_bytes(data[used + 2 : start - 4])
            if size + len(self._fragments or b"") > MAX_MESSAGE_BYTES:
                self.message_too_large()
                self.close(TOO_BIG)
            if start + size > len(data) or not self.open:
                return used
            used = start + size
            payload = _unmask(data[start - 4 : start], data[start:used])
            if head == _FINAL | TEXT and self._fragments is None:
                self.message_received(payload)
            else:
                self._rare_frame(head & 0x0F, bool(head & _FINAL), payload)
        self.rest(0.005)
        return used

    def _rare_frame(self, opcode: int, final: bool, payload: bytes) -> None:
        if opcode in (CLOSE, PING, PONG) and final and len(payload) < 126:
            if opcode == CLOSE:
                self.close()
            elif opcode == PING:
                self.send(frame(payload, PONG))
        elif opcode in ((TEXT, BINARY) if self._fragments is None else (CONTINUATION,)):
            self._fragments = self._fragments or bytearray()
            self._fragments += payload
            if final:
                message, self._fragments = bytes(self._fragments), None
                self.message_received(message)
        else:
            self.close(PROTOCOL_ERROR)
