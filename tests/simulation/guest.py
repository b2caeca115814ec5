"""One device, which speaks only the public API."""

from tests.simulation.wires import Request, Socket
from tiletable.server.tokens import hashed

SIGNALS = {"drag", "react"}


class Guest:
    def __init__(self, party, token, *, screen=False):
        self.token = token
        self.screen = screen
        self.asleep = False
        self.socket = None
        self.sent = []
        self._party = party

    @property
    def seat(self):
        """The seat that this token holds, or once held."""
        self._party.auditor.read_on()
        return self._party.auditor.seats.get(hashed(self.token)) if self.token else None

    @property
    def connected(self):
        return self.socket is not None and not self.socket.is_closing()

    def connect(self):
        self.disconnect()
        party = self._party
        hello = {"token": self.token, "screen": self.screen, "lines": party.rng.random() < 0.5}
        self.socket = Socket(party.any_process(), party.code, hello, self._heard)

    def disconnect(self):
        if self.socket is not None:
            self.socket.close()

    def call(self, method, path, body=None, then=None):
        def answered(status, content):
            assert status != 500 and "damaged" not in str(content.get("error")), content
            if status < 400 and then:
                then(content)

        path = path if path.startswith("/api") else f"/api/tables/{self._party.code}{path}"
        token = None if path.endswith(("/seats", "/claims")) else self.token
        return Request(self._party.any_process(), method, path, body, token, answered)

    def send(self, action, *, to_game=None):
        party = self._party
        party.auditor.sent[action["id"]] = action["type"]
        self.sent = [*self.sent[-5:], action]
        if to_game is not None:
            self.call("POST", f"/games/{to_game}/actions", action, party.auditor.check_record)
        elif self.connected and self.socket.view and party.rng.random() < 0.7:
            self.socket.say(action)
        else:
            self.call("POST", "/actions", action, lambda view: self._answered(action["id"], view))

    def check_view(self, view, *, screen=False):
        viewing_seat = None if screen else self.seat
        self._party.auditor.check_view(view, viewing_seat, invited=self.token is not None)

    def _answered(self, action_id, view):
        self._acknowledged(action_id)
        self.check_view(view)

    def _acknowledged(self, action_id):
        auditor = self._party.auditor
        kind = auditor.sent[action_id]
        if kind in SIGNALS:
            self._party.signals[kind] += 1
        else:
            auditor.check_acknowledged(self.seat, action_id)

    def _heard(self, socket, message):
        if message["type"] in ("view", "patch"):
            self.check_view(socket.view, screen=self.screen)
        elif message["type"] == "ack":
            self._acknowledged(message["id"])
        elif message["type"] == "error":
            assert message["error"]["code"] not in ("fault", "damaged_table"), message
