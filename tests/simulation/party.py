"""One table's evening, from a seed: guests do anything, and anything goes wrong."""

import asyncio
import logging
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.simulation.auditor import Auditor
from tests.simulation.cluster import Cluster
from tests.simulation.fuzzing import any_action
from tests.simulation.guest import Guest
from tests.simulation.scripts import SCRIPTS
from tests.simulation.virtual_time import run_virtually
from tests.simulation.wires import Request
from tiletable.catalog import GAMES
from tiletable.server.tokens import hashed
from tiletable.table.actions import TABLE_ACTIONS

ABSENT_SECONDS = 9
_MAX_GUESTS = 7
_SETTINGS = ("locked", "hide_code", "spectators", "family_filter")
# These undo much play, so they are mostly drawn again.
_DRASTIC = {"lobby", "end", "leave", "kick", "resign", "pause"}


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(AssertionError(f"the server logged: {self.format(record)}"))


def simulate(seed, steps):
    """Raises an AssertionError at the first broken invariant. Returns the party."""
    rng, errors = Random(seed), _Errors()

    async def main():
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: errors.found.append(_error_in(context)))
        async with Cluster(rng, path, rng.choice([1, 2]), ABSENT_SECONDS) as cluster:
            party = Party(cluster, rng, errors.found)
            try:
                await party.run(steps)
            except Exception as error:
                error.add_note(f"seed {seed}, step {party.steps}")
                raise
            return party

    logging.getLogger("tiletable").addHandler(errors)
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "tiletable.sqlite"
            return run_virtually(rng, main)
    finally:
        logging.getLogger("tiletable").removeHandler(errors)


def _error_in(context):
    return context.get("exception") or AssertionError(context["message"])


class Party:
    def __init__(self, cluster, rng, errors):
        self.cluster, self.rng = cluster, rng
        self.code = self.auditor = None
        self.guests = []
        self.signals = Counter()
        self.steps = 0
        self._errors = errors

    async def run(self, steps):
        rng, cluster = self.rng, self.cluster
        await self._open()
        cluster.failure_rate, cluster.loss = rng.choice([0, 0.02, 0.1]), rng.choice([0, 0.3])
        weights = {
            self._play: 30,
            self._play_along: 25,
            self._do_anything: 25,
            self._resend: 8,
            self._join: 2,
            self._claim: 1,
            self._sleep_or_wake: 3,
            self._reconnect: 4,
            self._read: 2,
            self._moderate: 1,
            self._desert: 0.3,
            self._break_something: 2,
        }
        for self.steps in range(1, steps + 1):
            (step,) = rng.choices([*weights], [*weights.values()])
            if waiting := step():
                await waiting
            # Mostly the next step overlaps this one.
            await self._wait(rng.choices([0.001, 0.03, 0.5, ABSENT_SECONDS + 1], [40, 50, 9, 1])[0])
        await self._heal()

    def any_process(self):
        return self.rng.choice([*filter(None, self.cluster.processes)])

    async def _wait(self, seconds):
        await asyncio.sleep(seconds)
        if self._errors:
            raise self._errors[0]
        self.auditor.read_on()
        self.auditor.check_live()

    async def _open(self):
        game, made = self.rng.choice([*GAMES]), asyncio.get_running_loop().create_future()
        body = {"game": game, "name": "Host", "options": SCRIPTS[game].options(self.rng)}
        body["role"] = self.rng.choice(["player", "player", "presenter"])
        Request(
            self.any_process(), "POST", "/api/tables", body, None, lambda _, b: made.set_result(b)
        )
        self.code, token = (await made)["code"], made.result()["token"]
        self.auditor = Auditor(self.cluster, self.code, Random(self.rng.random()))
        self.guests = [Guest(self, token), Guest(self, token, screen=True), Guest(self, None)]
        await self._wait(0.01)
        for _ in range(self.rng.randrange(1, 4)):
            self._join()
        await self._wait(0.5)
        for guest in self.guests:
            guest.connect()

    async def _heal(self):
        """Once nothing goes wrong any more, every screen comes to the table's last version."""
        self.cluster.failure_rate = 0
        await self._wait(5)
        for _ in range(200):
            sockets = [guest.socket for guest in self.guests if guest.connected]
            if all(s.view and s.view["version"] == self.auditor.table.version for s in sockets):
                return
            await self._wait(0.1)
        raise AssertionError("a screen stays behind")

    def _awake(self):
        return [guest for guest in self.guests if not guest.asleep and guest.token]

    def _guest_in(self, seat):
        hashes = self.auditor.table.meta.token_hashes
        holders = (g for g in self._awake() if seat is not None and hashes[seat] == hashed(g.token))
        return next(holders, None)

    def _anyone(self):
        """The host more often than the others, having more to do."""
        host = self._guest_in(self.auditor.table.meta.party.host)
        return (
            host if host and self.rng.random() < 0.4 else self.rng.choice(self._awake() or [None])
        )

    def _send(self, guest, fields, **where):
        if guest is None or fields is None:
            return
        action = fields | {"id": f"{self.rng.getrandbits(48):x}"}
        if guest.connected and guest.socket.view and self.rng.random() < 0.5 and not where:
            action["at"] = guest.socket.view["at"]
        guest.send(action, **where)

    def _play(self):
        table, rng = self.auditor.table, self.rng
        host = self._guest_in(table.meta.party.host)
        if table.paused_at is not None and rng.random() < 0.3:
            self._send(host, {"type": "resume"})
        elif table.status == "playing":
            seat, fields = SCRIPTS[table.game.name].needed(table, rng)
            self._send(self._guest_in(seat), fields)
        elif rng.random() < 0.3:
            options = {"type": "options", "options": SCRIPTS[table.game.name].options(rng)}
            onward = {
                "lobby": [{"type": "start"}, {"type": "start"}, options],
                "over": [{"type": "rematch"}, {"type": "lobby", "game": rng.choice([*GAMES])}],
            }
            self._send(host, rng.choice(onward[table.status]))

    def _play_along(self):
        table = self.auditor.table
        if table.status == "playing":
            self._send(self._anyone(), SCRIPTS[table.game.name].likely(table, self.rng))

    def _any_action(self, kind):
        table, rng = self.auditor.table, self.rng
        seats = range(len(table.meta.party.seats) + 1)
        known = {
            **dict.fromkeys(("seat", "artist", "guesser"), seats),
            "round": [1, 1, 2],
            "claim": [0, *(claim.claim for claim in table.meta.claims)],
            "game": [*GAMES, "chess"],
            "options": [{}, {"size": 0}, SCRIPTS[table.game.name].options(rng)],
            "settings": [{name: name != "locked"} for name in _SETTINGS] + [{"spectators": False}],
        }
        return any_action(kind, rng, known)

    def _do_anything(self):
        rng = self.rng
        game = self.auditor.table.game if rng.random() < 0.95 else rng.choice([*GAMES.values()])
        fields = self._any_action(rng.choice(TABLE_ACTIONS + game.actions))
        if fields["type"] not in _DRASTIC or rng.random() < 0.2:
            self._send(self._anyone(), fields)

    def _resend(self):
        guest = self._anyone()
        if guest and guest.sent:
            action = self.rng.choice(guest.sent)
            if self.rng.random() < 0.5:
                guest.send(action)
            else:
                self._send(guest, action)

    def _moderate(self):
        table = self.auditor.table
        if table.finished:
            finished = self.rng.choice(table.finished)
            kinds = GAMES[finished.game].moderation or TABLE_ACTIONS
            self._send(
                self._anyone(), self._any_action(self.rng.choice(kinds)), to_game=finished.number
            )

    def _new_guest(self):
        meta = self.auditor.table.meta
        waiting = {claim.token_hash for claim in meta.claims}
        seated = {
            h for h, seat in zip(meta.token_hashes, meta.party.seats, strict=True) if not seat.left
        }
        for guest in self.guests[:]:
            if guest.token and self.steps and hashed(guest.token) not in seated | waiting:
                guest.disconnect()
                self.guests.remove(guest)
        if sum(guest.token is not None for guest in self.guests) >= _MAX_GUESTS:
            return None
        self.guests.append(Guest(self, self.rng.randbytes(12).hex()))
        return self.guests[-1]

    def _join(self):
        if guest := self._new_guest():
            role = self.rng.choice(["player", "player", "audience"])
            body = {"name": f"Guest {self.rng.randrange(99)}", "role": role, "token": guest.token}
            for _ in range(self.rng.choice([1, 2])):
                guest.call("POST", "/seats", body, lambda _: guest.connect())

    async def _desert(self):
        """Everybody goes home, and somebody new finds the table."""
        for guest in self.guests:
            guest.disconnect()
        await self._wait(3 * ABSENT_SECONDS)  # A last poll counts as connected for a while.
        meta, guests = self.auditor.table.meta, self.guests[:]
        self._join()
        if meta.owner is not None:
            self.auditor.strangers = {hashed(g.token) for g in self.guests if g not in guests}
        await self._wait(2 * ABSENT_SECONDS)
        self.auditor.strangers = set()
        self._reconnect()

    def _claim(self):
        def claimed(answer):
            if withdraws:
                guest.call("DELETE", f"/claims/{answer['claim']}")

        withdraws = self.rng.random() < 0.3
        if guest := self._new_guest():
            seat = self.rng.randrange(len(self.auditor.table.meta.party.seats))
            guest.call("POST", "/claims", {"seat": seat, "token": guest.token}, claimed)

    def _sleep_or_wake(self):
        guest = self.rng.choice(self.guests)
        guest.asleep = not guest.asleep and self.rng.random() < 0.5
        guest.disconnect() if guest.asleep else guest.connect()

    def _reconnect(self):
        for guest in self.guests:
            if not guest.asleep and not guest.connected:
                guest.connect()

    def _read(self):
        guest, table = self.rng.choice(self.guests), self.auditor.table
        guest.call("GET", "?poll=1", then=guest.check_view)
        if table.finished and table.meta.gallery:
            path = f"/api/galleries/{table.meta.gallery}/{self.rng.choice(table.finished).number}"
            guest.call("GET", path, then=self.auditor.check_record)

    async def _break_something(self):
        cluster, rng = self.cluster, self.rng
        fault = rng.choice(["eviction", "eviction", "restart", "outage", "freeze", "cut"])
        cluster.faults[fault] += 1
        began = max(process.node.log.now() for process in cluster.processes)
        if fault == "eviction":
            self.any_process().evict()
        elif fault == "restart":
            await cluster.restart(rng.randrange(len(cluster.processes)))
        elif fault == "outage":
            cluster.is_down = True
            self._play()
            await asyncio.sleep(rng.choice([0.1, 2 * ABSENT_SECONDS]))
            cluster.is_down = False
        elif fault == "freeze":
            asyncio.get_running_loop().freeze(10 * ABSENT_SECONDS)
        else:
            for wire in list(self.any_process().wires):
                wire.abort()
        passed = max(process.node.log.now() for process in cluster.processes) - began
        assert passed < 3, "an outage ran the timers"
        self._reconnect()
