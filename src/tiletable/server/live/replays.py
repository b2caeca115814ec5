"""Reading a table from its log, a page and a slice at a time, so that no other table waits."""

from collections.abc import AsyncIterator

from msgspec import Struct

from tiletable.game import Event
from tiletable.refusal import NotFound, Unavailable
from tiletable.server import faults
from tiletable.server.node import Node
from tiletable.server.sharing import Pacer
from tiletable.store.log import LAST, PAGE, Summary
from tiletable.table.replay import replay
from tiletable.table.state import Table


def no_table() -> NotFound:
    return NotFound("no_table", "There is no table with that code.")


def damaged() -> Unavailable:
    return Unavailable("damaged_table", "This table's record is damaged. Open a new table.")


class LogIndex(Struct):
    """What must be known of a table's log, beside the table, to append to it."""

    summary: Summary = Summary(0, None, None, False)
    # In bytes.
    size: int = 0
    # Of the actions since the table was loaded, and of the blobs that need not be stored again.
    action_keys: set[bytes] = set()
    blob_keys: set[str] = set()
    # The keys of the actions before. They stay packed, or loading would cost more with each game.
    earlier_actions: bytes = b""
    # By seat: the version of the last action that was read.
    last_actions: dict[int | None, int] = {}

    def has_action(self, key: bytes) -> bool:
        return key in self.action_keys or key in self.earlier_actions

    def extend(self, later: "LogIndex") -> None:
        self.summary, self.size = later.summary, later.size or self.size
        self.action_keys |= later.action_keys
        self.blob_keys |= later.blob_keys
        self.earlier_actions += later.earlier_actions
        self.last_actions |= later.last_actions


class Replay:
    """Yields each version with its events. `index` covers those that were read."""

    def __init__(
        self,
        node: Node,
        code: str,
        since: Table | int | None = None,
        until: int = LAST,
        pacer: Pacer | None = None,
    ) -> None:
        """`since` is a table to go on from, a checkpoint's version, or None for the last one."""
        self.index = LogIndex()
        self._node, self._code, self._until = node, code, until
        self._pacer = pacer or node.replay_pacer
        self._table = since if isinstance(since, Table) else None
        self._after = since.version if isinstance(since, Table) else since and since - 1

    async def __aiter__(self) -> AsyncIterator[tuple[Table, list[Event]]]:
        node, more = self._node, True
        while more:
            page = await node.log.read(self._code, self._after, self._until, PAGE)
            if page is None:
                raise no_table()
            keys = (page.action_keys(), {*page.blobs}, page.earlier_actions)
            self.index.extend(LogIndex(page.summary, page.size, *keys))
            self.index.last_actions |= {entry.seat: entry.version for entry in page.entries}
            entries = [(entry.version, entry.events) for entry in page.entries]
            try:
                if not entries and (page.more or self._table is None):
                    raise ValueError("entries are missing")
                versions = replay(node.env.games, self._code, self._table, entries, page.blobs)
                async for version in self._pacer.paced(versions):
                    self._table, self._after = version[0], version[0].version
                    yield version
            except Exception as error:
                faults.report(error, f"reading table {self._code}", self._table)
                raise damaged() from None
            more = page.more

    async def last(self) -> Table:
        async for _ in self:
            pass
        assert self._table is not None
        return self._table
