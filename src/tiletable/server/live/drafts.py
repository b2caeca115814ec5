"""Deciding a table's next versions, before they are on disk."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from tiletable.game import Action, Context, Event
from tiletable.refusal import Refusal, StorageFull, TooLarge
from tiletable.server import faults, limits
from tiletable.server.live.replays import LogIndex
from tiletable.server.tokens import Caller, check_access
from tiletable.store.log import Entry, Summary, action_key, size_of
from tiletable.table import rules
from tiletable.table.actions import Pause, SetOptions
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
    # No limit of size holds, as a full table is the likeliest to be ended.
    by_operator: bool = False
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
    stored: LogIndex
    # See `Node.overdraft`.
    overdraft: float
    # The keys of this draft's actions, and its bytes.
    keys: set[bytes] = set()
    size: int = 0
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
            if self.stored.has_action(key) or key in self.keys:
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
        blobs: dict[str, bytes] = {}
        action_id = None if action is None else action.id
        entry = Entry(after.version, seat, action_id, encode(events, blobs))
        for known in [key for key in blobs if key in self.stored.blob_keys or key in self.blobs]:
            del blobs[known]
        size = self.size + size_of([entry], blobs)
        self._check_limits(job, after, self.stored.size + size, adds_blob=bool(blobs))
        self.entries.append(entry)
        self.blobs |= blobs
        self.size = size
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

    def _check_limits(self, job: Job, after: Table, size: int, *, adds_blob: bool) -> None:
        """Moderation, a pause and what happens with nobody acting have a reserve."""
        if job.by_operator or (
            after.version <= limits.MAX_LOG_ENTRIES
            and size <= limits.MAX_TABLE_BYTES
            and self.overdraft < 0
        ):
            return
        unasked = job.action is None and job.decide is None
        moderates = job.action is not None and (
            job.decide is not None or rules.is_moderation(after, job.action)
        )
        begins = after.meta.games_begun > self.table.meta.games_begun
        entries, most_bytes = limits.MAX_LOG_ENTRIES, limits.MAX_TABLE_BYTES
        if unasked or moderates:
            entries += limits.RESERVED_LOG_ENTRIES
        if after.version > entries:
            raise TooLarge("log_full", "This table has been played on too long. Open a new one.")
        if unasked:
            return
        if moderates or isinstance(job.action, Pause):
            most_bytes, margins = most_bytes + limits.RESERVED_TABLE_BYTES, 2
        elif begins or (adds_blob and isinstance(job.action, SetOptions)):
            margins = 0
        else:  # A game that has begun may be played to its end.
            margins = 1
        if size > most_bytes:
            megabytes = limits.MAX_TABLE_BYTES // 1_000_000
            raise TooLarge("log_full", f"A table holds {megabytes} MB at most. Open a new one.")
        if self.overdraft >= margins:
            raise store_full()


def store_full() -> StorageFull:
    message = "This server's storage is used up. Whoever runs it must delete tables or allow more."
    return StorageFull("store_full", message)
