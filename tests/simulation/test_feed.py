"""What sockets are told and in which order, on the simulator's clock."""

import asyncio
import time
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from tests.games import tile
from tests.simulation.cluster import Cluster
from tests.simulation.party import simulate
from tests.simulation.test_outages import choose, two_phones
from tests.simulation.virtual_time import SECONDS_OF_A_TURN, run_virtually
from tests.simulation.wires import Socket
from tiletable.server.ws import broadcast, sender


class Screen(Socket):
    """A spectator's socket that keeps what it hears."""

    def __init__(self, process, code, **hello):
        self.messages, self.written_at = [], []
        super().__init__(process, code, hello, lambda _, message: self.messages.append(message))

    def write(self, data):
        self.written_at.append(time.monotonic())  # Each turn of the loop has its own time.
        super().write(data)

    def take(self):
        messages, self.messages = self.messages, []
        return messages


def drag(x, **fields):
    return {"type": "drag", **tile(x=x), **fields}


def drop(x):
    return {"id": f"drop {x}", "type": "place", **tile(x=x)}


def story(messages):
    """The `x` of each drag, and the type of each other message."""
    return [m["content"]["x"] if m["type"] == "signal" else m["type"] for m in messages]


def turns_between(times):
    return [(later - earlier) / SECONDS_OF_A_TURN for earlier, later in pairwise(sorted(times))]


@pytest.fixture
def building(tmp_path):
    """Runs a scene with Ann on the first node, and Ben and a TV on the last, in the build step."""

    def run(scene, nodes=1):
        async def main():
            async with Cluster(rng, tmp_path / "store", nodes) as cluster:
                ann, ben = await two_phones(cluster)
                await choose(ann)
                await choose(ben)
                tv = Screen(cluster.processes[-1], ann.view["code"], lines=True)
                await asyncio.sleep(1)
                assert story(tv.take()) == ["view"]
                await scene(cluster, ann, ben, tv)

        rng = Random(1)
        run_virtually(rng, main)

    return run


def test_messages_travel_together_only_to_those_who_ask(building):
    async def scene(cluster, ann, ben, tv):
        old_tv = Screen(cluster.processes[0], ann.view["code"])
        await asyncio.sleep(1)
        old_tv.take()
        tv.frames = old_tv.frames = 0
        ann.say(drag(1))
        await asyncio.sleep(0.01)
        ben.say(drag(2))
        await asyncio.sleep(0.02)
        signal = {"type": "signal", "version": ann.view["version"]}
        both = [signal | {"seat": seat, "content": drag(seat + 1)} for seat in (0, 1)]
        assert tv.take() == old_tv.take() == both
        assert (tv.frames, old_tv.frames) == (1, 2)

    building(scene)


@pytest.mark.parametrize("nodes", [1, 2])
def test_a_drag_never_follows_its_drop_or_overtakes_the_one_before(building, nodes):
    async def scene(cluster, ann, _ben, tv):
        for number in range(100):
            x = 1 + number / 100
            ann.say(drag(x))
            await asyncio.sleep(cluster.rng.uniform(0, 0.04))
            version = ann.view["version"]
            ann.say(drop(x))
            while ann.view["version"] == version:
                await asyncio.sleep(0.001)
            ann.say(drag(9))
            await asyncio.sleep(0.2)
            # Between nodes a drag that its drop has passed is left out.
            assert story(tv.take()) in ([x, "patch", 9], ["patch", 9])[:nodes]

    building(scene, nodes)


def test_a_backlog_becomes_one_view_and_the_latest_signals(building):
    async def scene(cluster, ann, _ben, tv):
        crowd = [Screen(cluster.processes[0], ann.view["code"]) for _ in range(300)]
        await asyncio.sleep(1)
        burst = [1 + number / 100 for number in range(200)]
        for x in burst:
            ann.say(drop(x))
        await asyncio.sleep(1)
        told = story(tv.take())
        assert "view" in told and len(told) < len(burst) / 2
        assert all(screen.view["state"]["mats"] == ann.view["state"]["mats"] for screen in crowd)
        assert ann.view["state"]["mats"][0]["tiles"] == [tile(x=burst[-1])]
        for x in burst:
            ann.say(drag(x))
        await asyncio.sleep(1)
        told = story(tv.take())
        assert told == sorted(told) and told[-16:] == burst[-16:] and len(told) < len(burst) / 2

    building(scene)


def test_a_crowd_is_told_in_several_turns_of_the_loop(building):
    async def scene(cluster, ann, _ben, _tv):
        crowd = [Screen(cluster.processes[0], ann.view["code"]) for _ in range(100)]
        await asyncio.sleep(1)
        ann.say({"id": "pause", "type": "pause"})
        await asyncio.sleep(1)
        assert all(screen.view["paused"] for screen in crowd)
        turns = Counter(screen.written_at[-1] for screen in crowd)
        assert max(turns.values()) <= 32
        assert min(turns_between(turns)) > 12

    building(scene)


def test_a_burst_from_many_sockets_is_read_little_by_little(building):
    async def scene(cluster, ann, _ben, _tv):
        crowd = [Screen(cluster.processes[0], ann.view["code"]) for _ in range(10)]
        await asyncio.sleep(1)
        for screen in crowd:
            screen.take()
            screen.written_at.clear()
            for _ in range(100):
                screen.say({"type": "ping"})
        await asyncio.sleep(1)
        assert all(story(screen.take()) == ["pong"] * 100 for screen in crowd)
        turns = Counter(at for screen in crowd for at in screen.written_at)
        assert max(turns.values()) <= 200
        assert median(turns_between(turns)) > 12

    building(scene)


def test_tables_with_bursts_take_turns(building):
    async def scene(cluster, *_):
        codes = [(await two_phones(cluster))[0].view["code"] for _ in range(5)]
        screens = [Screen(cluster.processes[0], code) for code in codes]
        await asyncio.sleep(1)
        for screen in screens:
            screen.written_at.clear()
            for _ in range(200):
                screen.say({"type": "ping"})
        await asyncio.sleep(1)
        tables_in_a_turn = Counter(at for screen in screens for at in {*screen.written_at})
        assert tables_in_a_turn.total() > 25
        assert median(tables_in_a_turn.values()) == 1

    building(scene)


def test_sockets_come_little_by_little_and_do_not_queue_behind_bursts(building):
    async def scene(cluster, ann, _ben, tv):
        process = cluster.processes[0]
        async with process.tables.node.burst_pacer._lock:
            crowd = [Screen(process, ann.view["code"]) for _ in range(30)]
            await asyncio.sleep(0.01)
            ann.say(drag(1))
            await asyncio.sleep(0.1)
            assert story(tv.take()) == [1]
            assert all(story(screen.take())[0] == "view" for screen in crowd)
        assert max(Counter(screen.written_at[0] for screen in crowd).values()) <= 8

    building(scene)


def test_a_silent_socket_is_dropped_unless_it_answers_pings(building):
    async def scene(_cluster, ann, _ben, tv):
        tv.send = lambda _: None
        await asyncio.sleep(73)
        assert not tv.is_closing()
        await asyncio.sleep(2)
        assert tv.is_closing()
        await asyncio.sleep(200)
        assert not ann.is_closing()

    building(scene)


def test_parties_hold_when_every_socket_takes_a_turn_and_any_news_is_a_backlog(monkeypatch):
    monkeypatch.setattr(sender, "_SOCKETS_OF_A_SLICE", 1)
    monkeypatch.setattr(broadcast, "_MAX_NEWS", 1)
    monkeypatch.setattr(broadcast, "_MAX_MESSAGES", 1)
    assert simulate(1, 500).auditor.stored
