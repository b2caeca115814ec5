"""A table in memory: takes jobs in order, and changes only once the store has."""

import asyncio
from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec.structs import replace

from tiletable.game import Action
from tiletable.refusal import NotFound, Refusal, TooFast, Unavailable
from tiletable.server import faults
from tiletable.server.limits import MAX_WAITING_ACTIONS
from tiletable.server.live.drafts import Decide, Done, Draft, Job, Versions, summarise
from tiletable.server.node import Node
from tiletable.server.tokens import Caller
from tiletable.store.log import Conflict, Stored, Summary, action_key
from tiletable.table.actions import SetOptions, Start, ToLobby
from tiletable.table.replay import replay
from tiletable.table.rules import Absence
from tiletable.table.state import Table

# These change which resources the next job needs, so each is a batch of its own.
_ALONE = (SetOptions, Start, ToLobby)
_RETRY_SECONDS = 1
# Called with the table as it was, as soon as the store has the versions that follow it.
Listener = Callable[[Table, Versions], None]


def no_table() -> NotFound:
    return NotFound("no_table", "There is no table with that code.")


def connect_again() -> Unavailable:
    return Unavailable("restarting", "Connect again.")


def damaged() -> Unavailable:
    return Unavailable("damaged_table", "This table's record is damaged. Open a new table.")


async def wait_for(submit: Callable[[Done], None]) -> None:
    """Submits a job, waits until it is done, and raises its refusal."""
    future: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
    submit(lambda refusal: None if future.done() else future.set_result(refusal))
    if refusal := await future:
        # A copy, or this frame and the traceback would hold each other, and the request with them.
        raise copy(refusal)


def rebuild(node: Node, code: str, table: Table | None, stored: Stored) -> Versions:
    """The versions after `table`. Without one, the entries begin with a checkpoint."""
    entries = [(entry.version, entry.events) for entry in stored.entries]
    versions: Versions = []
    try:
        versions.extend(replay(node.env.games, code, table, entries, stored.blobs))
        if table is None and not versions:
            raise ValueError("the checkpoint is missing")
    except Exception as error:
        faults.report(error, f"reading table {code}", versions[-1][0] if versions else table)
        raise damaged() from None
    return versions


def _only_action(jobs: list[Job]) -> Action | None:
    return jobs[0].action if len(jobs) == 1 else None


class Room:
    def __init__(self, node: Node, table: Table, summary: Summary, keys: set[int]) -> None:
        self.node = node
        self.table = table
        self.absence = Absence()
        # Once the room is closed, the answer to every job.
        self.closed: Refusal | None = None
        self._summary = summary
        # The key of every action in the log.
        self._keys = keys
        # A job stays here until it has been answered.
        self._jobs: list[Job] = []
        self._woken = node.loop.create_future()
        # Whether the store may hold versions that we have not read.
        self._behind = False
        self._timer: asyncio.TimerHandle | None = None
        # The game's `load` for these options.
        self._resources: asyncio.Task[Any] | None = None
        self._resources_for: tuple[str, object] | None = None

    async def run(self, listener: Listener) -> None:
        """Takes the jobs in batches until the room is closed."""
        self._set_timer()
        while self._jobs or self.closed is None:
            if not self._jobs:
                self._woken = self.node.loop.create_future()
                await self._woken
                continue
            batch = self._next_batch()
            try:
                await self._commit(batch, listener)
            except Exception as error:
                refusal = faults.as_refusal(error, "storing", self.table, _only_action(batch))
                for job in batch:
                    job.refusal = refusal
            del self._jobs[: len(batch)]
            for job in batch:
                job.done(job.refusal)

    async def _commit(self, batch: list[Job], listener: Listener) -> None:
        """Decides the batch on the store's latest version, and stores the outcome."""
        log, caught_up = self.node.log, False
        while self.closed is None:
            if self._behind or not log.clock.running:
                await self._catch_up(listener)
                caught_up = True
            env = self.node.env
            if self.table.game.load is not None:
                env = replace(
                    env, resources=await self._load_resources(batch, self.table.game.load)
                )
            draft = Draft(self.table, env, log.now(), self.absence, self._keys)
            for job in batch:
                if isinstance(job.action, SetOptions):  # That may mean reading a long word list.
                    await self.node.off_loop("options", draft.add, job)
                else:
                    draft.add(job)
            if not draft.entries:
                if caught_up or not log.shared:
                    return
                # Only an append detects another node's write, so read the log and decide again.
                self._behind = True
                continue
            summary = summarise(draft.table)
            changed = None if summary == self._summary else summary
            try:
                await log.append(self.table.code, draft.entries, changed, draft.blobs)
            except Conflict:
                if not await self._catch_up(listener):
                    # The store lacks our version, as after a failover to a replica that lagged.
                    self.close(connect_again())
                caught_up = True
                continue
            except Unavailable:
                self._behind = True  # Even a failed commit may have reached the disk.
                self._set_timer(retry=True)
                raise
            self.node.entries_written += len(draft.entries)
            self._keys |= draft.keys
            self._advance(draft.versions, summary, listener)
            return
        raise self.closed

    def _next_batch(self) -> list[Job]:
        for count, job in enumerate(self._jobs):
            if isinstance(job.action, _ALONE):
                return self._jobs[: max(1, count)]
        return self._jobs[:]

    async def _catch_up(self, listener: Listener) -> Versions:
        log, code = self.node.log, self.table.code
        self._behind = False
        try:
            stored = await log.read(code, self.table.version)
            if stored is None:
                self.close(no_table())
                raise no_table()
            if versions := rebuild(self.node, code, self.table, stored):
                self._keys |= stored.action_keys()
                self._advance(versions, stored.summary, listener)
            if not log.clock.running:
                await log.heartbeat()
        except Exception:
            self._behind = True
            raise
        return versions

    async def _load_resources(self, batch: list[Job], load: Callable[[Any], object]) -> object:
        """Loading begins in the lobby, where only `start` waits for it."""
        table, node, task = self.table, self.node, self._resources
        if all(job.read_only for job in batch):
            return None
        wanted = (table.game.name, table.options)
        if task is None or wanted != self._resources_for or (task.done() and task.exception()):
            if task is not None:
                task.cancel()  # Or other tables would queue behind loads that nobody needs.
            task = node.spawn(node.off_loop("resources", load, table.options))
        self._resources, self._resources_for = task, wanted
        return await task if table.state is not None or isinstance(batch[0].action, Start) else None

    def _advance(self, versions: Versions, summary: Summary, listener: Listener) -> None:
        before, self.table = self.table, versions[-1][0]
        if summary != self._summary:
            self._summary = summary
            self._set_timer()
        try:
            listener(before, versions)
        except Exception as error:  # The change is stored, so its jobs must not be refused.
            faults.report(error, "announcing a change", self.table, _only_action(self._jobs))

    @property
    def idle(self) -> bool:
        return not self._jobs

    def has_taken(self, seat: int | None, action_id: str | None) -> bool:
        return None not in (seat, action_id) and action_key(seat, action_id) in self._keys

    def submit(self, job: Job) -> None:
        if self.closed is not None:
            job.done(self.closed)
        elif len(self._jobs) >= MAX_WAITING_ACTIONS:
            job.done(TooFast("too_fast", "This table is too busy. Try again in a moment."))
        else:
            self._jobs.append(job)
            self._wake()

    async def decide(self, decide: Decide | None = None, seat: int | None = None) -> None:
        """Returns once the outcome, and whatever else is due, has been stored."""
        await wait_for(lambda done: self.submit(Job(done, Caller(seat), decide=decide)))

    def refresh(self, done: Done = lambda _: None) -> None:
        """Reads what other nodes have written."""
        self._behind = True
        self.submit(Job(done, read_only=True))

    def tick(self) -> None:
        """Lets what is due happen: a timer's end, or the outcome of an absence."""
        self.submit(Job(self._ticked))

    def close(self, refusal: Refusal) -> None:
        self.closed = refusal
        self._wake()
        self._set_timer()

    def _wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)

    def _ticked(self, refusal: Refusal | None) -> None:
        self._set_timer(retry=isinstance(refusal, Unavailable))

    def _set_timer(self, *, retry: bool = False) -> None:
        if self._timer is not None:
            self._timer.cancel()
        wake_at = self._summary.wake_at
        delay = _RETRY_SECONDS if retry else (wake_at or 0) - self.node.log.now()
        # An overdue timer is found by the store's own list of them.
        due = delay > 0 and self.closed is None
        self._timer = self.node.loop.call_later(delay, self.tick) if due else None
