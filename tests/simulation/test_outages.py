"""Outages of their real length, on the simulator's clock."""

import asyncio
from random import Random

import pytest

from tests.simulation.cluster import Cluster
from tests.simulation.virtual_time import run_virtually
from tests.simulation.wires import Request, Socket


async def call(process, path, body, token=None):
    answer = asyncio.get_running_loop().create_future()
    Request(process, "POST", f"/api/tables{path}", body, token, lambda _, b: answer.set_result(b))
    return await answer


async def two_phones(cluster):
    """Each on a node of its own if there are two, at the start of a game."""
    one, two = cluster.processes[0], cluster.processes[-1]
    ann = await call(one, "", {"game": "show-and-tile", "name": "Ann"})
    ben = await call(two, f"/{ann['code']}/seats", {"name": "Ben"})
    phones = [
        Socket(process, ann["code"], {"token": seat["token"]}, lambda *_: None)
        for process, seat in ((one, ann), (two, ben))
    ]
    await asyncio.sleep(1)
    phones[0].say({"id": "start", "type": "start"})
    await asyncio.sleep(1)
    return phones


async def choose(phone):
    phone.say({"id": "word", "type": "choose", "word": phone.view["state"]["cards"][0][0]["word"]})
    await asyncio.sleep(1)


async def store_is_down(cluster, seconds):
    cluster.is_down = True
    await asyncio.sleep(seconds)
    cluster.is_down = False


async def server_is_frozen(_, seconds):
    asyncio.get_running_loop().freeze(seconds)


@pytest.mark.parametrize("nodes", [1, 2])
@pytest.mark.parametrize("outage", [store_is_down, server_is_frozen])
def test_an_outage_draws_no_word_and_runs_no_timer(outage, nodes, tmp_path):
    async def main():
        async with Cluster(rng, tmp_path / "store", nodes) as cluster:
            ann, ben = await two_phones(cluster)
            await asyncio.sleep(70)
            await choose(ann)
            version = ann.view["version"]
            await outage(cluster, 70)
            await asyncio.sleep(10)
            assert (ann.view["version"], ben.view["version"]) == (version, version)
            await choose(ben)
            await outage(cluster, 180)
            await asyncio.sleep(80)
            assert ann.view["state"]["step"] == "build"
            await asyncio.sleep(11)
            assert ann.view["state"]["step"] == "guess"

    rng = Random(1)
    run_virtually(rng, main)
