"""A table in memory: takes jobs in order, and changes only once the store has."""

import asyncio
from collections.abc import Callable
from copy import copy

from msgspec.structs import replace

from tiletable.game import Action
from tiletable.refusal import NotFound, Refusal, TooFast, Unavailable
from tiletable.server import faults
from tiletable.server.limits import MAX_WAITING_ACTIONS
from tiletable.server.live.drafts import Decide, Done, Draft, Job, Versions, summarise
from tiletable.server.live.replays import LogIndex, Replay, no_table
from tiletable.server.live.resources import Resources, parse_blobs
from tiletable.server.node import Node
from tiletable.server.tokens import Caller
from tiletable.store.log import Conflict, action_key
from tiletable.table.actions import SetOptions, Start, ToLobby
from tiletable.table.rules import Absence
from tiletable.table.state import Table

# These change which resources the next job needs, so each is a batch of its own.
_ALONE = (SetOptions, Start, ToLobby)
_RETRY_SECONDS = 1
# Called with the table as it was, as soon as the store has the versions that follow it.
Listener = Callable[[Table, Versions], None]


def connect_again() -> Unavailable:
    return Unavailable("restarting", "Connect again.")


async def wait_for(submit: Callable[[Done], None]) -> None:
    """Submits a job, waits until it is done, and raises its refusal."""
    future: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
    submit(lambda refusal: None if future.done() else future.set_result(refusal))
    if refusal := await future:
        # A copy, or this frame and the traceback would hold each other, and the request with them.
        raise copy(refusal)


def _only_action(jobs: list[Job]) -> Action | None:
    return jobs[0].action if len(jobs) == 1 else None


class Room:
    def __init__(self, node: Node, table: Table, index: LogIndex) -> None:
        self.node = node
        self.table = table
        self.absence = Absence()
        # Of the seat that last came. The table's slow work counts as that address's.
        self.address = ""
        # Once the room is closed, the answer to every job.
        self.closed: Refusal | None = None
        self._index = index
        # A job stays here until it has been answered.
        self._jobs: list[Job] = []
        self._woken = node.loop.create_future()
        # Whether the store may hold versions that we have not read.
        self._behind = False
        self._timer: asyncio.TimerHandle | None = None
        self._resources = Resources(node)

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
                    job.refusal = refusal.with_traceback(None)  # It would hold this frame.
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
                env = replace(env, resources=await self._load_resources(batch))
            if isinstance(batch[0].action, SetOptions):
                await self._parse_blobs(batch[0], batch[0].action)
            draft = Draft(
                self.table, env, log.now(), self.absence, self._index, self.node.overdraft
            )
            async for job in self.node.burst_pacer.paced(batch):
                draft.add(job)
            if not draft.entries:
                if caught_up or not log.shared:
                    return
                # Only an append detects another node's write, so read the log and decide again.
                self._behind = True
                continue
            summary, stored = summarise(draft.table), self._index
            changed = None if summary == stored.summary else summary
            try:
                code = self.table.code
                size = await log.append(code, draft.entries, changed, draft.blobs, stored.size)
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
            added = LogIndex(summary, size, draft.keys, {*draft.blobs})
            self._advance(draft.versions, added, listener)
            return
        raise self.closed

    async def _parse_blobs(self, job: Job, action: SetOptions) -> None:
        """Does the slow part of the action in a worker, unless it is going to be turned away."""
        table, seat = self.table, job.caller.seat
        if seat == table.meta.party.host and not self.has_taken(seat, action.id):
            options = await parse_blobs(self.node, self.address, table.game.options, action.options)
            job.action = replace(action, options=options)

    def _next_batch(self) -> list[Job]:
        for count, job in enumerate(self._jobs):
            if isinstance(job.action, _ALONE):
                return self._jobs[: max(1, count)]
        return self._jobs[:]

    async def _catch_up(self, listener: Listener) -> Versions:
        log = self.node.log
        read = Replay(self.node, self.table.code, self.table, pacer=self.node.burst_pacer)
        self._behind = False
        try:
            if versions := [version async for version in read]:
                self._advance(versions, read.index, listener)
            if not log.clock.running:
                await log.heartbeat()
        except Exception as error:
            self._behind = True
            if isinstance(error, NotFound):
                self.close(no_table())
            raise
        return versions

    async def _load_resources(self, batch: list[Job]) -> object:
        """Loading begins in the lobby, where only `start` waits for it."""
        if all(job.read_only for job in batch):
            return None
        loading = self._resources.load(self.address, self.table)
        is_needed = self.table.state is not None or isinstance(batch[0].action, Start)
        return await loading if is_needed else None

    def _advance(self, versions: Versions, added: LogIndex, listener: Listener) -> None:
        before, self.table = self.table, versions[-1][0]
        wake_at = self._index.summary.wake_at
        self._index.extend(added)
        if added.summary.wake_at != wake_at:
            self._set_timer()
        try:
            listener(before, versions)
        except Exception as error:  # The change is stored, so its jobs must not be refused.
            faults.report(error, "announcing a change", self.table, _only_action(self._jobs))

    @property
    def idle(self) -> bool:
        return not self._jobs

    def has_taken(self, seat: int | None, action_id: str | None) -> bool:
        return None not in (seat, action_id) and self._index.has_action(action_key(seat, action_id))

    def has_acted_since(self, seat: int, version: int) -> bool:
        """On another node."""
        return self._index.last_actions.get(seat, 0) > version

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
        wake_at = self._index.summary.wake_at
        delay = _RETRY_SECONDS if retry else (wake_at or 0) - self.node.log.now()
        # An overdue timer is found by the store's own list of them.
        due = delay > 0 and self.closed is None
        self._timer = self.node.loop.call_later(delay, self.tick) if due else None
