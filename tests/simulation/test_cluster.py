"""What two nodes tell each other, on the simulator's clock."""

import asyncio
from random import Random

import pytest

from tests.games import tile
from tests.simulation.cluster import Cluster
from tests.simulation.test_outages import call, choose
from tests.simulation.virtual_time import run_virtually
from tests.simulation.wires import Socket
from tiletable.refusal import NotFound
from tiletable.server.live.cluster import Message, decode_message


def connect(process, code, token=None):
    return Socket(process, code, {"token": token}, lambda *_: None)


@pytest.fixture
def two_nodes(tmp_path):
    """Runs a scene in which the last node has opened a table, where two build on the first."""

    def run(scene):
        async def main():
            async with Cluster(rng, tmp_path / "store", 2) as cluster:
                one, two = cluster.processes
                ann = await call(two, "", {"game": "show-and-tile", "name": "Ann"})
                ben = await call(one, f"/{ann['code']}/seats", {"name": "Ben"})
                phones = [connect(one, ann["code"], seat["token"]) for seat in (ann, ben)]
                await asyncio.sleep(1)
                phones[0].say({"id": "start", "type": "start"})
                await asyncio.sleep(1)
                for phone in phones:
                    await choose(phone)
                assert one.tables.is_held_elsewhere(ann["code"])
                await asyncio.sleep(8)
                await scene(cluster, ann["code"], phones[0])

        rng = Random(1)
        run_virtually(rng, main)

    return run


def test_a_table_that_is_played_on_one_node_is_left_to_it_and_only_its_code_is_published(two_nodes):
    async def scene(cluster, code, ann):
        (one, two), published = cluster.processes, []
        assert not two.tables.loaded
        one.node.log.publish = published.append
        ann.say({"type": "drag", **tile()})
        ann.say({"id": "drop", "type": "place", **tile()})
        await asyncio.sleep(1.5)
        assert [*map(decode_message, published)] == [Message(one.node.id, alone=[code])]

    two_nodes(scene)


def test_nodes_find_each_other_though_the_first_messages_were_lost(two_nodes):
    async def scene(cluster, code, ann):
        cluster.loss = 1
        tv = connect(cluster.processes[1], code)
        await asyncio.sleep(1)
        assert not any(seat["connected"] for seat in tv.view["seats"])
        cluster.loss = 0
        await asyncio.sleep(1.7)
        assert all(process.tables.is_held_elsewhere(code) for process in cluster.processes)
        ann.say({"id": "drop", "type": "place", **tile()})
        await asyncio.sleep(0.1)
        assert tv.view["state"]["mats"][0]["tiles"] == [tile()]

    two_nodes(scene)


def test_requests_share_a_query_for_the_latest_version_but_none_that_began_before_them(two_nodes):
    async def scene(cluster, code, ann):
        cluster.loss, tables, queries = 1, cluster.processes[1].tables, []
        await tables.find(code)
        versions, may_answer = tables.node.log.versions, asyncio.Event()

        async def first_hangs(codes):
            queries.append(found := await versions(codes))
            if len(queries) == 1:
                await may_answer.wait()
            return found

        async def find(after=0):
            await asyncio.sleep(after)
            return (await tables.find(code)).room.table.version

        tables.node.log.versions = first_hangs
        early = [asyncio.create_task(find()) for _ in range(10)]
        await asyncio.sleep(0.01)
        ann.say({"id": "drop", "type": "place", **tile(1)})
        await asyncio.sleep(0.1)
        version = ann.view["version"]
        async with asyncio.timeout(1):
            assert await asyncio.gather(*(find(n / 1000) for n in range(10))) == [version] * 10
        assert not any(task.done() for task in early)
        may_answer.set()
        await asyncio.gather(*early)
        assert queries == [{code: version - 1}, {code: version}]

    two_nodes(scene)


def test_a_table_that_another_node_has_deleted_is_not_served_though_the_news_was_lost(two_nodes):
    async def scene(cluster, code, _ann):
        one, two = (process.tables for process in cluster.processes)
        await two.find(code)
        cluster.loss = 1
        await one.delete(code)
        assert code in two.loaded
        with pytest.raises(NotFound):
            await two.find(code)

    two_nodes(scene)
