"""The slow side of a table's options: parsing their long texts, and the game's `load`."""

import asyncio
from collections.abc import Hashable
from functools import partial

from msgspec import Struct

from tiletable.game import Json
from tiletable.server.limits import LARGE_REQUEST_BYTES
from tiletable.server.node import Node
from tiletable.table.options import blob_bytes, blob_texts
from tiletable.table.state import Table


async def parse_blobs(node: Node, caller: Hashable, options: type[Struct], changes: Json) -> Json:
    """A request's changes of options, with each long text as the blob that it stands for."""
    for name, (blob, text) in blob_texts(options, changes).items():
        kind = ("options", len(text) > LARGE_REQUEST_BYTES)
        changes = changes | {name: await node.workers.run(caller, kind, blob.parse, text)}
    return changes


class Resources:
    """What one table's game has loaded for its present options."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._task: asyncio.Task[object] | None = None
        self._loaded_for: tuple[str, object] | None = None

    def load(self, caller: Hashable, table: Table) -> asyncio.Task[object]:
        """Begins anew only if the options have changed or the last try failed."""
        task, wanted = self._task, (table.game.name, table.options)
        if task is None or wanted != self._loaded_for or (task.done() and task.exception()):
            if task is not None:
                task.cancel()  # Or the load that is needed would wait for those that are not.
            task = self._node.spawn(_load(self._node, caller, table))
        self._task, self._loaded_for = task, wanted
        return task


async def _load(node: Node, caller: Hashable, table: Table) -> object:
    """With a blob, loading is work for each table. Without, it is mostly a look in a cache."""
    assert table.game.load is not None
    load, size = partial(table.game.load, table.options), blob_bytes(table.options)
    if not size:
        return await node.on_thread(table.code, "resources", load, threads=32)
    kind = "large blobs" if size > LARGE_REQUEST_BYTES else "small blobs"
    return await node.on_thread(caller, kind, load, threads=1)
