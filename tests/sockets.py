"""A seat's WebSocket, spoken by an independent client."""

import json
import uuid
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.running import TIMEOUT_SECONDS


def apply_patch(view, message):
    view |= {"version": message["version"], "at": message["at"]}
    for (*parents, key), *value in message["changes"]:
        place = view["state"]
        for parent in parents:
            place = place[parent]
        if value:
            place[key] = value[0]
        else:
            del place[key]


class SocketClient:
    def __init__(self, socket):
        self.socket = socket
        self.view = None

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(TIMEOUT_SECONDS))
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "patch":
            apply_patch(self.view, message)
        return message

    def until(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def reach(self, version):
        while self.view["version"] < version:
            self.receive()
        return self.view

    def act(self, type, **fields):
        self.send({"id": uuid.uuid4().hex, "type": type} | fields)
        return self.until("ack", "error")


@contextmanager
def open_socket(server, code):
    url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws"
    with connect(
        url, proxy=None, open_timeout=TIMEOUT_SECONDS, close_timeout=1, max_queue=None
    ) as socket:
        yield SocketClient(socket)


@contextmanager
def socket_of(seat, **hello):
    with open_socket(seat.server, seat.code) as client:
        client.send({"token": seat.token} | hello)
        assert client.receive()["type"] == "view"
        yield client
