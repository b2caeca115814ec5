"""Tables of Challenge for tests."""

import json

import msgspec

from tests.games import tile
from tests.tabletop import Tabletop

# Two small triangles that make a square. It has a second solution, along the other diagonal.
HALVES = [tile(6, 4 + 1 / 3, 4 + 1 / 3), tile(7, 4 + 2 / 3, 4 + 2 / 3) | {"turn": 180}]
OTHER_HALVES = [
    tile(6, 4 + 2 / 3, 4 + 1 / 3) | {"turn": 90},
    tile(7, 4 + 1 / 3, 4 + 2 / 3) | {"turn": 270},
]
SQUARE = {"name": "Two halves", "tiles": HALVES, "only": True}


def lesson(*outlines):
    return json.dumps({"title": "Monday", "outlines": outlines})


class Classroom(Tabletop):
    """A game that has begun. A `teacher` has seat 0 and does not play."""

    def __init__(self, players=3, *, teacher=False, audience=0, **options):
        super().__init__("challenge", **options)
        if teacher:
            self.join("Teacher", "presenter")
        self.players = [self.join(f"Player {number}") for number in range(players)]
        self.audience = [self.join(f"Guest {number}", "audience") for number in range(audience)]
        self.act(0, "start")

    @property
    def step(self):
        return self.table.state.step

    @property
    def solution(self):
        return msgspec.to_builtins(list(self.table.state.round.puzzle.solution))

    def solve(self, seat, tiles=None):
        return self.act(seat, "arrange", tiles=tiles or self.solution)["state"]

    def build(self, *seats):
        """Each lays one tile where `artist_of` can tell whose it is."""
        for seat in seats:
            self.act(seat, "place", **tile(0, 1 + seat / 8))

    def vote(self, seat, prefer=min):
        """On all of the seat's pairs, for the artist that `prefer` picks."""
        for ballot in self.state(seat)["pairs"]:
            artists = [artist_of(picture) for picture in ballot["pictures"]]
            self.act(seat, "vote", pair=ballot["pair"], choice=artists.index(prefer(artists)))


def artist_of(artwork):
    return round((artwork["tiles"][0]["x"] - 1) * 8)


def squares(players=3, **options):
    return Classroom(players, lesson=lesson(SQUARE, SQUARE), **options)


def voting(players=4, **options):
    room = Classroom(players, task="words", **options)
    room.build(*room.players)
    room.act(0, "skip")
    return room
