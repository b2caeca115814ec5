"""A table's share of the event loop's reading, so that a crowd's burst delays only the crowd."""

import asyncio
import time
from collections import deque

from tiletable.server.node import Node

_MESSAGES_OF_A_SLICE = 32
# A long message counts as several, and so do a handshake, a hello and a hang-up.
_BYTES_OF_A_MESSAGE = 2048
_MESSAGES_OF_AN_ADMISSION = 16
# A share that is older than this is renewed without a wait.
_QUIET_SECONDS = 0.02


class Intake:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._waiting: deque[tuple[int, asyncio.Future[None]]] = deque()
        self._renew()

    def take(self, size: int) -> asyncio.Future[None] | None:
        """What a message of this many bytes has to wait for, if anything."""
        cost = 1 + size // _BYTES_OF_A_MESSAGE
        if not self._waiting:
            if cost > self._left and time.monotonic() > self._renewed_at + _QUIET_SECONDS:
                self._renew()
            if cost <= self._left:
                self._left -= cost
                return None
            self._node.spawn(self._let_in())
        turn = self._node.loop.create_future()
        self._waiting.append((cost, turn))
        return turn

    async def admit(self) -> None:
        """Waits until a socket may take its next step in coming or going."""
        if turn := self.take((_MESSAGES_OF_AN_ADMISSION - 1) * _BYTES_OF_A_MESSAGE):
            await turn

    def _renew(self) -> None:
        self._left, self._renewed_at = _MESSAGES_OF_A_SLICE, time.monotonic()

    async def _let_in(self) -> None:
        while self._waiting:
            await self._node.burst_pacer.wait_for_slice()
            self._renew()
            while self._waiting and self._left > 0:
                cost, turn = self._waiting.popleft()
                self._left -= cost
                if not turn.cancelled():
                    turn.set_result(None)
