"""A table's share of the event loop's reading, so that no table within its share has to wait."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from tiletable.server.node import Node
from tiletable.server.sharing import let_others_pass

_MESSAGES_OF_A_SLICE = 32
# A long message counts as several.
_BYTES_OF_A_MESSAGE = 2048
# Handshakes, hellos and hang-ups.
_ADMISSIONS_OF_A_SLICE = 4
# A share that is older than this is renewed without a wait.
_QUIET_SECONDS = 0.02


def message_intake(node: Node) -> "Intake":
    """Tables with a burst take turns."""
    return Intake(node, _MESSAGES_OF_A_SLICE, node.burst_pacer.wait_for_slice)


def socket_intake(node: Node) -> "Intake":
    """Tables do not take turns, or pages would time out when all reconnect to a busy node."""
    return Intake(node, _ADMISSIONS_OF_A_SLICE, let_others_pass)


class Intake:
    def __init__(self, node: Node, share: int, pause: Callable[[], Awaitable[None]]) -> None:
        self._node, self._share, self._pause = node, share, pause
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
        if turn := self.take(0):
            await turn

    def _renew(self) -> None:
        self._left, self._renewed_at = self._share, time.monotonic()

    async def _let_in(self) -> None:
        while self._waiting:
            await self._pause()
            self._renew()
            while self._waiting and self._left > 0:
                cost, turn = self._waiting.popleft()
                self._left -= cost
                if not turn.cancelled():
                    turn.set_result(None)
