"""A table in memory: takes jobs one after another, and changes only once the store has."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from tiletable.game import Event
from tiletable.refusal import NotFound, Refusal, TooFast, Unavailable
from tiletable.server import faults
from tiletable.server.limits import MAX_WAITING_ACTIONS
from tiletable.server.live.drafts import Decide, Draft, Job, action_key, summarise
from tiletable.server.node import Node
from tiletable.server.tokens import Caller
from tiletable.store.log import Append, Conflict, Stored, Summary
from tiletable.table.actions import SetOptions
from tiletable.table.replay import replay
from tiletable.table.rules import Absence
from tiletable.table.state import Table

Versions = list[tuple[Table, list[Event]]]


def no_table() -> NotFound:
    return NotFound("no_table", "There is no table with that code.")


def damaged() -> Unavailable:
    return Unavailable("damaged_table", "This table's record is damaged. Open a new table.")


async def answer_to(start: Callable[[Callable[[Any], None]], None]) -> None:
    """Waits for work that ends by calling back with an error or None, and raises the error."""
    future: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
    start(lambda error: None if future.done() else future.set_result(error))
    if error := await future:
        raise error


def read_back(node: Node, code: str, table: Table | None, stored: Stored) -> Versions:
    """The versions after `table`, or from the last checkpoint."""
    first = stored.summary.start if table is None else table.version + 1
    entries = [(e.version, e.events) for e in stored.entries if e.version >= first]
    try:
        return list(replay(node.env.games, code, table, entries))
    except Exception as error:
        faults.report(error, f"reading table {code}")
        raise damaged() from None


class Room:
    def __init__(self, node: Node, table: Table, stored: Stored) -> None:
        self.node = node
        self.table = table
        self.absence = Absence()
        self.gone = False
        self.on_change: Callable[[Table, Versions], None] = lambda *_: None
        self.on_gone: Callable[[], None] = lambda: None
        self._summary = stored.summary
        self._seen = {action_key(entry.seat, entry.action_id) for entry in stored.entries}
        self._jobs: list[Job] = []
        self._busy = False
        self._behind = False
        self._retrying = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return not self._busy and not self._jobs

    def has_taken(self, seat: int | None, action_id: str | None) -> bool:
        return None not in (seat, action_id) and action_key(seat, action_id) in self._seen

    def submit(self, job: Job) -> None:
        if len(self._jobs) >= MAX_WAITING_ACTIONS:
            job.done(TooFast("too_fast", "This table is too busy. Try again in a moment."))
            return
        self._jobs.append(job)
        if not self._busy:
            self._work()

    async def run(self, decide: Decide | None = None, seat: int | None = None) -> None:
        await answer_to(lambda done: self.submit(Job(done, Caller(seat), decide=decide)))

    def tick(self) -> None:
        """Lets what is due happen: a timer's end, or the outcome of an absence."""
        self.submit(Job(self._ticked))

    def catch_up(self, done: Callable[[Refusal | None], None] = lambda _: None) -> None:
        """Reads what other nodes have written."""
        self._behind = True
        self.submit(Job(done, passive=True))

    def close(self) -> None:
        self.gone = True
        self.on_change = lambda *_: None  # With no cycle left, the memory is freed at once.
        self.set_timer()

    def _ticked(self, refusal: Refusal | None) -> None:
        self.set_timer()
        if isinstance(refusal, Unavailable) and not self._retrying:
            self._retrying = True
            self.node.loop.call_later(1, self._retry)

    def _retry(self) -> None:
        self._retrying = False
        self.tick()

    def set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        wake_at, now = self._summary.wake_at, self.node.log.now()
        # An overdue timer is found by the store's own list of them.
        due = wake_at is not None and wake_at > now and not self.gone
        self._timer = self.node.loop.call_later((wake_at or 0) - now, self.tick) if due else None

    def _work(self, covered: int = 0) -> None:
        """`covered` counts the first jobs, which were waiting when the log was last read."""
        jobs, node, caught_up = self._jobs, self.node, covered > 0
        if not jobs:
            return
        self._busy = True
        if self.gone:
            self._refuse_all(no_table())
        elif (self._behind or not node.log.clock.running) and not caught_up:
            node.spawn(self._read_on())
        elif isinstance(jobs[0].action, SetOptions):
            node.spawn(self._decide_off_loop(jobs.pop(0), caught_up))
        else:
            draft, clock = Draft(self.table), node.log.now()
            for job in jobs[:covered] or jobs:
                if isinstance(job.action, SetOptions):
                    break
                draft.add(job, node.env, clock, self.absence, self._seen)
            del jobs[: len(draft.jobs)]
            self._store(draft, caught_up)

    async def _decide_off_loop(self, job: Job, caught_up: bool) -> None:
        node, draft = self.node, Draft(self.table)
        await node.off_loop(
            "options", draft.add, job, node.env, node.log.now(), self.absence, self._seen
        )
        self._store(draft, caught_up)

    def _store(self, draft: Draft, caught_up: bool) -> None:
        log = self.node.log
        if draft.entries:
            summary = summarise(draft.table)
            changed = None if summary == self._summary else summary
            done = partial(self._stored, draft, changed)
            log.append(Append(self.table.code, draft.entries, changed, done))
        elif log.shared and not caught_up:
            # With no append to prove it, the answer may rest on a table that has moved on.
            self._stored(draft, None, Conflict())
        else:
            self._answer(draft.jobs)

    def _stored(self, draft: Draft, summary: Summary | None, error: Exception | None) -> None:
        if error is None:
            self.node.entries_written += len(draft.entries)
            self._seen.update(draft.keys)
            self._advance(draft.versions, summary)
        else:
            self._behind = True  # Even a failed commit may have reached the disk.
            if not isinstance(error, Refusal):
                self._jobs[:0] = draft.jobs
                self._work()
                return
            for job in draft.jobs:
                job.refusal = error
        self._answer(draft.jobs)

    async def _read_on(self) -> None:
        self._behind = False
        covered = len(self._jobs)
        try:
            stored = await self.node.log.read(self.table.code, self.table.version)
            if stored is None:
                self.on_gone()
            elif stored.entries:
                versions = read_back(self.node, self.table.code, self.table, stored)
                self._seen.update(action_key(e.seat, e.action_id) for e in stored.entries)
                self._advance(versions, summarise(versions[-1][0]))
            if not self.node.log.clock.running:
                await self.node.log.heartbeat()
        except Refusal as refusal:
            self._behind = True
            self._refuse_all(refusal)
        else:
            self._work(covered)

    def _advance(self, versions: Versions, summary: Summary | None) -> None:
        before, self.table = self.table, versions[-1][0]
        if summary is not None:
            self._summary = summary
            self.set_timer()
        try:
            self.on_change(before, versions)
        except Exception as error:
            faults.report(error, "announcing a change")

    def _refuse_all(self, refusal: Refusal) -> None:
        jobs, self._jobs = self._jobs, []
        for job in jobs:
            job.refusal = refusal
        self._answer(jobs)

    def _answer(self, jobs: list[Job]) -> None:
        try:
            for job in jobs:
                job.done(job.refusal)
        finally:
            self._busy = False
        self._work()
