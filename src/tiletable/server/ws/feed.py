"""What a table's sockets are still to be told, in order.

They are told in rounds. A round takes all the news so far and goes from socket to socket, and the
`Sender` lets other tables in between.
"""

import asyncio
from collections.abc import Container, Iterator

from tiletable.game import Broadcast, Event
from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.node import Node
from tiletable.server.ws import broadcast
from tiletable.server.ws.broadcast import Batch, Message, Step
from tiletable.server.ws.connection import Connection, encode
from tiletable.server.ws.messages import Ack, Signalled
from tiletable.server.ws.sender import Delivery, Sender
from tiletable.table.state import Table


class Feed:
    def __init__(self, node: Node, sender: Sender, table: Table) -> None:
        # Ordered sets.
        self.connections: dict[Connection, None] = {}
        self._spectators: dict[Connection, None] = {}
        self._node = node
        self._sender = sender
        self._table = table
        self._connected: Container[int] = ()
        # What the next round takes.
        self._news: list[Step | Batch] = []
        self._news_for_seats = False
        self._presence_changed = False
        self._newcomers: set[Connection] = set()
        self._answers: dict[Connection, list[bytes]] = {}
        self._told: dict[Connection, asyncio.Event] = {}

    def add(self, connection: Connection) -> None:
        """The socket gets a whole view, and then every change."""
        self.connections[connection] = None
        if connection.caller.viewing_seat is None:
            self._spectators[connection] = None
        connection.wait_until_told = self._wait_until_told
        self._newcomers.add(connection)
        self._send_to_all()

    def remove(self, connection: Connection) -> None:
        """The socket still gets the answers to what it has sent."""
        self.connections.pop(connection, None)
        self._spectators.pop(connection, None)

    def changed(self, versions: list[tuple[Table, list[Event]]]) -> None:
        for after, events in versions:
            if self.connections:
                self._news.append(Step(self._table, after, events))
            self._table = after
        self._send_to_all()

    def presence_changed(self, connected: Container[int]) -> None:
        self._connected = connected
        self._presence_changed = bool(self.connections)
        self._send_to_all()

    def signal(self, seat: int, signal: Broadcast) -> None:
        """Waits a moment for other signals, unless there is other news."""
        news, spectators_only = self._news, signal.spectators_only
        if not (self._spectators if spectators_only else self.connections):
            return
        encoded = encode(Signalled(self._table.version, seat, signal.content))
        if not news:
            self._sender.send_later(self)
        elif isinstance(news[-1], Batch) and news[-1].spectators_only == spectators_only:
            news[-1].signals.append(encoded)
            return
        news.append(Batch(spectators_only, [encoded]))
        self._news_for_seats |= not spectators_only

    def answer(self, connection: Connection, action_id: str | None, why: Refusal | None) -> None:
        self.reply(
            connection, connection.error(action_id, why) if why else encode(Ack(action_id or ""))
        )

    def reply(self, connection: Connection, message: bytes) -> None:
        """Follows all the news so far."""
        self._answers.setdefault(connection, []).append(message)
        self._sender.send_soon(self)

    def send_soon(self) -> None:
        """Ends the wait of signals."""
        self._sender.send_soon(self)

    def next_round(self) -> Iterator[Delivery]:
        if self._news_for_seats or self._answers or len(self._spectators) > 1:
            return self._run_round()
        # Most rounds are only a few drags for one TV.
        drags = self._news.pop() if self._news else None
        return iter(
            [(tv, drags.signals) for tv in self._spectators] if isinstance(drags, Batch) else ()
        )

    def _send_to_all(self) -> None:
        if self.connections:
            self._news_for_seats = True
            self._sender.send_soon(self)

    async def _wait_until_told(self, connection: Connection) -> None:
        self._answers.setdefault(connection, [])
        self._sender.send_soon(self)
        await self._told.setdefault(connection, asyncio.Event()).wait()

    def _run_round(self) -> Iterator[Delivery]:
        table, clock, connected = self._table, self._node.log.now(), self._connected
        news, presence_changed, newcomers = self._news, self._presence_changed, self._newcomers
        answers, told = self._answers, self._told
        audience = self.connections if self._news_for_seats else self._spectators if news else {}
        self._news, self._newcomers, self._answers, self._told = [], set(), {}, {}
        self._news_for_seats = self._presence_changed = False

        view = broadcast.view(table, clock, connected)
        messages: list[Message] | None = None
        fault = None
        listeners = {**audience}
        for connection in listeners | answers:
            encoded: list[bytes] = []
            try:
                if connection not in listeners:
                    pass  # It gets only its answers.
                elif connection in newcomers:
                    encoded += view(connection.caller)
                else:
                    if messages is None:
                        messages = broadcast.messages(news, len(listeners), view, clock)
                        if presence_changed:
                            messages.append(broadcast.presence(table, connected))
                    for message in messages:
                        encoded += message(connection.caller)
            except Exception as error:  # It has missed a version, and must start afresh.
                fault = fault or faults.report(error, "making a view", table)
                self.remove(connection)
                connection.close_soon(fault)
            yield connection, encoded + answers.get(connection, [])
            if connection in told:
                told[connection].set()
