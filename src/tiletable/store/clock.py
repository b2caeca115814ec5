"""The time that timers count by: the seconds for which the tables could be played."""

import time
from collections.abc import Callable

# A node sends its store a heartbeat every second. A longer gap means a freeze or an outage.
LEASE_SECONDS = 2.5


class Clock:
    """Runs on for a short while after each renewal, and then stands still until the next."""

    def __init__(self, reading: float) -> None:
        # Called with the last renewal before a standstill, on `time.monotonic`.
        self.on_resume: Callable[[float], None] = lambda _: None
        self.set(reading)

    @property
    def running(self) -> bool:
        return time.monotonic() - self._renewed_at <= LEASE_SECONDS

    def now(self) -> float:
        return self._reading + min(time.monotonic() - self._renewed_at, LEASE_SECONDS)

    def set(self, reading: float) -> None:
        self._reading, self._renewed_at = reading, time.monotonic()

    def renew(self, at_least: float = 0) -> None:
        running, last_renewal = self.running, self._renewed_at
        self.set(max(self.now(), at_least))
        if not running:
            self.on_resume(last_renewal)
