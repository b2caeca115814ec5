"""Accepting connections on Windows.

When a client resets its connection before it is accepted, asyncio's own server there closes the
listening socket for good (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from math import inf
from weakref import WeakSet

from tiletable.server import faults

# ERROR_UNEXP_NET_ERR and ERROR_NETNAME_DELETED.
_RESET_ON_WINDOWS = (59, 64)
_RETRY_SECONDS = 1
# Above 512 sockets, `select` on Windows ends the event loop. Some are the store's.
MAX_SELECTED_CLIENTS = 480
_logger = logging.getLogger(__name__)


def is_hang_up(error: BaseException) -> bool:
    """Whether the error says only that the other end has gone. Windows has more ways to say so."""
    return (
        isinstance(error, ConnectionError)
        or getattr(error, "errno", None) == errno.ENOTCONN
        or getattr(error, "winerror", None) in _RESET_ON_WINDOWS
    )


async def accept_forever(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], most: float = inf
) -> None:
    """Hangs up on clients beyond `most`. Closes the listener only when it is cancelled."""
    loop, has_warned = asyncio.get_running_loop(), False
    clients: WeakSet[socket.socket] = WeakSet()
    listener.setblocking(False)
    with listener:
        async with asyncio.TaskGroup() as connecting:
            while True:
                try:
                    client, _ = await loop.sock_accept(listener)
                except OSError as error:
                    if not is_hang_up(error):  # Out of sockets or memory, which takes time to pass.
                        faults.report(error, "accepting a connection")
                        await asyncio.sleep(_RETRY_SECONDS)
                    continue
                if _is_full(clients, most):
                    client.close()
                    if not has_warned:
                        _logger.warning("This server takes %d connections at most.", most)
                    has_warned = True
                else:
                    clients.add(client)
                    connecting.create_task(_connect(client, protocol))


def _is_full(clients: WeakSet[socket.socket], most: float) -> bool:
    """A closed socket stays in the set until it is freed."""
    return len(clients) >= most and sum(each.fileno() != -1 for each in clients) >= most


async def _connect(client: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, client)
    except Exception as error:
        client.close()
        if not is_hang_up(error):
            faults.report(error, "accepting a connection")
