"""No text is cut in Telephone's gallery or on its rules page."""

import pytest

from tests.browser.telephone.playing import seat_party, take_turn, write
from tests.browser.text.reader import UNBROKEN_NAME, Reader

NAMES = ["Maximiliane Oberhausener", UNBROKEN_NAME, "Łucja Wiśniewska"]
TEXTS = [
    "a very small penguin who is late for his own wedding and has lost both the rings",
    "Weihnachtsbaum im Kopfstand",
    "Hubschrauber",
]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_gallery_and_the_rules(server, devices, tmp_path, language):
    reader = Reader(devices, language, tmp_path)
    host, *_ = seats = seat_party(server, NAMES)
    host.act("start")
    for seat, text in zip(seats, TEXTS, strict=True):
        write(seat, text)
    take_turn(seats)
    host.act("skip")
    host.act("skip")
    host.act("hide", chain=2, seat=host.state()["chains"][2][1]["seat"])
    for seat in seats:
        seat.act("favourite", chain=0)
    reader.phone.goto(f"g/{host.view()['gallery']}")
    reader.read("gallery", ".story")
    reader.phone.goto("rules/telephone")
    reader.read("rules", ".tile-rules")
    reader.assert_whole()
