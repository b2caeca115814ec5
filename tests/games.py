"""Short ways through the games, for tests of what surrounds them."""

from contextlib import contextmanager

import pytest

from tests.running import Refused

SHORTEST_WIN = ["1@a1", "1@a4", "1@a2", "1@e5", "1@a3", "1@c5", "2@a4"]


@contextmanager
def refused(status, code=None):
    with pytest.raises(Refused) as caught:
        yield
    assert (caught.value.status, caught.value.code) == (status, code or caught.value.code)


def win_shiho(seats):
    for move in SHORTEST_WIN:
        view = seats[seats[0].state()["turn"]].act("move", move=move)
    assert view["status"] == "over"


def choose_words(seats):
    """Takes a Show & Tile table to its build step, and returns the words."""
    words = [seat.state()["cards"][0][0]["word"] for seat in seats]
    for seat, word in zip(seats, words, strict=True):
        seat.act("choose", word=word)
    return words


def tile(number=0, x=5, y=5):
    return {"tile": number, "x": x, "y": y, "turn": 0, "flipped": False}
