"""A table's share of the event loop's reading, so that a crowd's burst delays only the crowd."""

import asyncio
from collections import deque

from tiletable.server.node import Node
from tiletable.server.sharing import let_others_pass

_MESSAGES_OF_A_SLICE = 64
# A long message counts as several, and so do a handshake, a hello and a hang-up.
_BYTES_OF_A_MESSAGE = 2048
_MESSAGES_OF_AN_ADMISSION = 16
# A quiet table's share is renewed before it has to wait.
_RENEW_BELOW = 16


class Intake:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._left = _MESSAGES_OF_A_SLICE
        self._waiting: deque[tuple[int, asyncio.Future[None]]] = deque()
        self._renewing = False

    def take(self, size: int) -> asyncio.Future[None] | None:
        """What a message of this many bytes has to wait for, if anything."""
        cost, turn = 1 + size // _BYTES_OF_A_MESSAGE, None
        if cost <= self._left and not self._waiting:
            self._left -= cost
        else:
            turn = self._node.loop.create_future()
            self._waiting.append((cost, turn))
        if (turn or self._left < _RENEW_BELOW) and not self._renewing:
            self._renewing = True
            self._node.spawn(self._renew())
        return turn

    async def admit(self) -> None:
        """Waits until a socket may take its next step in coming or going."""
        if turn := self.take((_MESSAGES_OF_AN_ADMISSION - 1) * _BYTES_OF_A_MESSAGE):
            await turn

    async def _renew(self) -> None:
        while self._renewing:
            await let_others_pass()
            self._left = _MESSAGES_OF_A_SLICE
            while self._waiting and self._left > 0:
                cost, turn = self._waiting.popleft()
                self._left -= cost
                if not turn.cancelled():
                    turn.set_result(None)
            self._renewing = self._left < _RENEW_BELOW
