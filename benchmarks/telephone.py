"""How large Telephone's views get with 30 players who use every tile, and how long a reveal is.

python -m benchmarks.telephone
"""

from random import Random

import msgspec

from tests.tabletop import Tabletop
from tiletable.telephone.play import GAME

PLAYERS = 30
PHRASE = "a penguin on skis, in a hurry"


def play(links: int) -> None:
    top, rng = Tabletop("telephone", PLAYERS, links=links, quick_reveal=True), Random(1)
    top.act(0, "start")
    largest: dict[str, int] = {}
    reveal = 0.0
    while (state := top.table.state).step != "over":
        for seat in state.builders if state.step == "write" else ():
            top.act(seat, "write", text=PHRASE)
        for seat in state.builders if state.step == "build" else ():
            for tile in range(14):
                x, y = (round(rng.uniform(1, 9), 4) for _ in "xy")
                top.act(seat, "place", tile=tile, x=x, y=y, turn=45 * rng.randrange(8))
        size = len(msgspec.json.encode(GAME.view(top.table.state, top.table.meta.party, 0, 0)))
        largest[state.step] = max(largest.get(state.step, 0), size)
        if state.step == "reveal":
            reveal += state.seconds
            top.wait(state.seconds)
        else:
            top.act(0, "skip")
    print(f"{links} links: the reveal takes {reveal / 60:.0f} min")
    for step, size in largest.items():
        print(f"  {step}: {size / 1000:.0f} KB")
    print(f"  record: {len(msgspec.json.encode(top.record())) / 1000:.0f} KB")


if __name__ == "__main__":
    for links in (7, 30):
        play(links)
