"""Messages between nodes, through LISTEN and NOTIFY. Any of them may be lost."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

import msgspec
import psycopg

from tiletable.store.log import Subscriber
from tiletable.store.postgres.connections import cause_of, connect

CHANNEL = "tiletable"
# PostgreSQL takes 8,000 bytes.
_MAX_PAYLOAD = 7900
_QUIET_SECONDS = 5
_logger = logging.getLogger(__name__)


class PubSub:
    """A payload is the sender, how much of the text is left, and the next part of the text."""

    def __init__(self) -> None:
        self._me = secrets.token_hex(4)
        self._unfinished: dict[str, str] = {}

    def pack(self, versions: dict[str, int], message: bytes = b"") -> list[str]:
        """The payloads that announce these tables' versions and a message."""
        text = msgspec.json.encode((versions, message)).decode()  # Bytes become Base64.
        return [
            f"{self._me} {len(text) - start} {text[start : start + _MAX_PAYLOAD]}"
            for start in range(0, len(text), _MAX_PAYLOAD)
        ]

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
            sender, left, part = payload.split(" ", 2)
            if sender == self._me or subscriber is None:
                return
            text = self._unfinished.pop(sender, "") + part
            if int(left) > len(part):
                self._unfinished[sender] = text
                return
            versions, message = msgspec.json.decode(text, type=tuple[dict[str, int], bytes])
            for code, version in versions.items():
                subscriber.table_changed(code, version)
            if message:
                subscriber.message_received(message)
        except Exception as error:  # The node must go on listening.
            _logger.warning("A notification from another node was lost: %s.", type(error).__name__)
