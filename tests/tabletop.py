"""A table with no server: the clock, the absences and the random source are the test's."""

import json
from random import Random

import msgspec
import pytest

from tiletable.catalog import GAMES
from tiletable.refusal import Refusal
from tiletable.table import lobby, records, rules, seating, views
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.events import restore
from tiletable.table.options import merged
from tiletable.table.profanity import ProfanityFilter
from tiletable.table.replay import decoder, encode, replay
from tiletable.table.state import Settings


def code_of(action, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **fields)
    return caught.value.code


class Tabletop:
    def __init__(self, game, players=0, *, seed=1, blocked=(), grace=0, **options):
        self.env = rules.Environment(GAMES, Random(seed), ProfanityFilter(blocked), grace)
        self._loaded_for = None
        self.clock = 1000.0
        self.absent = frozenset()
        self.log, self.blobs = [], {}
        checked = merged(GAMES[game].options(), options, "options")
        opening = lobby.opening(GAMES[game], checked, Settings(), self.env.rng)
        self.table = restore(GAMES, "BCDFGH", 0, opening)
        self.run(lambda *_: [opening])
        for number in range(players):
            self.join(f"Player {number}")

    def load(self):
        """Hands in the game's resources, as a server does whenever the options have changed."""
        game, options = self.table.game, self.table.options
        if game.load and options is not self._loaded_for:
            self.env = msgspec.structs.replace(self.env, resources=game.load(options))
            self._loaded_for = options

    def run(self, decide):
        self.load()
        absence = rules.Absence(self.absent)
        context = rules.context_at(self.env, self.table, self.clock, absence)
        events = decide(self.table, context)
        self.table, events = rules.apply_and_settle(
            self.env, self.table, self.clock, absence, events
        )
        self.events = events
        if events:
            self.log.append((self.table.version, encode(events, self.blobs)))
        return events

    def join(self, name, role="player", **how):
        number = len(self.table.meta.party.seats)
        self.run(
            lambda table, context: seating.join(table, context, name, role, f"hash {number}", **how)
        )
        return number

    def act(self, by, type, *, by_bot=False, **fields):
        encoded = json.dumps({"id": "id", "type": type} | fields)
        action = decoder(TABLE_ACTIONS + self.table.game.actions).decode(encoded)

        def decide(table, context):
            context = msgspec.structs.replace(context, by_bot=by_bot)
            return rules.decide(self.env, table, context, by, action, self.clock)

        self.run(decide)
        return self.view(by)

    def wait(self, seconds=0, *, absent=None):
        self.clock += seconds
        self.absent = self.absent if absent is None else frozenset(absent)
        self.run(lambda *_: [])

    def view(self, seat=None):
        view_of = views.view_builder(self.table, self.clock, ())
        return json.loads(msgspec.json.encode(view_of(seat, False)))

    def state(self, seat=None):
        return self.view(seat)["state"]

    def record(self):
        return json.loads(msgspec.json.encode(records.record(self.table, self.table.meta)))

    def replayed(self, start=1):
        entries = [entry for entry in self.log if entry[0] >= start]
        return list(replay(GAMES, self.table.code, None, entries, self.blobs))[-1][0]
