"""No text is cut on the teacher's page of Challenge."""

import json

import pytest

from tests.browser.text.reader import Reader

TITLE = "Flächeninhalte zusammengesetzter Figuren vergleichen, Klasse 5b, zweite Stunde"
TILES = [{"tile": tile, "x": 5, "y": 5, "turn": 0, "flipped": False} for tile in (0, 10)]
SHELF = {
    "outlines": [{"key": "o", "name": "Gleichschenkliges Dreieck", "tiles": TILES, "only": True}],
    "lessons": [{"key": "l", "title": TITLE, "items": [{"key": "o"}, {"id": "square-2"}]}],
}


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_teachers_page(devices, tmp_path, language):
    reader = Reader(devices, language, tmp_path)
    phone = reader.phone
    phone.add_init_script(f"localStorage['tiletable.lessons'] = {json.dumps(json.dumps(SHELF))}")
    phone.goto("challenge/lessons")
    reader.read("overview", ".lessons-lesson")
    reader.read_dialog("challenge/lessons.import")

    phone.goto("challenge/lessons#lesson=l")
    reader.read("lesson", ".lessons-order")
    reader.read_dialog("challenge/lessons.share")
    reader.read_dialog("challenge/lessons.print")
    reader.press("challenge/lessons.pick")
    phone.locator(".lessons-picker select").select_option(index=5)
    reader.read_open_dialog("picker")

    phone.goto("challenge/lessons#outline=o")
    reader.read("overlap", ".lessons-task .error")
    phone.goto("challenge/lessons#outline=new")
    phone.locator(".editor:not(:has(.error)) .editor-slot").first.dispatch_event("click")
    reader.read_dialog("challenge/lessons.make.save")
    reader.assert_whole()
