"""Child processes for slow work. Unlike a thread, one can be stopped, and has a GIL of its own."""

import asyncio
import os
import pickle
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from importlib import import_module
from math import inf
from typing import Any, TypeVar

import psutil

from tiletable.catalog import PACKAGES
from tiletable.server.limits import MAX_WAITING_OF_A_CALLER, MAX_WAITING_OF_A_KIND
from tiletable.server.sharing import Queues

_Result = TypeVar("_Result")
# How many jobs of one kind a caller has running. It leaves a core free.
AT_ONCE = max(1, min(4, (os.cpu_count() or 1) - 1))
# A caller's long jobs leave room for its other kinds, and those for other callers.
_OF_A_CALLER = AT_ONCE + 2
_PROCESSES = _OF_A_CALLER + 1
# A job whose caller has gone may finish if it is quicker than starting a process again.
_GRACE_SECONDS = 0.5
_IDLE_SECONDS = 60
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
# What most jobs need, imported while the process waits for its first.
_PRELOADED = ("tiletable.server.jobs", "tiletable.words.lists")


def start_python(
    arguments: list[str], env: dict[str, str], **pipes: Any
) -> subprocess.Popen[bytes]:
    """A child that imports what this process does, and gives way to it.

    asyncio's own subprocesses do not work on the loop that Windows needs for PostgreSQL.
    """
    env = os.environ | env | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # Ctrl+C is for the server, which stops its children. In a group of their own they get none.
    # In a session of their own, Linux would give them a share of the CPU whatever their priority.
    child = subprocess.Popen(
        [sys.executable, "-P", *arguments],
        env=env,
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        **pipes,
    )
    with suppress(psutil.Error):
        psutil.Process(child.pid).nice(_LOW_PRIORITY)
    return child


class _Worker:
    """Calls come on the child's standard input and outcomes on its output, both pickled."""

    def __init__(self) -> None:
        self.idle_since = time.monotonic()
        self._killed = False
        program = ["-c", f"from {__name__} import _main; _main()"]
        self._process = start_python(program, {}, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.poll() is None

    def call(self, work: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        """Blocks. Returns a result and an error, one of them None."""
        calls, outcomes = self._process.stdin, self._process.stdout
        assert calls and outcomes
        call = pickle.dumps((work, arguments))
        try:
            calls.write(call)
            calls.flush()
            return pickle.load(outcomes)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            return None, RuntimeError(f"a worker ended with status {self._process.returncode}")

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


class Workers:
    def __init__(self) -> None:
        self._kinds = Queues(AT_ONCE)
        # Nobody waits in these queues. They only refuse a caller who has too many jobs.
        self._callers = Queues(MAX_WAITING_OF_A_CALLER)
        self._running = Queues(_OF_A_CALLER)
        self._places = asyncio.Semaphore(_PROCESSES)
        self._threads = ThreadPoolExecutor(_PROCESSES, "worker")
        # The one that was last used is at the end.
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._used_at = -inf

    async def run(
        self, caller: Hashable, kind: Hashable, work: Callable[..., _Result], *arguments: object
    ) -> _Result:
        """Callers take turns, and so do a caller's kinds of work. Cancelling stops the work."""
        async with (
            self._callers.turn(caller, MAX_WAITING_OF_A_CALLER),
            self._kinds.turn((caller, kind), MAX_WAITING_OF_A_KIND),
            self._running.turn(caller),
            self._places,
        ):
            return await self._call(work, *arguments)

    async def _call(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        self._forget_the_dead()
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy.add(worker)
        loop = asyncio.get_running_loop()
        call = loop.run_in_executor(self._threads, worker.call, work, arguments)
        try:
            result, error = await asyncio.shield(call)
        except asyncio.CancelledError:
            killing = loop.call_later(_GRACE_SECONDS, worker.kill)
            await asyncio.wait([call])
            killing.cancel()
            raise
        finally:
            self._busy.discard(worker)
            if call.done():
                self._used_at = worker.idle_since = time.monotonic()
                self._idle.append(worker)
            else:
                worker.kill()
        if error:
            raise copy(error)  # Or this frame and the traceback would hold each other.
        return result  # type: ignore[no-any-return]

    def _forget_the_dead(self) -> None:
        for worker in [worker for worker in self._idle if not worker.alive]:
            self._idle.remove(worker)
            self._threads.submit(worker.close)

    async def keep_ready(self) -> None:
        """One idle process, or two soon after a job, so that a long one leaves a place free."""
        self._forget_the_dead()
        long_ago = time.monotonic() - _IDLE_SECONDS
        wanted = 2 if self._used_at > long_ago else 1
        if len(self._idle) < min(wanted, _PROCESSES - len(self._busy)):
            self._idle.insert(0, _Worker())
        while len(self._idle) > wanted and self._idle[0].idle_since < long_ago:
            self._threads.submit(self._idle.pop(0).close)

    def close(self) -> None:
        for worker in self._busy:
            worker.kill()
        for worker in self._idle:
            worker.close()
        self._threads.shutdown(wait=False)


def _main() -> None:
    """The child. It ends when its standard input does, as when the server has been killed."""
    calls, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    for module in (*_PRELOADED, *(f"{package}.play" for package in PACKAGES.values())):
        import_module(module)
    with suppress(EOFError, OSError):
        while True:
            outcomes.write(pickle.dumps(_outcome(*pickle.load(calls))))
            outcomes.flush()
    os._exit(0)  # Flushing again at exit would fail aloud.


def _outcome(work: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, Any]:
    try:
        return work(*arguments), None
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return None, error
