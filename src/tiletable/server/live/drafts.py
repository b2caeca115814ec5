"""Deciding a table's next versions, before they are on disk."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from tiletable.game import Action, Context, Event
from tiletable.refusal import Refusal, TooLarge
from tiletable.server import faults, limits
from tiletable.server.tokens import Caller, check_welcome
from tiletable.store.log import Entry, Summary
from tiletable.table import rules
from tiletable.table.state import Table

Decide = Callable[[Table, Context], Sequence[Event]]
_encode = msgspec.json.Encoder().encode


class Job(Struct):
    """A seat's action, or some other decision. With neither, only what is due happens.

    With both, the action moderates a finished game, and `decide` says what it leads to.
    """

    done: Callable[[Refusal | None], None]
    caller: Caller = Caller()
    action: Action | None = None
    decide: Decide | None = None
    # Only waits its turn. Nodes that settled after each other's writes could undo them for ever.
    passive: bool = False
    refusal: Refusal | None = None


def action_key(seat: int | None, action_id: str | None) -> int:
    """Remembers an action in 8 bytes. The hash is salted, so no client can aim for a clash."""
    return hash((seat, action_id))


def summarise(table: Table) -> Summary:
    meta = table.meta
    finished = bool(meta.finished) or table.status == "over"
    return Summary(table.start, table.wake_at, meta.gallery, finished)


class Draft:
    """The outcome of a run of jobs. Nobody learns of it until the store has it."""

    __slots__ = ("entries", "jobs", "keys", "table", "versions")

    def __init__(self, table: Table) -> None:
        self.table = table
        self.jobs: list[Job] = []
        self.entries: list[Entry] = []
        self.versions: list[tuple[Table, list[Event]]] = []
        self.keys: list[int] = []

    def add(
        self, job: Job, env: rules.Environment, clock: float, absence: rules.Absence, seen: set[int]
    ) -> None:
        self.jobs.append(job)
        job.refusal = None
        if job.passive:
            return
        try:
            self._decide(job, env, clock, absence, seen)
        except Refusal as refusal:
            job.refusal = refusal.with_traceback(None)
        except Exception as error:
            job.refusal = faults.report(error, "deciding")

    def _decide(
        self, job: Job, env: rules.Environment, clock: float, absence: rules.Absence, seen: set[int]
    ) -> None:
        table, seat, action = self.table, job.caller.seat, job.action
        context = rules.context_at(env, table, clock, absence)
        events: Sequence[Event] = ()
        if action is not None and seat is not None:
            key = action_key(seat, action.id)
            if key in seen or key in self.keys:
                return
            check_welcome(table, job.caller)
        if job.decide is not None:
            events = job.decide(table, context)
        elif action is not None and seat is not None:
            events = rules.decide(env, table, context, seat, action, clock)
        after, happened = rules.advance(env, table, clock, absence, events)
        if not happened:
            if action is None:
                return
            # It changed nothing now, but its id must be kept, or a resent copy could later.
            after = msgspec.structs.replace(table, version=table.version + 1)
        if after.version > limits.MAX_LOG_ENTRIES and not _fits_the_reserve(job, after):
            raise TooLarge("log_full", "This table has been played on too long. Open a new one.")
        action_id = None if action is None else action.id
        self.entries.append(Entry(after.version, seat, action_id, _encode(happened)))
        self.versions.append((after, happened))
        self.table = after
        if action is not None:
            self.keys.append(key)


def _fits_the_reserve(job: Job, table: Table) -> bool:
    if table.version > limits.MAX_LOG_ENTRIES + limits.RESERVED_LOG_ENTRIES:
        return False
    if job.action is None:
        return job.decide is None
    return job.decide is not None or rules.is_moderation(table, job.action)
