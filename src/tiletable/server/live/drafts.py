"""Deciding a table's next versions, before they are on disk."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from tiletable.game import Action, Context, Event
from tiletable.refusal import Refusal, TooLarge
from tiletable.server import faults, limits
from tiletable.server.tokens import Caller, check_access
from tiletable.store.log import Entry, Summary, action_key
from tiletable.table import rules
from tiletable.table.replay import encode
from tiletable.table.state import Table

Decide = Callable[[Table, Context], Sequence[Event]]
Done = Callable[[Refusal | None], None]
# Consecutive versions of a table, each with the events that led to it.
Versions = list[tuple[Table, list[Event]]]


class Job(Struct):
    """Work for a room. With neither `action` nor `decide`, only what is due happens."""

    done: Done
    caller: Caller = Caller()
    action: Action | None = None
    # Decides in place of the table's rules: a join, a bot's move, or an action on a finished game.
    decide: Decide | None = None
    # Only waits its turn. Nodes that settled after each other's writes could undo them for ever.
    read_only: bool = False
    refusal: Refusal | None = None


def summarise(table: Table) -> Summary:
    finished = bool(table.meta.finished) or table.status == "over"
    return Summary(table.start, table.wake_at, table.meta.gallery, finished)


class Draft(Struct):
    """The outcome of a batch of jobs. Nobody learns of it until the store has it."""

    table: Table
    env: rules.Environment
    clock: float
    absence: rules.Absence
    # The keys of the actions that are stored already, and of those in this draft.
    stored_keys: set[int]
    keys: set[int] = set()
    entries: list[Entry] = []
    blobs: dict[str, bytes] = {}
    versions: Versions = []

    def add(self, job: Job) -> None:
        job.refusal = None
        try:
            self._add(job)
        except Exception as error:
            refusal = faults.as_refusal(error, "deciding", self.table, job.action)
            job.refusal = refusal.with_traceback(None)

    def _add(self, job: Job) -> None:
        table, seat, action = self.table, job.caller.seat, job.action
        if job.read_only:
            return
        if action is not None:
            key = action_key(seat, action.id)
            if key in self.stored_keys or key in self.keys:
                return
            check_access(table, job.caller)
        after, events = rules.apply_and_settle(
            self.env, table, self.clock, self.absence, self._decide(job)
        )
        if not events:
            if action is None:
                return
            # It changed nothing now, but its id must be kept, or a resent copy could later.
            after = msgspec.structs.replace(table, version=table.version + 1)
        if after.version > limits.MAX_LOG_ENTRIES and not _fits_the_reserve(job, after):
            raise TooLarge("log_full", "This table has been played on too long. Open a new one.")
        action_id = None if action is None else action.id
        self.entries.append(Entry(after.version, seat, action_id, encode(events, self.blobs)))
        self.versions.append((after, events))
        self.table = after
        if action is not None:
            self.keys.add(key)

    def _decide(self, job: Job) -> Sequence[Event]:
        context = rules.context_at(self.env, self.table, self.clock, self.absence)
        if job.decide is not None:
            return job.decide(self.table, context)
        if job.action is None or job.caller.seat is None:
            return ()
        return rules.decide(self.env, self.table, context, job.caller.seat, job.action, self.clock)


def _fits_the_reserve(job: Job, table: Table) -> bool:
    """A full log still takes moderation, and what happens with nobody acting."""
    if table.version > limits.MAX_LOG_ENTRIES + limits.RESERVED_LOG_ENTRIES:
        return False
    if job.action is None:
        return job.decide is None
    return job.decide is not None or rules.is_moderation(table, job.action)
