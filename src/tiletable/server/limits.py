"""How much and how fast. docs/reference/limits.md states these figures."""

import time
from collections.abc import Hashable
from dataclasses import dataclass

from tiletable.refusal import TooFast

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_MESSAGE_BYTES = 512 * 1024
MAX_NESTING = 16
MAX_LOG_ENTRIES = 200_000
# Beyond that, for moderation and for the host's return.
RESERVED_LOG_ENTRIES = 20_000
MAX_WAITING_ACTIONS = 2000
MAX_WAITING_SERVICES = 64
MAX_SPECTATORS = 500
MAX_SOCKETS_OF_A_SEAT = 16
MAX_UNREAD_BYTES = 1024 * 1024
FIRST_MESSAGE_SECONDS = 10
BODY_SECONDS = 30


@dataclass(frozen=True, eq=False)
class Rate:
    burst: int
    per_minute: int
    message: str


SEAT_ACTIONS = Rate(300, 1800, "Too many actions. Slow down a little.")
SOCKET_MESSAGES = Rate(600, 3600, "Too many messages. Slow down a little.")
# By address, and a whole class may be behind one.
NEW_TABLES = Rate(100, 60, "Too many new tables. Wait a minute.")
NEW_SEATS = Rate(600, 300, "Too many people joined from here. Wait a minute.")
WRONG_CODES = Rate(100, 30, "Too many wrong codes were tried from here. Wait a minute.")
NEW_SOCKETS = Rate(2000, 6000, "Too many connections from here. Wait a moment.")
SERVICES = Rate(300, 1800, "Too many requests from here. Wait a moment.")


class TokenBucket:
    """Kept as the one time at which it is full again."""

    __slots__ = ("_burst_seconds", "_full_at", "_interval", "_message")

    def __init__(self, rate: Rate) -> None:
        self._interval = 60 / rate.per_minute
        self._burst_seconds = (rate.burst - 1) * self._interval
        self._message = rate.message
        self._full_at = 0.0

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

    def check(self, now: float) -> None:
        if self._full_at - now > self._burst_seconds:
            raise TooFast("too_fast", self._message)

    def spend(self, now: float) -> None:
        self.check(now)
        self._full_at = max(self._full_at, now) + self._interval


class Limiter:
    """A token bucket for each rate and caller."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._buckets: dict[tuple[Rate, Hashable], TokenBucket] = {}

    def check(self, rate: Rate, caller: Hashable) -> None:
        if bucket := self._buckets.get((rate, caller)):
            bucket.check(time.monotonic())

    def spend(self, rate: Rate, caller: Hashable) -> None:
        if self._enabled:
            if (rate, caller) not in self._buckets:
                self._buckets[rate, caller] = TokenBucket(rate)
            self._buckets[rate, caller].spend(time.monotonic())

    def prune(self) -> None:
        now = time.monotonic()
        self._buckets = {
            key: bucket for key, bucket in self._buckets.items() if not bucket.is_full(now)
        }
