"""The lobby with a whole class in it, and the choice of the next game."""

import pytest

from tests.browser.text.reader import Reader

NAMES = ["Maximilian", "Wilhelmina", "Anna-Lena", "Mohammed", "Jo"]
LEGIBLE_PX = 17


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_forty_fit_in_the_lobby(devices, server, language, tmp_path):
    reader = Reader(devices, language, tmp_path)
    host = server.create("challenge")
    for number in range(39):
        server.join(host.code, f"{NAMES[number % 5]} {'ABCDEFGH'[number // 5]}")
    reader.tv.goto(f"t/{host.code}/screen")
    reader.phone.goto(f"t/{host.code}")
    reader.read("joining a full game", ".join .notice")
    reader.sit(host)
    lesson = reader.text("challenge/lessons.ready.squares")
    reader.phone.locator("option", has_text=lesson).wait_for(state="attached")
    reader.read("forty players", ".crowded .name", reader.phone, reader.tv)
    short_name = reader.tv.get_by_text("Jo A", exact=True)
    size = short_name.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
    assert size >= LEGIBLE_PX
    reader.read_dialog("shell.other_game")
    host.act("lobby", game="telephone", reseat=True)
    reader.read("thirty and ten who wait", ".roster-audience .name", reader.tv)
    reader.assert_whole()
