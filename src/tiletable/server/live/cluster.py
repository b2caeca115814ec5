"""What nodes tell each other beside the log: presence and signals. Any of it may be lost."""

import time

import msgspec

from tiletable.game import Broadcast
from tiletable.server.live.presence import Presence, Report
from tiletable.server.node import Node

_GATHER_SECONDS = 0.03


class Note(msgspec.Struct, omit_defaults=True):
    node: str
    reports: dict[str, Report] = {}
    signals: list[tuple[str, int, Broadcast]] = []


read_note = msgspec.json.Decoder(Note).decode


class Notes:
    """Gathers what there is to say for a moment, and sends it as one note."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._reports: dict[str, Presence] = {}
        self._signals: list[tuple[str, int, Broadcast]] = []

    def report(self, code: str, presence: Presence) -> None:
        if self._will_send():
            self._reports[code] = presence

    def signal(self, code: str, seat: int, relay: Broadcast) -> None:
        if self._will_send():
            self._signals.append((code, seat, relay))

    def _will_send(self) -> bool:
        if self._node.log.shared and not self._reports and not self._signals:
            self._node.loop.call_later(_GATHER_SECONDS, self._send)
        return self._node.log.shared

    def _send(self) -> None:
        now = time.monotonic()
        reports = {code: presence.report(now) for code, presence in self._reports.items()}
        note = Note(self._node.id, reports, self._signals)
        self._reports, self._signals = {}, []
        self._node.log.publish(msgspec.json.encode(note))
