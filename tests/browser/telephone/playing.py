"""The steps of a game, on a page or over the API."""

import json
from collections.abc import Sequence
from functools import cache

from playwright.sync_api import Locator, Page, expect

from tests.running import Refused, Seat, Server
from tiletable import show_and_tile

UNTIMED = {"build_seconds": None, "write_seconds": None}
THINGS = ("cat", "rocket", "teapot", "rabbit", "swan", "crown", "whale", "guitar", "fox")
_SETTINGS = ("on skis", "in love", "at the dentist", "who is late for a very important wedding")


@cache
def picture(number: int) -> list[dict]:
    artwork = show_and_tile.build(THINGS[number % len(THINGS)], seed=1)
    return json.loads(artwork.to_json())["tiles"]


def phrase(number: int) -> str:
    """The first 36 all differ."""
    return f"a {THINGS[number % len(THINGS)]} {_SETTINGS[number % len(_SETTINGS)]}"


def seat_party(server: Server, names: Sequence[str], **options) -> list[Seat]:
    host = server.create("telephone", names[0], **UNTIMED | options)
    return [host, *(server.join(host.code, name) for name in names[1:])]


def write(seat: Seat, text: str) -> None:
    seat.act("write", text=text)
    seat.act("done")


def take_turn(seats: Sequence[Seat]) -> None:
    """Each adds a link, over the API."""
    state = seats[0].state()
    for seat in seats:
        number = seat.number + 5 * (state["turn"] - 1)
        if state["step"] == "write":
            write(seat, phrase(number))
        else:
            seat.act("arrange", tiles=picture(number))
            seat.act("done")


def hurry_to_recap(host: Seat) -> dict:
    """A recap waits for a host who is there, but the links before it come by themselves too."""
    view = host.view()
    while view["state"]["reveal"]["phase"] != "recap":
        try:
            view = host.act("next", at=view["at"])
        except Refused as refusal:
            if refusal.code != "stale":
                raise
            view = host.view()
    return view["state"]["reveal"]


def expect_screen(page: Page, name: str) -> None:
    expect(page.locator(f"[data-screen={name}]")).to_be_visible()


def box(page: Page) -> Locator:
    return page.locator(".composer input")
