"""From the bytes in the log back to a table."""

import operator
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from tiletable.game import Event
from tiletable.table.events import TABLE_EVENTS, Checkpoint, Games, apply, restore
from tiletable.table.state import Table

_split = msgspec.json.Decoder(list[msgspec.Raw]).decode


@cache
def decoder(kinds: tuple[type[Any], ...]) -> msgspec.json.Decoder[Any]:
    """Reads JSON as whichever of these tagged structs it names."""
    return msgspec.json.Decoder(reduce(operator.or_, kinds))


def replay(
    games: Games, code: str, table: Table | None, entries: Iterable[tuple[int, bytes]]
) -> Iterator[tuple[Table, list[Event]]]:
    """Each version after `table` with its events. Without a table, the first is a checkpoint."""
    for version, encoded in entries:
        if table is not None and version != table.version + 1:
            raise ValueError(f"version {table.version + 1} is missing")
        events = []
        for raw in _split(encoded):
            event = decoder(TABLE_EVENTS + (table.game.events if table else ())).decode(raw)
            events.append(event)
            if table is not None:
                table = apply(games, table, version, event)
            elif isinstance(event, Checkpoint):
                table = restore(games, code, version, event)
            else:
                break
        if table is None:
            raise ValueError(f"version {version} is not a checkpoint")
        if not events:  # An action that changed nothing still has a version.
            table = replace(table, version=version)
        yield table, events
