"""Writing to a node's sockets: one task serves all tables, but for the rest of a crowd's round."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Protocol

from tiletable.server.node import Node
from tiletable.server.sharing import let_others_pass
from tiletable.server.ws.connection import Connection

Delivery = tuple[Connection, Sequence[bytes]]
# A table's slice ends at either limit.
_SOCKETS_OF_A_SLICE = 32
_SECONDS_OF_A_SLICE = 0.001
# A write costs more than all else that a signal needs, so a table's signals wait for each other.
_HOLD_SECONDS = 0.025
# Tables whose wait ends within this time share one timer.
_HOLD_SLACK_SECONDS = 0.004


class Source(Protocol):
    def next_round(self) -> Iterator[Delivery]: ...


class Sender:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._sending = False
        # An ordered set.
        self._due: dict[Source, None] = {}
        # Those whose round takes more than one slice, while it lasts.
        self._crowds: set[Source] = set()
        self._held: deque[tuple[float, Source]] = deque()

    def send_soon(self, source: Source) -> None:
        self._due[source] = None
        if not self._sending:
            self._sending = True
            self._node.spawn(self._send())

    def send_later(self, source: Source) -> None:
        if not self._held:
            self._node.loop.call_later(_HOLD_SECONDS, self._release)
        self._held.append((time.monotonic() + _HOLD_SECONDS, source))

    def _release(self) -> None:
        held, now = self._held, time.monotonic()
        while held and held[0][0] < now + _HOLD_SLACK_SECONDS:
            self.send_soon(held.popleft()[1])
        if held:
            self._node.loop.call_later(held[0][0] - now, self._release)

    async def _send(self) -> None:
        try:
            while True:
                due, self._due = self._due, {}
                for source in due:
                    if source not in self._crowds:
                        deliveries = source.next_round()
                        if not await _send_slice(deliveries):
                            self._crowds.add(source)
                            self._node.spawn(self._send_rest(source, deliveries))
                if not self._due:
                    return
                await asyncio.sleep(0)
        finally:
            self._sending = False

    async def _send_rest(self, source: Source, deliveries: Iterator[Delivery]) -> None:
        try:
            await let_others_pass()
            while not await _send_slice(deliveries):
                await let_others_pass()
        finally:
            self._crowds.remove(source)
        self.send_soon(source)  # More news may have come meanwhile.


async def _send_slice(deliveries: Iterator[Delivery]) -> bool:
    """Returns whether it has reached their end."""
    left, ends_at = _SOCKETS_OF_A_SLICE, time.perf_counter() + _SECONDS_OF_A_SLICE
    for connection, messages in deliveries:
        await connection.send(messages)
        left -= 1
        if not left or time.perf_counter() > ends_at:
            return False
    return True
