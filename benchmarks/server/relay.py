"""The least that a server on aiohttp and uvloop can do for the builders: no rules and no disk.

It answers just enough of the API to seat them, and passes their messages on as often as ours does.
"""

import argparse
import asyncio
import gc
import re
import time
from collections import deque
from dataclasses import dataclass, field

import uvloop
from aiohttp import web

_HOLD_SECONDS = 0.025
_ID = re.compile(r'"id":"(\w+)"')
_PATCH = '{"type":"patch","version":%d,"changes":[[["mats",%d,"tiles"],[%s]]]}'
routes = web.RouteTableDef()


@dataclass
class Table:
    version: int = 0
    # The TV's is the last.
    sockets: list[web.WebSocketResponse] = field(default_factory=list)
    drags: list[str] = field(default_factory=list)

    async def tell_tv(self, *more: str) -> None:
        lines, self.drags = [*self.drags, *more], []
        if lines:
            await self.sockets[-1].send_str("\n".join(lines))


tables: list[Table] = []
held: deque[tuple[float, Table]] = deque()


@routes.post("/api/tables")
async def open_table(_: web.Request) -> web.Response:
    tables.append(Table())
    return web.json_response({"code": str(len(tables) - 1), "token": ""})


@routes.get("/api/tables/{code}/ws")
async def relay(request: web.Request) -> web.WebSocketResponse:
    table, socket = tables[int(request.match_info["code"])], web.WebSocketResponse(compress=False)
    seat = len(table.sockets)
    table.sockets.append(socket)
    await socket.prepare(request)
    await socket.receive()
    await socket.send_str('{"type":"view","version":0}')
    while isinstance(text := (await socket.receive()).data, str):
        if text.startswith('{"type":"drag"'):
            if not table.drags:
                held.append((time.monotonic() + _HOLD_SECONDS, table))
            table.drags.append(f'{{"type":"signal","content":{text}}}')
        elif action := _ID.search(text):
            table.version += 1
            patch = _PATCH % (table.version, seat, text)
            ack = f'{patch}\n{{"type":"ack","id":"{action[1]}"}}'
            for phone in table.sockets[:-1]:
                await phone.send_str(ack if phone is socket else patch)
            await table.tell_tv(patch)
        else:
            await socket.send_str('{"type":"pong"}')
    return socket


@routes.route("*", "/{anything:.*}")
async def agree(_: web.Request) -> web.Response:
    return web.json_response({"token": "", "at": "", "state": {"cards": [[{"word": ""}]]}})


async def serve(port: int) -> None:
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=4096).start()
    gc.disable()
    while True:
        await asyncio.sleep(0.004)
        while held and held[0][0] < time.monotonic() + 0.004:
            await held.popleft()[1].tell_tv()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    uvloop.run(serve(parser.parse_known_args()[0].port))
