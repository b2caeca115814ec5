"""How much and how fast. docs/reference/limits.md states these figures."""

import time
from collections.abc import Hashable
from dataclasses import dataclass

from tiletable.refusal import TooFast

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_MESSAGE_BYTES = 512 * 1024
MAX_NESTING = 16
MAX_LOG_ENTRIES = 200_000
# Further entries that a full log takes, for moderation and changes of host.
RESERVED_LOG_ENTRIES = 20_000
MAX_TABLE_BYTES = 64_000_000
RESERVED_TABLE_BYTES = 6_000_000
# Beyond the quota there is a margin of this share of it, or at least this many bytes.
QUOTA_MARGIN = 0.05
MIN_QUOTA_MARGIN_BYTES = 1_000_000
MAX_WAITING_ACTIONS = 2000
# Slow work, such as services. A request above this size is of another kind than a small one.
MAX_WAITING_OF_A_KIND = 64
MAX_WAITING_OF_A_CALLER = 256
LARGE_REQUEST_BYTES = 10_000
MAX_GLANCES = 100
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
# Apart from wrong codes, or a party's lists of old tables would keep it from joining a new one.
LOST_SEATS = Rate(1000, 30, "Too many old tables were looked up from here. Wait a minute.")
WRONG_PASSWORDS = Rate(20, 10, "Too many wrong passwords were tried from here. Wait a minute.")
NEW_SOCKETS = Rate(2000, 6000, "Too many connections from here. Wait a moment.")
SERVICES = Rate(300, 1800, "Too many requests from here. Wait a moment.")


class TokenBucket:
    """Kept as the time at which it is full again."""

    __slots__ = ("_interval", "_rate", "full_at")

    def __init__(self, rate: Rate, *, enabled: bool) -> None:
        self.full_at = 0.0
        self._rate = rate
        self._interval = 60 / rate.per_minute if enabled else 0

    def spend(self, tokens: int = 1) -> None:
        """Refuses if the bucket is empty."""
        now = time.monotonic()
        if self.full_at < now:
            self.full_at = now
        elif self.full_at - now > (self._rate.burst - 1) * self._interval:
            raise TooFast("too_fast", self._rate.message)
        self.full_at += tokens * self._interval


class Limiter:
    """A bucket for each rate and caller."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._buckets: dict[tuple[Rate, Hashable], TokenBucket] = {}

    def bucket(self, rate: Rate) -> TokenBucket:
        """For a socket or a table to keep, since they spend too often to be looked up."""
        return TokenBucket(rate, enabled=self._enabled)

    def check(self, rate: Rate, caller: Hashable) -> None:
        if bucket := self._buckets.get((rate, caller)):
            bucket.spend(0)

    def spend(self, rate: Rate, caller: Hashable) -> None:
        self._buckets.setdefault((rate, caller), self.bucket(rate)).spend()

    def prune(self) -> None:
        now = time.monotonic()
        self._buckets = {key: each for key, each in self._buckets.items() if each.full_at > now}
