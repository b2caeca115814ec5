"""Asking a shared store how far tables have come, in one query for all who are waiting."""

import asyncio

from tiletable.server.node import Node

# A query waits for the one before it, but not for one whose connection hangs.
_PATIENCE_SECONDS = 0.1


class LatestVersions:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._asking: asyncio.Task[object] | None = None
        self._next: tuple[set[str], asyncio.Task[dict[str, int]]] | None = None

    async def of(self, code: str) -> int | None:
        """From a query that begins after this call. None if there is no such table."""
        if self._next is None:
            codes: set[str] = set()
            self._next = (codes, self._node.spawn(self._ask(codes)))
        self._next[0].add(code)
        return (await asyncio.shield(self._next[1])).get(code)

    async def _ask(self, codes: set[str]) -> dict[str, int]:
        if self._asking and not self._asking.done():
            await asyncio.wait([self._asking], timeout=_PATIENCE_SECONDS)
        self._next, self._asking = None, asyncio.current_task()
        return await self._node.log.versions(list(codes))
