"""One game of Show & Tile with no table around it: a test sets the party and the clock."""

from random import Random

import msgspec
from msgspec.structs import replace

from tiletable.game import Context, Observation, Party, Seat, Signal
from tiletable.refusal import Refusal
from tiletable.show_and_tile.play import GAME
from tiletable.table.options import merged
from tiletable.table.replay import decoder
from tiletable.tangram.guessing import Guesser

LIGHT_GUESSER = Guesser()
TILE = {"tile": 0, "x": 5, "y": 5, "turn": 0, "flipped": False}


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class GameDriver:
    """`seats` has a letter a seat: Player, Audience, Teacher (a presenter), or a bot's level.

    A digit is a player on the shared device of that number.
    """

    def __init__(self, seats="PPP", *, seed=1, carry_over=None, **options):
        self.options = merged(GAME.options(), options, "options")
        self.resources = GAME.load(self.options)
        self.party = Party(tuple(map(self._seat, seats)), host=0)
        self.rng, self.now, self.absent = Random(seed), 0.0, frozenset()
        self.first = self.state = GAME.initial_state(self.options, self.party, carry_over or {})
        self.log = []
        self.on_event = lambda before, event: None
        self.settle()

    @staticmethod
    def _seat(letter):
        role = {"A": "audience", "T": "presenter"}.get(letter, "player")
        level = {"e": "easy", "m": "medium", "h": "hard"}.get(letter)
        return Seat(letter, role, level, device=int(letter) if letter.isdigit() else None)

    @property
    def context(self):
        pupil_stands_in = self.party.host != 0 and self.party.seats[0].role == "presenter"
        return Context(
            self.party,
            self.now,
            self.rng,
            self.absent,
            lambda text: "poop" in text,
            pupil_stands_in,
            resources=self.resources,
        )

    @property
    def step(self):
        return self.view()["step"]

    def view(self, seat=None):
        return as_json(GAME.view(self.state, self.party, seat, self.now))

    def record(self):
        return as_json(GAME.record(self.state, self.party))

    def word(self, seat):
        return self.view(seat)["word"]

    def hand(self, seat):
        return [word["word"] for card in self.view(seat)["cards"] for word in card]

    def act(self, seat, type, **fields):
        encoded = msgspec.json.encode({"id": "1", "type": type, **fields})
        action = decoder(GAME.actions).decode(encoded)
        if isinstance(action, Signal):
            return GAME.on_signal(self.state, self.party, seat, action)
        self._happen(GAME.decide(self.state, self.context, seat, action))
        self.settle()
        return self.view(seat)

    def refusal(self, seat, type, **fields):
        try:
            self.act(seat, type, **fields)
        except Refusal as refusal:
            return refusal.status, refusal.code
        return None

    def settle(self):
        while events := GAME.settle(self.state, self.context):
            self._happen(events)

    def _happen(self, events):
        for event in events:
            before, self.state = self.state, GAME.apply(self.state, event)
            self.log.append(msgspec.json.encode(event))
            self.on_event(before, event)

    def wait(self, seconds):
        self.now += seconds
        self.settle()

    def away(self, *seats):
        self.absent = frozenset(seats)
        self.settle()

    def join(self, letter="P"):
        self.party = replace(self.party, seats=(*self.party.seats, self._seat(letter)))
        self.settle()
        return len(self.party.seats) - 1

    def leave(self, number, left=True):
        self.change_seat(number, left=left)

    def change_seat(self, number, **fields):
        seats = list(self.party.seats)
        seats[number] = replace(seats[number], **fields)
        self.party = replace(self.party, seats=tuple(seats))
        self.settle()

    def in_turn(self):
        return [seat for seat in self.state.builders if not self.state.sits_out(seat)]

    def choose_all(self, star=False):
        for seat in self.in_turn():
            words = [word for card in self.view(seat)["cards"] for word in card]
            word = next((word for word in words if word["star"] == star), words[0])
            self.act(seat, "choose", word=word["word"])

    def go_to(self, step):
        """Play on, with a tile on each mat and no guesses."""
        while self.step != step:
            if self.step == "choose":
                self.choose_all()
                continue
            view = self.view()
            if self.step == "build":
                for seat in set(self.in_turn()) - set(view["cardboard"]):
                    self.act(seat, "place", **TILE)
            self.act(self.party.host, "skip")
        return self

    def plan(self, seat, seed=1, guesser=LIGHT_GUESSER):
        level = self.party.seats[seat].bot
        view = GAME.view(self.state, self.party, seat, self.now)
        return list(
            GAME.bots.plan(
                Observation(seat, level, view, None, self.options, Random(seed), guesser)
            )
        )

    def run_bots(self):
        """Carry out one plan of each bot that has a task."""
        for seat in GAME.bots.pending(self.state, self.party):
            for step in self.plan(seat):
                self.act(seat, **step.action)
