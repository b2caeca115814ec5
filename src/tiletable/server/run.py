"""A server process, from its socket being bound to its last commit."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from math import inf

from aiohttp import web

from tiletable.catalog import GAMES
from tiletable.refusal import Unavailable
from tiletable.server import assets, faults
from tiletable.server.accepting import MAX_SELECTED_CLIENTS, accept_forever, is_hang_up
from tiletable.server.config import Config
from tiletable.server.garbage import collect_garbage
from tiletable.server.http.app import make_app
from tiletable.server.http.sockets import CONNECTIONS
from tiletable.server.live.maintenance import start_maintenance
from tiletable.server.live.tables import Tables
from tiletable.server.node import Node
from tiletable.store import new_event_loop, open_log
from tiletable.tangram.guessing import open_guesser

_DRAIN_SECONDS = 5
_BACKLOG = 4096
# Windows sends no SIGTERM. SIGBREAK is Ctrl+Break, and what another program can send.
_STOP_SIGNALS = (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM))


def serve(config: Config, on_ready: Callable[[Config], None]) -> None:
    """Runs until a signal stops it."""
    _allow_many_sockets()
    # A busy thread keeps the GIL this long each time that the event loop wants it back.
    sys.setswitchinterval(0.0003)
    # aiohttp quotes a malformed request in its log, and that may hold a token.
    logging.getLogger("aiohttp.server").disabled = True
    new_loop = partial(_new_loop, config.database)
    with _listen(config) as listener, asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(replace(config, port=listener.getsockname()[1]), listener, on_ready))


def _new_loop(database: str) -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return new_event_loop(database)
    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10240):  # macOS refuses its own hard limit.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _listen(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    both = config.host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (config.host, config.port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {config.port} is in use. Stop what uses it, or give another --port."
        else:
            cause = str(error.strerror).partition(" (while")[0]
            message = f"Cannot listen on {config.host} port {config.port}: {cause}."
        raise Unavailable("no_port", message) from None


async def _serve(
    config: Config, listener: socket.socket, on_ready: Callable[[Config], None]
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_report)
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    if config.public_url:
        _load_games()
    async with AsyncExitStack() as stack:
        log = await open_log(config.database)
        stack.push_async_callback(log.close)
        guesser = stack.enter_context(open_guesser(config.vision_model))
        node = Node(config, log, GAMES, guesser)
        stack.push_async_callback(node.stop)
        tables = Tables(node)
        runner = web.AppRunner(
            make_app(tables),
            access_log=None,
            shutdown_timeout=_DRAIN_SECONDS,
            keepalive_timeout=75,
            auto_decompress=False,
        )
        runner.app.on_shutdown.append(lambda app: _drain(app, tables))
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assets.build()
        if sys.platform == "win32":
            assert runner.server
            most = MAX_SELECTED_CLIENTS if isinstance(loop, asyncio.SelectorEventLoop) else inf
            stack.callback(loop.create_task(accept_forever(listener, runner.server, most)).cancel)
        else:
            await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        start_maintenance(tables)
        node.spawn(collect_garbage(lambda: node.entries_written))
        on_ready(config)
        await stopping.wait()


def _load_games() -> None:
    """A dictionary's first load holds up every table. On a laptop a quick start matters more."""
    for game in GAMES.values():
        if game.load is not None:
            game.load(game.options())


async def _drain(app: web.Application, tables: Tables) -> None:
    """Lets the actions under way be stored and answered, then sends the sockets elsewhere."""
    connections = app[CONNECTIONS].open
    for connection in connections:
        connection.listening = False
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            while not all(live.room.idle for live in tables.loaded.values()):
                await asyncio.sleep(0.01)
    restarting = Unavailable("restarting", "The server is restarting.")
    await asyncio.gather(*(connection.close(restarting) for connection in connections))


def _report(_: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
    error = context.get("exception")
    if isinstance(error, Exception) and not is_hang_up(error):
        faults.report(error, "serving")
