"""Reads a table back from the disk, and holds nodes and clients to what it finds there."""

import json
from collections import Counter

import msgspec
from msgspec.structs import replace

from tests.simulation.scripts import SCRIPTS
from tiletable.catalog import GAMES
from tiletable.server.live.drafts import summarise
from tiletable.store.log import LAST
from tiletable.table import records, rules, views
from tiletable.table.events import Resumed
from tiletable.table.profanity import ProfanityFilter
from tiletable.table.replay import decoder, replay

_MODERATION = {"hide", "kick", "rename"}
_STEPS_TO_THE_END = 2000


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _timeless(view):
    """Without what changes between versions: presence, and how far a countdown has got."""
    state = view["state"]
    counting = {
        key: state[key] is None for key in ("seconds_left", "awaited_seconds") if key in state
    }
    seats = [seat | {"connected": None} for seat in view["seats"]]
    return view | {"state": state | counting, "seats": seats}


class Auditor:
    def __init__(self, cluster, code, rng):
        self.table = None
        # The type of each action that was sent, by its id.
        self.sent = {}
        # The seat of each token hash that ever held one.
        self.seats = {}
        self.stored = Counter()
        self.games_finished = Counter()
        # The token hashes of those who came after the owner had gone, while the owner stays away.
        self.strangers = set()
        self._cluster, self._code, self._rng = cluster, code, rng
        self._env = rules.Environment(GAMES, rng, ProfanityFilter(), cluster.config.absent_seconds)
        self._versions = {}
        self._logged = set()
        # By a game's number: the table at its end, and each state of its record.
        self._ended = {}
        self._records = {}

    def read_on(self):
        before = self.table
        disk, after = self._cluster.disk, before.version if before else 0
        stored = disk.reader.read(self._code, disk.locate(self._code), after, LAST, LAST)
        for entry in stored.entries:
            encoded = [(entry.version, entry.events)]
            ((table, _),) = replay(GAMES, self._code, self.table, encoded, stored.blobs)
            assert table.version == entry.version, "the reloaded table has another version"
            self._check_entry(entry, table)
            self.table = self._versions[entry.version] = table
            self.seats |= {hash: seat for seat, hash in enumerate(table.meta.token_hashes)}
        if self.table is not before:
            assert stored.summary == summarise(self.table), "the summary is not the log's"
            self._check_can_end(self.table)

    def check_live(self):
        for process in filter(None, self._cluster.processes):
            if live := process.tables.loaded.get(self._code):
                live = live.room.table
                assert live == self._versions.get(live.version), "the reloaded table differs"

    def check_acknowledged(self, seat, action_id):
        assert (seat, action_id) in self._logged, "an acknowledged action is not stored"

    def check_view(self, view, seat, *, invited):
        if view["version"] not in self._versions:
            self.read_on()
        table = self._versions[view["version"]]
        whole = views.view_builder(table, 0, ())(seat, invited)
        assert _timeless(view) == _timeless(as_json(whole)), "a client's view is not the whole view"
        text, meta = json.dumps(view), table.meta
        hashes = (*meta.token_hashes, *(claim.token_hash for claim in meta.claims))
        assert not any(hash in text for hash in hashes if hash), "a secret shows"
        assert invited or view["gallery"] is None, "a secret shows"
        assert not view["claims"] or seat == meta.party.host, "a secret shows"
        if table.state is not None:
            state = table.game.view(table.state, meta.party, seat, 0)
            SCRIPTS[table.game.name].check_secrets(table, seat, state)

    def check_record(self, record):
        self.read_on()
        assert record in self._records[record["number"]], "a served record is not the game's"

    def _check_entry(self, entry, table):
        key, before = (entry.seat, entry.action_id), self.table
        kind = self.sent[entry.action_id] if entry.action_id else None
        if kind:
            assert key not in self._logged, "an action counts twice"
            self._logged.add(key)
            self.stored[kind] += 1
        if before is not None:
            self._check_owner(before.meta, table.meta, entry)
        if table.status == "over":
            number = table.meta.games_begun
            self.games_finished[table.game.name] += number not in self._ended
            self._ended[number] = table
        for number, ended in self._ended.items():
            if ended is table or table.meta is not before.meta:
                self._check_unchanged(number, as_json(records.record(ended, table.meta)), kind)

    def _check_owner(self, before, after, entry):
        owner = before.owner
        if after.party.host is not None:
            host = after.token_hashes[after.party.host]
            assert host not in self.strangers, "a newcomer stands in"
        if owner is None:
            assert after.owner is None or not self._ended, "somebody took the table"
        if owner is None or entry.seat == owner:
            return
        assert after.owner == owner, "somebody took the table"
        assert after.token_hashes[owner] == before.token_hashes[owner], "somebody took the table"
        assert after.gallery == before.gallery, "somebody took the table"

    def _check_unchanged(self, number, record, kind):
        states = self._records.setdefault(number, [record])
        if record == states[-1]:
            return
        assert kind in _MODERATION, "a finished record changed"
        first, last = (
            SCRIPTS[one["game"]].unmoderated(one)
            | {"seats": [seat | {"name": None, "removed": None} for seat in one["seats"]]}
            for one in (states[0], record)
        )
        assert first == last, "a finished record changed"
        states.append(record)

    def _check_can_end(self, table):
        """With everyone back, and each doing what the game waits for."""
        if table.status != "playing" or table.meta.party.host is None:
            return
        load, clock, nobody = table.game.load, table.paused_at or 0, rules.Absence()
        env = replace(self._env, resources=load and load(table.options))
        resumed = [Resumed(table.paused_for)] if table.paused_at is not None else []
        table, _ = rules.apply_and_settle(env, table, clock, nobody, resumed)
        for _ in range(_STEPS_TO_THE_END):
            if table.status == "over":
                return
            seat, fields = SCRIPTS[table.game.name].needed(table, self._rng)
            events = []
            if seat is None:
                assert table.wake_at is not None, "the game cannot reach its end"
                clock = table.wake_at + 0.001
            else:
                action = decoder(table.game.actions).decode(json.dumps(fields | {"id": "end"}))
                context = replace(rules.context_at(env, table, clock, nobody), by_bot=True)
                events = rules.decide(env, table, context, seat, action, clock)
            table, _ = rules.apply_and_settle(env, table, clock, nobody, events)
        raise AssertionError("the game cannot reach its end")
