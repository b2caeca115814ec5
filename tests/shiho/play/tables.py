"""Shiho tables with no server, and games to play at them."""

import pytest

from tests.tabletop import Tabletop
from tiletable.refusal import Refusal

# The first player completes a1 b1 c1 c2, and covers the second's b1 on the way.
QUICK_WIN = ["1@a1", "1@b1", "2@b1", "1@e5", "1@c1", "1@e4", "1@c2"]
# Two players use up their tiles on six stacks, so phase 2 begins.
SIX_STACKS = [
    f"{dots}@{square}" for square in ("a1", "c1", "e1", "a3", "c3", "e3") for dots in (1, 2, 3)
]


def started(people=2, bots=(), **options):
    table = Tabletop("shiho", people, **options)
    for level in bots:
        table.act(0, "add_bot", level=level)
    table.act(0, "start")
    return table


def play(table, moves):
    for move in moves:
        table.act(table.state()["turn"], "move", move=move)
    return table.state()


def refusal(table, by, type, **fields):
    """The code and the status of a refusal that has left the table as it was."""
    before = table.table
    with pytest.raises(Refusal) as refused:
        table.act(by, type, **fields)
    assert table.table is before
    return refused.value.code, refused.value.status
