"""A Telephone table with no server, at which each link says who made it in which turn."""

from tests.games import tile
from tests.tabletop import Tabletop

UNTIMED = {"build_seconds": None, "write_seconds": None}


class Telephone(Tabletop):
    def __init__(self, players=3, *, teacher=False, start=True, **options):
        super().__init__("telephone", **options)
        if teacher:
            self.join("Teacher", "presenter")
        for number in range(players):
            self.join(f"Player {number}")
        if start:
            self.act(0, "start")

    @property
    def step(self):
        return self.table.state.step

    def draft(self, seat):
        turn = self.table.state.turn
        if self.step == "write":
            self.act(seat, "write", text=f"text {seat} {turn}")
        else:
            self.act(seat, "place", **tile(0, seat / 10, turn / 10))

    def play_step(self, *, silent=()):
        """Everybody finishes, the silent with nothing."""
        for seat in self.table.state.builders:
            if seat not in silent:
                self.draft(seat)
            self.act(seat, "done")

    def play_until(self, step):
        while self.step != step:
            if self.step in ("write", "build"):
                self.play_step()
            else:
                self.act(self.table.meta.party.host, "skip")
        return self

    def chains(self):
        """Ends the game, and gives the record's chains."""
        if self.step != "over":
            self.act(self.table.meta.party.host, "end")
        return self.record()["chains"]

    def holder(self, chain):
        return next(seat for seat, held in self.table.state.tasks.items() if held == chain)


def content(link):
    return {key: value for key, value in link.items() if key != "seat"}
