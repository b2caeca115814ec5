"""What nodes tell each other beside the log: presence and signals. Any of it may be lost."""

import time

import msgspec

from tiletable.game import Broadcast
from tiletable.server.live.presence import Presence, Report
from tiletable.server.node import Node

_BATCH_SECONDS = 0.03


class Message(msgspec.Struct, omit_defaults=True):
    node: str
    reports: dict[str, Report] = {}
    signals: list[tuple[str, int, Broadcast]] = []


decode_message = msgspec.json.Decoder(Message).decode


class Cluster:
    """Collects what there is to say for a moment, and publishes it as one message."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._reports: dict[str, Presence] = {}
        self._signals: list[tuple[str, int, Broadcast]] = []

    def report(self, code: str, presence: Presence) -> None:
        if self._node.log.shared:
            self._publish_soon()
            self._reports[code] = presence

    def signal(self, code: str, seat: int, signal: Broadcast) -> None:
        if self._node.log.shared:
            self._publish_soon()
            self._signals.append((code, seat, signal))

    def _publish_soon(self) -> None:
        if not self._reports and not self._signals:
            self._node.loop.call_later(_BATCH_SECONDS, self._publish)

    def _publish(self) -> None:
        now = time.monotonic()
        reports = {code: presence.report(now) for code, presence in self._reports.items()}
        message = Message(self._node.id, reports, self._signals)
        self._reports, self._signals = {}, []
        self._node.log.publish(msgspec.json.encode(message))
