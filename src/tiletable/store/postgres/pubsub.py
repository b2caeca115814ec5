"""Messages between nodes, through LISTEN and NOTIFY. Any of them may be lost."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import psycopg

from tiletable.store.log import Subscriber
from tiletable.store.postgres.connections import cause_of, connect

CHANNEL = "tiletable"
# PostgreSQL takes 8,000 bytes.
_MAX_PAYLOAD = 7900
_QUIET_SECONDS = 5
_logger = logging.getLogger(__name__)


class PubSub:
    """A payload is the sender, a kind and content: `V` versions, or a message in parts, of which
    `N` is the last and `M` any other."""

    def __init__(self) -> None:
        self._me = secrets.token_hex(4)
        self._unfinished: dict[str, str] = {}

    def version_payloads(self, versions: Iterable[tuple[str, int]]) -> list[str]:
        pairs = [f"{code}:{version}" for code, version in versions]
        return [f"{self._me} V {' '.join(pairs[n : n + 400])}" for n in range(0, len(pairs), 400)]

    def message_payloads(self, message: bytes) -> Iterator[str]:
        text = message.decode("latin-1").encode("unicode_escape").decode()
        for start in range(0, len(text), _MAX_PAYLOAD):
            kind = "M" if start + _MAX_PAYLOAD < len(text) else "N"
            # Numbered, as PostgreSQL drops a payload that repeats in a transaction.
            yield f"{self._me} {kind}{start} {text[start : start + _MAX_PAYLOAD]}"

    async def listen(
        self,
        settings: dict[str, Any],
        subscriber: Callable[[], Subscriber | None],
        log_failure: Callable[[str], None],
    ) -> None:
        while True:
            try:
                async with await connect(settings) as connection:
                    self._unfinished.clear()
                    while True:
                        await connection.execute(f"LISTEN {CHANNEL}")  # Also finds a dead link.
                        async for notice in connection.notifies(timeout=_QUIET_SECONDS):
                            self._receive(notice.payload, subscriber())
            except psycopg.Error as error:
                log_failure(cause_of(error))  # The pool does not say why it cannot connect.
                await asyncio.sleep(0.5)

    def _receive(self, payload: str, subscriber: Subscriber | None) -> None:
        try:
            sender, kind, content = payload.split(" ", 2)
            if sender == self._me or subscriber is None:
                return
            if kind == "V":
                for pair in content.split():
                    code, version = pair.split(":")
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
            _logger.warning("A notification from another node could not be read.")
