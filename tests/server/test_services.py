"""The queue of a server's services."""

import asyncio
import dataclasses
import threading

from aiohttp.test_utils import TestClient, TestServer
from msgspec import Struct

from tiletable.catalog import GAMES
from tiletable.game import Service
from tiletable.refusal import Refusal
from tiletable.server.config import Config
from tiletable.server.http.app import make_app
from tiletable.server.limits import MAX_WAITING_SERVICES
from tiletable.server.live.tables import Tables
from tiletable.server.node import Node
from tiletable.store import open_log


class Nothing(Struct):
    pass


async def test_a_full_queue_refuses_the_next_request_until_it_has_room_again(tmp_path):
    released = threading.Event()

    def slow(_) -> Nothing:
        released.wait()
        raise Refusal("no_luck", "A refused request gives up its place too.")

    game = dataclasses.replace(GAMES["shiho"], services={"slow": Service(Nothing, slow)})
    config = Config(host="", port=0, database=str(tmp_path / "t.sqlite"), rate_limit=False)
    node = Node(config, await open_log(config.database), {"shiho": game})
    async with TestClient(TestServer(make_app(Tables(node)))) as client:

        async def ask():
            async with client.post("/api/games/shiho/slow", json={}) as response:
                return (await response.json())["error"]["code"]

        answers = asyncio.as_completed([ask() for _ in range(MAX_WAITING_SERVICES + 1)], timeout=60)
        try:
            assert await next(answers) == "too_busy"
        finally:
            released.set()
        assert {await answer for answer in answers} == {"no_luck"}
        assert await ask() == "no_luck"
    await node.stop()
    await node.log.close()
