"""No text is cut in Challenge's gallery or on its rules page."""

import pytest

from tests.browser.challenge.finished_games import play_outlines_then_a_word
from tests.browser.text.reader import Reader
from tests.browser.text.test_screens import NAMES


@pytest.mark.parametrize("language", ["de", "fr"])
def test_challenge_gallery(server, devices, tmp_path, language):
    reader = Reader(devices, language, tmp_path)
    title = "A square from two small triangles, for the second lesson on Monday"
    host, *_ = play_outlines_then_a_word(server, NAMES, title, word="Schmetterling")
    for game in (1, 2):
        reader.phone.goto(f"g/{host.view()['gallery']}/{game}")
        reader.read(f"gallery {game}", ".exhibit")
        reader.phone.locator(".exhibit").first.dispatch_event("click")
        reader.read_open_dialog(f"exhibit {game}")
    reader.phone.goto("rules/challenge")
    reader.read("rules", ".tile-rules")
    reader.assert_whole()
