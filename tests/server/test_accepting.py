"""No client, and no failure to accept one, keeps the next one out."""

import asyncio
import errno
import socket
import struct
import sys
from contextlib import suppress

import psutil
import pytest

from tiletable.server.accepting import accept_forever

NETNAME_DELETED = OSError(errno.EINVAL, "The specified network name is no longer available")
NETNAME_DELETED.winerror = 64


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


async def greeting(address):
    reader, writer = await asyncio.open_connection(*address)
    try:
        return await reader.read()
    except ConnectionError:
        return b""
    finally:
        writer.close()


@pytest.mark.parametrize("failing", ["sock_accept", "connect_accepted_socket"])
@pytest.mark.parametrize(
    ("error", "logged"),
    [
        (NETNAME_DELETED, 0),
        (ConnectionResetError(), 0),
        (OSError(errno.ENOTCONN, "Not connected"), 0),
        (OSError(errno.EMFILE, "Too many open files"), 1),
    ],
)
async def test_a_failure_costs_at_most_its_own_client(failing, error, logged, monkeypatch, caplog):
    async def fail_once(*_):
        monkeypatch.undo()
        raise error

    monkeypatch.setattr(asyncio.get_running_loop(), failing, fail_once)
    listener = socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    accepting = asyncio.create_task(accept_forever(listener, Greeter))
    async with asyncio.timeout(60):
        greetings = [await greeting(address), await greeting(address)]
    assert greetings == [b"hello" if failing == "sock_accept" else b"", b"hello"]
    assert len(caplog.records) == logged
    accepting.cancel()
    with suppress(asyncio.CancelledError):
        await accepting
    assert listener.fileno() == -1


async def test_clients_beyond_the_limit_are_turned_away_until_one_leaves(caplog):
    class Lingerer(asyncio.Protocol):
        def connection_made(self, transport):
            transports.append(transport)
            transport.write(b"hello")

    listener, transports = socket.create_server(("127.0.0.1", 0)), []
    address = listener.getsockname()
    clients = [await asyncio.open_connection(*address) for _ in range(4)]
    accepting = asyncio.create_task(accept_forever(listener, Lingerer, 2))
    async with asyncio.timeout(60):
        assert [await reader.read(5) for reader, _ in clients] == [b"hello", b"hello", b"", b""]
        transports[0].close()
        assert await clients[0][0].read() == b""
        clients.append(await asyncio.open_connection(*address))
        assert await clients[-1][0].read(5) == b"hello"
    assert caplog.messages == ["This server takes 2 connections at most."]
    for each in (*transports, *(writer for _, writer in clients)):
        each.close()
    accepting.cancel()
    await asyncio.wait([accepting])


def test_a_server_outlives_clients_that_reset_before_they_are_accepted(server):
    process = psutil.Process(server.process.pid)
    linger_for_no_time = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    process.suspend()
    try:
        for _ in range(5):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_for_no_time)
    finally:
        process.resume()
    assert server.create("shiho").view()["status"] == "lobby"
