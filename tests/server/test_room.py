"""A room on a real SQLite log, whose appends a test can hold, fail or overtake."""

import asyncio
import dataclasses
import gc
import threading
import time
import weakref
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest

from tiletable.catalog import GAMES
from tiletable.refusal import NotFound, Refusal, TooFast, Unavailable
from tiletable.server import limits
from tiletable.server.config import Config
from tiletable.server.http.auth import admit
from tiletable.server.live.drafts import Job
from tiletable.server.live.replays import Replay
from tiletable.server.live.room import Room, connect_again, wait_for
from tiletable.server.live.tables import Tables
from tiletable.server.node import Node
from tiletable.server.tokens import Caller, hashed
from tiletable.shiho.play.actions import Move
from tiletable.store import open_log
from tiletable.store.log import Conflict, Entry, store_is_down
from tiletable.table import lobby, seating
from tiletable.table.actions import AddBot, SetOptions, Start, ToLobby
from tiletable.table.state import Settings

HOST = Caller(0, "hash")


class Bench:
    def __init__(self, node, code):
        self.node, self.log, self.code = node, node.log, code
        self.announced = []
        # Each append's versions. The hooks run before and after the store's own work.
        self.appends = []
        self.before_append, self.after_append = [], []
        self._append, node.log.append = node.log.append, self._hooked_append

    async def _hooked_append(self, code, entries, *rest):
        self.appends.append([entry.version for entry in entries])
        if self.before_append:
            await self.before_append.pop()()
        size = await self._append(code, entries, *rest)
        if self.after_append:
            await self.after_append.pop()()
        return size

    async def open_room(self):
        read = Replay(self.node, self.code)
        room = Room(self.node, await read.last(), read.index)
        self.running = self.node.spawn(room.run(self._changed))
        return room

    def _changed(self, before, versions):
        self.announced.append((before.version, [table.version for table, _ in versions]))

    def with_game(self, **changes):
        self.node.env.games["shiho"] = dataclasses.replace(GAMES["shiho"], **changes)


@pytest.fixture
async def bench(tmp_path):
    config = Config(host="", port=0, database=str(tmp_path / "room.sqlite"))
    node = Node(config, await open_log(config.database), dict(GAMES))
    game, tables = GAMES["shiho"], Tables(node)
    opening = lobby.opening(game, game.options(), Settings(), node.env.rng)
    live = await tables.create(
        opening, partial(seating.join, name="Ann", role="player", token_hash="hash")
    )
    tables.drop(live.room.table.code, store_is_down())
    yield Bench(node, live.room.table.code)
    await node.stop()
    await node.log.close()


def act(room, action):
    return asyncio.ensure_future(wait_for(lambda done: room.submit(Job(done, HOST, action))))


def players(room):
    return len(room.table.meta.party.seats)


async def fail():
    raise store_is_down()


async def test_nobody_learns_of_a_change_until_it_is_stored(bench):
    room, stored = await bench.open_room(), asyncio.Event()
    bench.before_append.append(stored.wait)
    answer = act(room, AddBot(id="a"))
    while not bench.appends:
        await asyncio.sleep(0)
    assert (players(room), bench.announced, answer.done(), room.idle) == (1, [], False, False)
    stored.set()
    await answer
    assert (players(room), bench.announced, room.idle) == (2, [(1, [2])], True)


async def test_waiting_jobs_share_an_append_and_a_refusal_is_only_its_own(bench):
    room = await bench.open_room()
    actions = [AddBot(id="a"), Move(id="b", move="1@a1"), AddBot(id="a"), AddBot(id="c")]
    answers = await asyncio.gather(*(act(room, a) for a in actions), return_exceptions=True)
    assert [answer and answer.code for answer in answers] == [None, "not_playing", None, None]
    assert (bench.appends, players(room)) == ([[2, 3]], 3)


async def test_actions_keep_their_order_around_one_that_leaves_the_loop(bench):
    room = await bench.open_room()
    actions = [AddBot(id="a"), SetOptions(id="b", options={"size": 3}), Start(id="c")]
    await asyncio.gather(*(act(room, action) for action in actions))
    assert (room.table.status, room.table.state.options.size) == ("playing", 3)


async def test_the_loser_of_a_race_decides_again_on_the_winners_table(bench):
    room, other = await bench.open_room(), await bench.open_room()
    await act(other, AddBot(id="a"))
    await act(other, Start(id="b"))
    with pytest.raises(Refusal, match="This game has begun"):
        await act(room, AddBot(id="c"))
    assert room.table == other.table


@pytest.mark.parametrize("when", ["before_append", "after_append"])
async def test_an_action_sent_again_after_a_failed_append_counts_once(bench, when):
    room = await bench.open_room()
    getattr(bench, when).append(fail)
    with pytest.raises(Unavailable):
        await act(room, AddBot(id="a"))
    assert (players(room), bench.announced) == (1, [])
    await act(room, AddBot(id="a"))
    assert (players(room), bench.announced) == (2, [(1, [2])])


async def test_a_failed_append_that_reached_the_disk_is_announced_unasked(bench):
    room = await bench.open_room()
    bench.after_append.append(fail)
    with pytest.raises(Unavailable):
        await act(room, AddBot(id="a"))
    async with asyncio.timeout(20):
        while not bench.announced:
            await asyncio.sleep(0.05)
    assert (players(room), bench.announced) == (2, [(1, [2])])


async def test_a_refusal_on_a_shared_store_is_checked_against_it(bench):
    room, other = await bench.open_room(), await bench.open_room()
    bench.log.shared = True
    await act(other, AddBot(id="a"))
    await act(room, Start(id="b"))
    assert room.table.status == "playing"


async def test_a_room_ends_when_its_table_has_been_deleted(bench):
    room = await bench.open_room()
    await bench.log.delete(bench.code)
    for answer in [act(room, AddBot(id="a")), act(room, Start(id="b"))]:
        with pytest.raises(NotFound):
            await answer
    await bench.running
    with pytest.raises(NotFound):
        await act(room, AddBot(id="c"))


async def test_an_evicted_table_is_not_said_to_be_missing_and_takes_no_socket(bench):
    tables = Tables(bench.node)
    live = await tables.find(bench.code)
    tables.drop(bench.code, connect_again())
    with pytest.raises(Unavailable, match="Connect again"):
        await act(live.room, AddBot(id="a"))
    with pytest.raises(Unavailable), live.connected(SimpleNamespace(caller=HOST)):
        pass


async def test_a_room_that_is_ahead_of_its_store_answers_and_is_loaded_again(bench):
    tables, older = Tables(bench.node), await bench.log.read(bench.code)
    room = (await tables.find(bench.code)).room
    await act(room, AddBot(id="a"))
    bench.log.subscriber = None  # The store goes back in time, and tells nobody.
    await bench.log.delete(bench.code)
    await bench.log.append(bench.code, older.entries, older.summary)
    with pytest.raises(Unavailable, match="Connect again"):
        await asyncio.wait_for(act(room, AddBot(id="b")), 60)
    room = (await tables.find(bench.code)).room
    await act(room, AddBot(id="b"))
    assert players(room) == 2


async def test_a_timer_runs_out_even_if_its_first_append_fails(bench):
    room = await bench.open_room()
    for action in [AddBot(id="a"), SetOptions(id="b", options={"move_seconds": 1}), Start(id="c")]:
        await act(room, action)
    bench.before_append.append(fail)
    while not room.table.state.moves:
        await bench.log.heartbeat()
        await asyncio.sleep(0.05)
    assert bench.appends[-2:] == [[5], [5]]


async def test_only_a_game_waits_for_its_resources_and_decisions_get_them(bench):
    loaded, loads, seen = threading.Event(), [], set()

    def load(options):
        loads.append(options.size)
        assert loaded.wait(60)
        return f"for {options.size}"

    def settle(state, context):
        seen.add(context.resources)
        return GAMES["shiho"].settle(state, context)

    bench.with_game(load=load, settle=settle)
    room = await bench.open_room()
    await act(room, AddBot(id="a"))
    await act(room, SetOptions(id="b", options={"size": 4}))
    start = act(room, Start(id="c"))
    assert not (await asyncio.wait([start], timeout=0.05))[0]
    loaded.set()
    await start
    await act(room, Move(id="d", move="1@a1"))
    assert (sorted(loads), seen) == ([4, 5], {"for 4"})


async def test_loads_for_options_that_have_changed_do_not_pile_up(bench):
    loaded, loads = threading.Event(), []
    bench.with_game(load=lambda options: loads.append(loaded.wait(60)))
    room = await bench.open_room()
    for seconds in range(100, 120):
        await act(room, SetOptions(id=str(seconds), options={"move_seconds": seconds}))
    loaded.set()
    await act(room, AddBot(id="a"))
    await act(room, Start(id="b"))
    assert len(loads) <= 6  # Those on the four threads, and the last two.


async def test_a_tables_slow_work_counts_against_the_address_of_its_seat(bench):
    tables, callers = Tables(bench.node), []

    async def run(caller, _, work, *arguments):
        callers.append(caller)
        return work(*arguments)

    bench.node.workers.run = run
    live = await tables.find(bench.code)
    await live.room.decide(partial(seating.join, name="Bo", role="player", token_hash=hashed("t")))
    await admit(tables, "192.0.2.1", bench.code, "t")
    await admit(tables, "192.0.2.2", bench.code, None)
    await act(live.room, ToLobby(id="a", game="show-and-tile"))
    await act(live.room, SetOptions(id="b", options={"words": "kite, boat"}))
    assert (callers, len(live.room.table.options.words.words)) == (["192.0.2.1"], 2)


async def test_a_load_that_failed_is_tried_again(bench):
    room = await bench.open_room()
    await act(room, AddBot(id="a"))
    outcomes = iter([0, 1])
    bench.with_game(load=lambda _: 1 / next(outcomes))
    room = await bench.open_room()
    with pytest.raises(Refusal, match="made a mistake"):
        await act(room, Start(id="b"))
    await act(room, Start(id="b"))
    assert room.table.status == "playing"


async def test_a_stored_action_is_acknowledged_even_if_announcing_it_fails(bench, caplog):
    bench.announced = None
    room = await bench.open_room()
    await act(room, AddBot(id="a"))
    assert players(room) == 2
    assert "AttributeError while announcing a change" in caplog.text


@pytest.mark.parametrize("way", ["refused", "lost race", "failed write", "closed"])
async def test_a_failure_leaves_no_cycle_that_would_keep_its_request(bench, way):
    class Request:
        pass

    async def serve(request):
        if way == "refused":
            await wait_for(
                lambda done: live.room.submit(Job(done, HOST, Move(id="a", move="1@a1")))
            )
        elif way == "closed":
            live.close(connect_again())
            with live.connected(SimpleNamespace(caller=HOST)):
                pass
        else:
            await bench.log.append(bench.code, [Entry(1, None, None, b"[]")], None)

    live, request = await Tables(bench.node).find(bench.code), Request()
    if way == "failed write":
        bench.log._write = lambda *_: fail()
    kept = weakref.ref(request)
    gc.disable()
    try:
        with suppress(Refusal, Conflict):
            await serve(request)
            pytest.fail("Nothing was raised.")
        del request
        assert kept() is None
    finally:
        gc.enable()


async def count_steps_in_each_turn(work, steps, monkeypatch):
    """By a clock on which each step takes a second."""
    counts = []
    with monkeypatch.context() as patched:
        patched.setattr(time, "perf_counter", lambda: 1 + len(steps))
        work = asyncio.ensure_future(work)
        while not work.done():
            before = len(steps)
            await asyncio.sleep(0)
            counts.append(len(steps) - before)
    await work
    return [count for count in counts if count]


async def test_rooms_with_long_batches_take_turns(bench, monkeypatch):
    def decide(*_):
        steps.append(None)
        return ()

    rooms, steps = [await bench.open_room() for _ in range(3)], []
    jobs = asyncio.gather(*(room.decide(decide) for room in rooms for _ in range(4)))
    # Each room's first slice begins at once.
    assert await count_steps_in_each_turn(jobs, steps, monkeypatch) == [3] + [1] * 9


async def test_a_replay_goes_a_slice_at_a_time_and_holds_up_no_room(bench, monkeypatch):
    async def read():
        async for version in Replay(bench.node, bench.code):
            steps.append(version)

    room, steps = await bench.open_room(), []
    for name in "abc":
        await act(room, AddBot(id=name))
    assert await count_steps_in_each_turn(read(), steps, monkeypatch) == [1] * 4

    def decide(*_):
        steps.append(None)
        return ()

    async with bench.node.replay_pacer._lock, asyncio.timeout(20):
        jobs = asyncio.gather(room.decide(decide), room.decide(decide))
        assert await count_steps_in_each_turn(jobs, steps, monkeypatch) == [1, 1]


async def test_too_many_waiting_jobs_are_refused_at_once(bench):
    room, answers = await bench.open_room(), []
    for _ in range(limits.MAX_WAITING_ACTIONS + 1):
        room.submit(Job(answers.append))
    assert [type(answer) for answer in answers] == [TooFast]
