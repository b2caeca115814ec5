"""Playing the seats of bots. A bot gets its seat's views and sends its seat's actions."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from tiletable.game import Context, Event, Json, Level, Observation, PlannedAction
from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.live.room import Room, no_table
from tiletable.table import rules
from tiletable.table.replay import decoder, replay
from tiletable.table.state import Table

# The game's checkpoint, the level, and the game's own name for what there is to do.
_Chore = tuple[int, Level, str]
_LONGEST_RETRY_SECONDS = 10


def _chores(table: Table) -> dict[int, _Chore]:
    if table.game.bots is None or table.state is None or table.paused_at is not None:
        return {}
    pending = table.game.bots.pending(table.state, table.meta.party)
    return {seat: (table.start, *duty) for seat, duty in pending.items()} if pending else {}


class BotSeats:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._working: dict[int, tuple[_Chore, asyncio.Task[None]]] = {}
        # By seat: the last version that the bot has seen, and what it remembers by then.
        self._memories: dict[int, tuple[Table, Any]] = {}

    def update(self, *, in_charge: bool) -> None:
        chores = _chores(self._room.table) if in_charge else {}
        if not chores and not self._working:
            return
        for seat, (chore, task) in list(self._working.items()):
            if chores.get(seat) != chore:
                task.cancel()
                del self._working[seat]
        for seat, chore in chores.items():
            if seat not in self._working:
                self._working[seat] = (chore, self._room.node.spawn(self._work(seat, chore)))

    async def _work(self, seat: int, chore: _Chore) -> None:
        """Goes on until the chore is gone, which cancels it."""
        pause = 0.2
        while True:
            try:
                await self._follow_a_plan(seat, chore)
            except Refusal:
                pass  # The table moved on, or the store is down.
            except Exception as error:
                faults.report(error, "playing for a bot")
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _follow_a_plan(self, seat: int, chore: _Chore) -> None:
        room, began = self._room, time.monotonic()
        table, node = room.table, room.node
        memory = await self._remember(seat, table)
        view = _view(table, seat, node.log.now())
        rng = Random(node.env.rng.getrandbits(128))
        observation = Observation(seat, chore[1], view, memory, table.options, rng)
        steps = await node.off_loop(f"{table.game.name} bots", _plan, table, observation)
        for step in steps:
            await asyncio.sleep(step.wait - (time.monotonic() - began))
            decide = partial(self._decide, seat, chore, step.action | {"id": "bot", "at": table.at})
            await room.run(decide, seat)
            began = time.monotonic()

    def _decide(
        self, seat: int, chore: _Chore, fields: Json, table: Table, context: Context
    ) -> Sequence[Event]:
        # Checked against the very version that is appended to, so two nodes cannot both act.
        if _chores(table).get(seat) != chore:
            raise Refusal("stale", "The bot has nothing to do any more.")
        action = decoder(table.game.actions).decode(msgspec.json.encode(fields))
        node, context = self._room.node, msgspec.structs.replace(context, by_bot=True)
        return rules.decide(node.env, table, context, seat, action, node.log.now())

    async def _remember(self, seat: int, table: Table) -> Any:
        """Shows the bot each view that its seat has had since it last looked."""
        assert table.game.bots
        remember, node = table.game.bots.remember, self._room.node
        if remember is None:
            return None
        seen, memory = self._memories.get(seat, (None, None))
        if seen is None or seen.start != table.start:
            seen, memory = None, None
        stored = await node.log.read(table.code, seen.version if seen else table.start - 1)
        if stored is None:
            raise no_table()
        entries = [(e.version, e.events) for e in stored.entries if e.version <= table.version]
        for then, _ in replay(node.env.games, table.code, seen, entries):
            memory = remember(memory, _view(then, seat, node.log.now()))
        self._memories[seat] = (table, memory)
        return memory


def _view(table: Table, seat: int, clock: float) -> msgspec.Struct:
    return table.game.view(table.state, table.meta.party, seat, table.time(clock))


def _plan(table: Table, observation: Observation) -> list[PlannedAction]:
    assert table.game.bots
    return list(table.game.bots.plan(observation))
