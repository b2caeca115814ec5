"""No text of a game of Telephone is cut, on a small phone or a TV."""

import pytest

from tests.browser.telephone.playing import hurry_to_recap, seat_party, take_turn, write
from tests.browser.text.reader import UNBROKEN_NAME, Reader
from tests.sockets import socket_of

NAMES = ["Maximiliane Oberhausener", UNBROKEN_NAME, "Łucja Wiśniewska"]
# As long as a text may be.
LONGEST = "an extraordinarily melancholy hippopotamus wondering where everybody went today?"
MENU = "shell.menu"


def play(seats):
    if seats[0].state()["step"] == "build":
        take_turn(seats)
    else:
        for seat in seats:
            write(seat, LONGEST)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_game_of_three(server, devices, tmp_path, language):
    reader = Reader(devices, language, tmp_path)
    both = reader.phone, reader.tv
    timers = {"build_seconds": 3600, "write_seconds": 3600}
    host, *others = seats = seat_party(server, NAMES, language=language, links=30, **timers)
    reader.sit(host)
    reader.tv.goto(f"t/{host.code}/screen")
    reader.read("lobby", ".lobby", *both)
    host.act("options", options={"approve": True})
    host.act("start")
    reader.read("begin", "[data-step=write]", *both)
    reader.read_dialog(MENU, "tangram/stage.change_timers")
    play([host])
    reader.read("waiting", ".waiting > .speech")
    play(others)
    reader.read("review", "[data-step=review]", *both)
    host.act("approve")
    reader.read("build", "[data-step=build]", *both)
    play(seats)
    host.act("approve")
    host.act("write", text="bollocks")
    reader.read("describe", "[data-step=write] :is(.error, .example)", *both)
    play(seats)
    host.act("approve")
    host.act("add_time", seconds=600)
    reader.read("first link", ".scene .speech", *both)
    host.act("next")
    host.act("add_time", seconds=600)
    reader.read("picture", ".scene .framed-mat", *both)
    hurry_to_recap(host)
    reader.read("recap", "[data-phase=recap]", *both)
    reader.read_dialog(MENU, "telephone.menu.skip")
    host.act("skip")
    reader.read("favourite", ".chain-cards", *both)
    reader.phone.locator(".chain-summary").first.dispatch_event("click")
    reader.read_open_dialog("chain")
    for seat in seats:
        seat.act("favourite", chain=seat.number // 2)
    reader.read("finale", ".honour", *both)
    reader.assert_whole()


def test_the_longest_texts_on_a_phone_on_its_side(server, devices, tmp_path):
    reader = Reader(devices, "de", tmp_path)
    host, *_ = seats = seat_party(server, NAMES)
    host.act("start")
    for _ in range(3):
        play(seats)
    reader.phone.set_viewport_size({"width": 568, "height": 320})
    reader.sit(host)
    with socket_of(host):
        hurry_to_recap(host)
        reader.read("recap", "[data-phase=recap]")
    reader.assert_whole()


def test_thirty_long_names_on_the_tv(server, devices, tmp_path):
    """In the wordiest language alone, since it is the names that take the room."""
    reader = Reader(devices, "fr", tmp_path)
    tv = reader.tv
    names = [f"Marie-Madeleine Dumont{number}" for number in range(30)]
    host, *_ = seats = seat_party(server, names, links=8)
    host.act("start")
    tv.goto(f"t/{host.code}/screen")
    reader.read("begin", ".roll-call", tv)
    tv.goto("about:blank")
    for _ in range(8):
        play(seats)
    with socket_of(host):  # A recap waits only for someone who is there.
        hurry_to_recap(host)
        tv.goto(f"t/{host.code}/screen")
        reader.read("recap", "[data-phase=recap]", tv)
    host.act("skip")
    reader.read("favourite", ".chain-cards", tv)
    for seat in seats:
        seat.act("favourite", chain=seat.number % 3)
    reader.read("finale", ".honour", tv)
    reader.assert_whole()
