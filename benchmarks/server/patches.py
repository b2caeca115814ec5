"""What telling a table of one frequent action costs: a game's own patch, a diff, or whole views."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import msgspec

from tests.challenge.play.driver import Classroom
from tests.tabletop import Tabletop
from tiletable.server.tokens import Caller
from tiletable.server.ws import broadcast
from tiletable.table.state import Table

# Each case is yielded with its action still to be made.
Case = tuple[str, Tabletop, Callable[[], object]]


def shiho() -> Iterator[Case]:
    table = Tabletop("shiho", 4)
    table.act(0, "start")

    def move() -> None:
        turn = table.state()["turn"]
        table.act(turn, "move", move=table.env.rng.choice(table.state(turn)["legal"]))

    for _ in range(10):
        move()
    yield "Shiho, 4: move", table, move


def show_and_tile(players: int, audience: int) -> Iterator[Case]:
    table, name = Tabletop("show-and-tile", players), f"Show & Tile, {players} + {audience}"
    for number in range(audience):
        table.join(f"Guest {number}", "audience")
    table.act(0, "start")
    for seat in range(players):
        table.act(seat, "choose", word=table.state(seat)["cards"][0][0]["word"])
    for seat in range(players):
        for tile in range(7):
            table.act(seat, "place", tile=tile, x=2 + tile, y=5)
    yield f"{name}: place", table, partial(table.act, 0, "place", tile=7, x=5, y=2)
    yield f"{name}: done", table, partial(table.act, 0, "done")
    table.act(0, "skip")
    yield f"{name}: guess", table, partial(table.act, 0, "guess", artist=1, text="boat")


def challenge(players: int, audience: int) -> Iterator[Case]:
    table = Classroom(players, teacher=True, audience=audience, task="mixed", grade="hard")
    name, (*first, last) = f"Challenge, {players} + {audience}", table.solution
    for seat in table.players:
        table.solve(seat, first)
    yield f"{name}: place", table, partial(table.act, 1, "place", **last | {"x": 1})
    yield f"{name}: hint", table, partial(table.act, 2, "hint")
    yield f"{name}: solve", table, partial(table.act, 1, "place", **last)
    table.act(0, "skip")
    table.act(0, "next")
    for seat in table.players:
        table.solve(seat, first)
    yield f"{name}: deal pairs", table, partial(table.act, 0, "skip")
    yield f"{name}: vote", table, partial(table.act, 1, "vote", pair=0, choice=0)
    yield f"{name}: show the best", table, partial(table.act, 0, "skip")


def measure(name: str, top: Tabletop, act: Callable[[], object]) -> None:
    before = top.table
    act()
    after, events = top.table, top.events
    listeners = [Caller(seat) for seat in (*range(len(after.meta.party.seats)), None)]
    generic: Table = msgspec.structs.replace(
        after, game=replace(after.game, changes=lambda *_: None)
    )

    def tell(table: Table | None) -> int:
        """Returns the bytes for the spectator."""
        message = broadcast.view(after, top.clock, ())
        if table is not None:
            news = [broadcast.Step(before, table, events)]
            (message,) = broadcast.messages(news, len(listeners), message, top.clock)
        return [len(message(listener)[0]) for listener in listeners][-1]

    cells = []
    for way, table in {"own": after, "diff": generic, "views": None}.items():
        best = float("inf")
        for _ in range(30):
            began = time.process_time()
            sent = tell(table)
            best = min(best, time.process_time() - began)
        cells.append(f"{way} {best * 1e3:7.3f} ms {sent:6} B")
    print(f"{name:36}", *cells, sep="   ")


def main() -> None:
    for cases in (shiho(), show_and_tile(6, 0), show_and_tile(12, 100), challenge(40, 100)):
        for case in cases:
            measure(*case)


if __name__ == "__main__":
    main()
