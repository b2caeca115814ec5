"""Waking other nodes through LISTEN and NOTIFY. Nothing depends on a notice arriving."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any

import psycopg

from tiletable.store.log import Subscriber

CHANNEL = "tiletable"
# PostgreSQL takes 8,000 bytes.
_MAX_PAYLOAD = 7900
_QUIET_SECONDS = 5
_logger = logging.getLogger(__name__)


class PubSub:
    """A payload is the sender, then `V` and versions, or `M` (more follows) or `N` and a note."""

    def __init__(self) -> None:
        self._me = secrets.token_hex(4)
        self._unfinished: dict[str, str] = {}

    def version_payloads(self, versions: Iterable[tuple[str, int]]) -> list[str]:
        said = [f"{code}:{version}" for code, version in versions]
        return [f"{self._me} V {' '.join(said[n : n + 400])}" for n in range(0, len(said), 400)]

    def message_payloads(self, message: bytes) -> Iterator[str]:
        text = message.decode("latin-1").encode("unicode_escape").decode()
        for start in range(0, len(text), _MAX_PAYLOAD):
            kind = "M" if start + _MAX_PAYLOAD < len(text) else "N"
            # Numbered, as PostgreSQL drops a payload that repeats in a transaction.
            yield f"{self._me} {kind}{start} {text[start : start + _MAX_PAYLOAD]}"

    async def listen(
        self,
        connect: Callable[[], Awaitable[psycopg.AsyncConnection[Any]]],
        subscriber: Callable[[], Subscriber | None],
    ) -> None:
        while True:
            try:
                async with await connect() as connection:
                    self._unfinished.clear()
                    while True:
                        await connection.execute(f"LISTEN {CHANNEL}")  # Also finds a dead link.
                        async for notice in connection.notifies(timeout=_QUIET_SECONDS):
                            self._receive(notice.payload, subscriber())
            except psycopg.Error:
                await asyncio.sleep(0.5)

    def _receive(self, payload: str, subscriber: Subscriber | None) -> None:
        try:
            sender, kind, content = payload.split(" ", 2)
            if sender == self._me or subscriber is None:
                return
            if kind == "V":
                for said in content.split():
                    code, version = said.split(":")
                    subscriber.table_changed(code, int(version))
                return
            text = self._unfinished.pop(sender, "") + content
            if kind.startswith("M"):
                self._unfinished[sender] = text
            else:
                subscriber.message_received(
                    text.encode().decode("unicode_escape").encode("latin-1")
                )
        except ValueError:
            _logger.warning("A notice from another node could not be read.")
