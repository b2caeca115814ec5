"""Who is connected to a table and who is absent, on this node and on others. Never logged."""

from collections import Counter
from math import inf

from msgspec import Struct

from tiletable.table.rules import Absence
from tiletable.table.state import Table

_POLL_SECONDS = 10
REPORT_LASTS_SECONDS = 4


class Report(Struct, frozen=True, array_like=True):
    """What one node knows of a table."""

    connected: list[int]
    seconds_since_seen: dict[int, float]


class Presence:
    def __init__(
        self, absent_seconds: float, unknown_seen_at: float, report_seconds: float = 0
    ) -> None:
        # How long other nodes may need to say who is with them.
        self._report_seconds = report_seconds
        self._absent_seconds = absent_seconds
        self._unknown_seen_at = unknown_seen_at
        self._sockets: Counter[int] = Counter()
        self._polling_until: dict[int, float] = {}
        self._seen_at: dict[int, float] = {}
        self._seen_elsewhere_at: dict[int, float] = {}
        self._hung_up_at: dict[int, float] = {}
        self._forgiven_at: dict[int, float] = {}
        self._reports: dict[str, tuple[float, list[int]]] = {}
        self.connected: frozenset[int] = frozenset()
        self.absence = Absence()
        self._interrupted = False
        self._excused_until = 0.0

    @property
    def other_nodes(self) -> list[str]:
        return list(self._reports)

    def see(self, seat: int, at: float, *, polling: bool = False) -> None:
        self._seen_at[seat] = max(at, self._seen_at.get(seat, at))
        if polling:
            self._polling_until[seat] = at + _POLL_SECONDS

    def socket_opened(self, seat: int) -> None:
        self._sockets[seat] += 1

    def socket_closed(self, seat: int, last_heard_at: float) -> None:
        self._sockets -= Counter([seat])
        self.see(seat, last_heard_at)
        self._hung_up_at[seat] = self._last_heard(seat)

    def report(self, now: float) -> Report:
        ages = {seat: round(now - at, 3) for seat, at in self._seen_at.items()}
        return Report([*self._sockets, *self._polling_until], ages)

    def hear(self, node: str, report: Report, now: float) -> None:
        self._reports[node] = (now + REPORT_LASTS_SECONDS, report.connected)
        # Kept apart from what we report, or two nodes would keep a seat present by echoing.
        for seat, age in (report.seconds_since_seen | dict.fromkeys(report.connected, 0)).items():
            self._seen_elsewhere_at[seat] = max(now - age, self._seen_elsewhere_at.get(seat, 0))

    def forgive(self, table: Table, since: float, now: float) -> None:
        """Nobody could be heard since then, so whoever was not yet absent starts afresh."""
        for seat in range(len(table.meta.party.seats)):
            if self._last_seen(seat) + self._absent_seconds > since:
                self._forgiven_at[seat] = now + self._report_seconds

    def review(self, table: Table, now: float) -> float | None:
        """Brings `connected` and `absence` up to date. Returns when to look again."""
        self._polling_until = {s: until for s, until in self._polling_until.items() if until > now}
        self._reports = {node: r for node, r in self._reports.items() if r[0] > now}
        elsewhere = [seats for _, seats in self._reports.values()]
        self.connected = frozenset(self._sockets).union(self._polling_until, *elsewhere)
        seats = enumerate(table.meta.party.seats)
        people = [n for n, seat in seats if not seat.bot and not seat.left]
        absent_at = {
            seat: self._last_seen(seat) + self._absent_seconds
            for seat in people
            if seat not in self.connected
        }
        absent = frozenset(seat for seat, at in absent_at.items() if at <= now)
        # With everybody away, nobody is being kept waiting, so the table waits.
        deserted = bool(people) and len(absent) == len(people)
        if self._interrupted:
            self._excused_until = now + self._absent_seconds / 3
        self._interrupted = deserted or table.paused_at is not None
        excused = self._interrupted or now < self._excused_until
        in_touch_until = {seat: self._in_touch_until(seat) for seat in absent_at}
        unheard = frozenset(seat for seat, until in in_touch_until.items() if until <= now)
        if absent and not deserted:
            self.absence = Absence(absent, excused, unheard - absent)
        else:
            self.absence = Absence(unheard=unheard)
        ends = [*(until for until, _ in self._reports.values()), *in_touch_until.values()]
        coming = (*absent_at.values(), *self._polling_until.values(), *ends, self._excused_until)
        return min((at for at in coming if at > now), default=None)

    def _last_heard(self, seat: int) -> float:
        return max(self._seen_at.get(seat, -inf), self._seen_elsewhere_at.get(seat, -inf))

    def _in_touch_until(self, seat: int) -> float:
        """A request shows for a moment that someone is there; a closed socket, that they went."""
        heard_at = self._last_heard(seat)
        if heard_at <= self._hung_up_at.get(seat, -inf):
            return -inf
        return heard_at + min(_POLL_SECONDS, self._absent_seconds)

    def _last_seen(self, seat: int) -> float:
        """When the seat was last heard, or given the benefit of the doubt."""
        return max(self._last_heard(seat), self._forgiven_at.get(seat, self._unknown_seen_at))
