"""A WebSocket client light enough that one process can be ten thousand players."""

import asyncio
import struct
from collections.abc import Callable


class Wire(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, path: str, hear: Callable[[bytes], None], address: str) -> None:
        self.path = path
        self.address = address
        self.hear = hear
        self.opened = asyncio.get_running_loop().create_future()
        self.unread = b""

    @classmethod
    async def open(
        cls, port: int, path: str, hear: Callable[[bytes], None], address: str = "127.0.0.1"
    ) -> "Wire":
        """`address` is the client's, as a proxy would pass it on."""
        loop = asyncio.get_running_loop()
        _, wire = await loop.create_connection(lambda: cls(path, hear, address), "127.0.0.1", port)
        await wire.opened
        return wire

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            f"X-Forwarded-For: {self.address}\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: VGlsZXRhYmxlIGxvYWQgIQ==\r\n\r\n".encode()
        )

    def send(self, payload: bytes, opcode: int = 1) -> None:
        # A mask of zeros spares the generator the work, but not the server.
        if len(payload) < 126:
            head = struct.pack("!BBI", 0x80 | opcode, 0x80 | len(payload), 0)
        else:
            head = struct.pack("!BBHI", 0x80 | opcode, 0xFE, len(payload), 0)
        self.transport.write(head + payload)

    def data_received(self, data: bytes) -> None:
        data = self.unread + data
        if not self.opened.done():
            head, end, rest = data.partition(b"\r\n\r\n")
            if not end:
                self.unread = data
                return
            if b" 101 " not in head:
                raise ConnectionError(head)
            self.opened.set_result(None)
            data = rest
        used = 0
        while len(data) - used >= 2:
            size, start = data[used + 1], used + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[used + 2 : start])
            if start + size > len(data):
                break
            opcode, used = data[used] & 0x0F, start + size
            if opcode == 1:
                for line in data[start:used].split(b"\n"):
                    self.hear(line)
            elif opcode == 9:
                self.send(data[start:used], 10)
        self.unread = data[used:]
