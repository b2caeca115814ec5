"""Slow work: who waits for whom, and what becomes of a job that nobody waits for."""

import asyncio
import os
import socket
import sys
import time
from functools import partial

import psutil
import pytest

from tests.needs import need
from tests.running import eventually
from tiletable.refusal import Malformed, TooFast
from tiletable.server import faults, limits
from tiletable.server.config import Config
from tiletable.server.node import Node
from tiletable.server.sharing import Pacer
from tiletable.server.workers import AT_ONCE, Workers
from tiletable.words.custom import CustomWords

FOR_EVER = 3600


@pytest.fixture
async def workers():
    pool = Workers()
    yield pool
    pool.close()


async def endless(workers, caller, kind, number):
    jobs = [workers.run(caller, kind, time.sleep, FOR_EVER) for _ in range(number)]
    tasks = [asyncio.create_task(job) for job in jobs]
    await asyncio.sleep(0)
    return tasks


async def give_up(tasks):
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def test_a_full_queue_refuses_its_own_kind_alone_and_is_free_once_callers_go(workers):
    tasks = await endless(workers, "party", "review", limits.MAX_WAITING_OF_A_KIND)
    with pytest.raises(TooFast, match="busy"):
        await workers.run("party", "review", abs, -1)
    assert await workers.run("party", "puzzle", abs, -2) == 2
    assert await workers.run("other", "review", abs, -3) == 3
    await give_up(tasks)
    assert await workers.run("party", "review", abs, -4) == 4


async def test_no_caller_gets_every_process(workers):
    tasks = [t for kind in range(AT_ONCE + 5) for t in await endless(workers, "party", kind, 2)]
    assert await workers.run("other", 0, abs, -1) == 1
    await give_up(tasks)


async def test_a_job_that_is_given_up_ends_its_process(workers):
    pid = await workers.run("party", "review", os.getpid)
    assert pid != os.getpid()
    await give_up(await endless(workers, "party", "review", 1))
    await asyncio.to_thread(eventually, lambda: not psutil.pid_exists(pid))
    await workers.keep_ready()
    assert [worker.alive for worker in workers._idle] == [True]


async def test_a_second_process_is_kept_ready_only_while_they_are_in_use(workers, monkeypatch):
    async def ready():
        for _ in range(3):
            await workers.keep_ready()
        return len(workers._idle)

    assert await ready() == 1
    await workers.run("party", "review", abs, -1)
    assert await ready() == 2
    monkeypatch.setattr("tiletable.server.workers._IDLE_SECONDS", -1)
    assert await ready() == 1


async def test_a_terminals_ctrl_c_does_not_reach_a_worker_that_is_still_starting(workers):
    need(os.name == "posix", "POSIX process groups")
    assert await workers.run("party", "review", os.getpgrp) != os.getpgrp()


async def test_a_worker_gives_way_to_the_server(workers):
    need(os.name == "posix", "POSIX priorities")
    assert await workers.run("party", "review", os.nice, 0) == max(10, os.nice(0))
    # Linux compares priorities only within a session.
    assert await workers.run("party", "review", os.getsid, 0) == os.getsid(0)


async def test_a_refusal_comes_back_as_it_is_and_a_fault_with_its_traceback(workers, caplog):
    with pytest.raises(Malformed) as refused:
        await workers.run("party", "words", CustomWords.parse, "\x01")
    assert "control characters" in refused.value.message
    with pytest.raises(AttributeError) as failed:
        await workers.run("party", "words", CustomWords.parse, 7)
    faults.report(failed.value, "testing")
    assert "in parse" in caplog.text


async def test_a_process_that_dies_fails_its_own_job_alone(workers):
    with pytest.raises(RuntimeError, match="a worker ended"):
        await workers.run("party", "review", sys.exit, 3)
    assert await workers.run("party", "review", abs, -1) == 1


async def test_callers_take_turns_at_a_thread_and_a_job_that_is_given_up_never_runs():
    node, order = Node(Config(host="", port=0, database=""), None, {}), []
    jobs = [
        asyncio.create_task(node.on_thread(name[0], "any", partial(order.append, name), threads=1))
        for name in [*["a"] * (AT_ONCE + 3), "b", "c"]
    ]
    await asyncio.sleep(0)
    jobs[-1].cancel()
    await asyncio.wait(jobs)
    assert "".join(order) == "a" * AT_ONCE + "baaa"
    await node.stop()


async def test_long_jobs_take_turns_at_slices_and_the_loop_turns_freely_between(monkeypatch):
    pacer, steps, seen = Pacer(), [], []

    async def job(name):
        async for step in pacer.paced(name * 5):
            steps.append(step)

    with monkeypatch.context() as patched:  # Each step takes a second.
        patched.setattr(time, "perf_counter", lambda: 1 + len(steps))
        jobs = asyncio.gather(*map(job, "abc"))
        while not jobs.done():
            seen.append(len(steps))
            await asyncio.sleep(0)
    assert "".join(steps) == "abc" * 5
    assert all(seen.count(done) > 12 for done in range(4, 15))


async def test_a_short_job_does_not_wait_for_a_slice(monkeypatch):
    pacer = Pacer()
    long_job = asyncio.create_task(pacer.wait_for_slice())
    with monkeypatch.context() as patched:
        patched.setattr(time, "perf_counter", lambda: 1)
        await asyncio.sleep(0)
        assert [step async for step in pacer.paced("abc")] == ["a", "b", "c"]
    assert not long_job.done()
    await long_job


def test_reviews_whose_callers_hung_up_are_dropped_and_no_worker_outlives_the_server(own_server):
    server = own_server(program=[sys.executable, "-m", "tests.server.endless_review"])
    request = b"POST /api/games/shiho/review HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\n3600"
    callers = []
    for _ in range(limits.MAX_WAITING_OF_A_KIND):
        callers.append(socket.create_connection(("127.0.0.1", server.port)))
        callers[-1].sendall(request)
    assert server.call("POST", "/api/games/shiho/puzzle", {})["status"] == "open"
    assert server.request("POST", "/api/games/shiho/review", 0)[0] == 429
    for caller in callers:
        caller.close()
    eventually(lambda: server.request("POST", "/api/games/shiho/review", 0)[0] == 200)
    children = psutil.Process(server.process.pid).children()
    server.kill()
    assert children
    eventually(lambda: not any(map(is_working, children)))


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
