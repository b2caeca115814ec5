"""HTTP and WebSocket connections to a node that pass bytes in memory."""

import asyncio
import json

from tests.sockets import apply_patch

_UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


class Wire(asyncio.Transport):
    """The server's end of a connection. What it writes gathers in `received`."""

    def __init__(self, process):
        super().__init__({"peername": ("192.0.2.1", 1), "sockname": ("192.0.2.2", 80)})
        self.received = b""
        self._process = process
        self._loop = asyncio.get_running_loop()
        self._closing = False
        self._protocol = process.runner.server()
        self._protocol.connection_made(self)
        process.wires[self] = None

    def send(self, data):
        if not self._closing:
            self._protocol.data_received(data)

    def hear(self):
        raise NotImplementedError

    def write(self, data):
        if not self._closing:
            self.received += bytes(data)
            self._loop.call_soon(self.hear)

    def close(self):
        if not self._closing:
            self._closing = True
            del self._process.wires[self]
            self._loop.call_soon(lambda: self._protocol.connection_lost(None))

    abort = close

    def is_closing(self):
        return self._closing

    def get_write_buffer_size(self):
        return 0

    def _needless(self, *_, **__):
        """Nothing is buffered in memory."""

    pause_reading = resume_reading = _needless


class Request(Wire):
    """Calls `answered` with the status and the body, unless the connection is cut first."""

    def __init__(self, process, method, path, body, token, answered):
        super().__init__(process)
        self._answered = answered
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: table\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.send(f"{head}\r\n".encode() + content)

    def hear(self):
        head, _, content = self.received.partition(b"\r\n\r\n")
        if content and not self.is_closing():
            self.close()
            self._answered(int(head.split()[1]), json.loads(content))


class Socket(Wire):
    """Keeps a view up to date as a page does, and calls `heard` with each message."""

    def __init__(self, process, code, hello, heard):
        super().__init__(process)
        self.view = None
        self.frames = 0
        self._hello, self._heard = hello, heard
        self.send(f"GET /api/tables/{code}/ws HTTP/1.1\r\nHost: table\r\n{_UPGRADE}\r\n".encode())

    def say(self, message):
        self._frame(1, json.dumps(message).encode())

    def _frame(self, opcode, payload):
        size = len(payload)
        length = [0x80 | size] if size < 126 else [0x80 | 126, *size.to_bytes(2)]
        self.send(bytes([0x80 | opcode, *length, 0, 0, 0, 0]) + payload)

    def hear(self):
        if self._hello is not None:
            self.received = self.received.partition(b"\r\n\r\n")[2]
            hello, self._hello = self._hello, None
            self.say(hello)
        while data := self.received:
            start = 2 + {126: 2, 127: 8}.get(data[1], 0)
            end = start + (int.from_bytes(data[2:start]) or data[1])
            self.received = data[end:]
            if data[0] == 0x81:
                self.frames += 1
                for line in data[start:end].split(b"\n"):
                    self._take(json.loads(line))
            elif data[0] == 0x89:
                self._frame(10, b"")
            elif data[0] == 0x88:
                self.close()

    def _take(self, message):
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "patch":
            assert message["version"] == self.view["version"] + 1, "a patch was skipped"
            apply_patch(self.view, message)
        self._heard(self, message)
