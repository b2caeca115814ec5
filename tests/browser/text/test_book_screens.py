"""No text is cut in the puzzle book, or in a lesson that is played alone."""

import json

import msgspec
import pytest

from tests.browser.challenge.alone import lesson_path
from tests.browser.text.reader import Reader
from tiletable.challenge.outlines.book import book, find

LONG_TEXT = "Flächengleiche Figuren, Parallelogramme und Dreiecke für die Klasse 4b am Montag"


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_book(devices, tmp_path, language):
    reader = Reader(devices, language, tmp_path)
    phone = reader.phone
    phone.goto("challenge/book")
    reader.read("contents", ".book-card")
    longest = max(book(language), key=lambda puzzle: len(puzzle.name))
    phone.locator(f"[data-key={longest.id}]").first.dispatch_event("click")
    reader.read("empty mat", ".editor")
    phone.locator(".editor-slot").last.dispatch_event("click")
    for advice in ("turn", "rhombus", "ghost", "misfits", "free"):
        text = reader.text(f"tangram.hint.{advice}")
        phone.locator(".editor-hint").evaluate("(line, text) => line.firstChild.data = text", text)
        reader.read(f"{advice} beside the tools", ".editor.selecting")
    reader.read_dialog("tangram.more")

    cat = find("cat")
    attempt = msgspec.to_builtins({"tiles": cat.solution, "hints": [], "hintsTaken": 2})
    stored = json.dumps({"attempt": attempt, "solved": None})
    phone.evaluate("sheet => localStorage.setItem('tiletable.outline.cat', sheet)", stored)
    own = {"name": LONG_TEXT, "tiles": cat.solution}
    phone.goto(lesson_path(phone, LONG_TEXT, own, {"id": "cat"}))
    reader.read("lesson", ".book-card")
    phone.route("**/check", lambda route: route.abort())
    phone.locator("[data-key=cat]").dispatch_event("click")
    reader.read("no connection", ".book-offline:not(:empty)")
    phone.unroute("**/check")
    phone.reload()
    reader.read("finish", ".book-finish")
    phone.locator(".book-finish .primary").dispatch_event("click")
    reader.read("own outline", ".editor")
    phone.goto("challenge/lesson#cut")
    reader.read("broken link", ".problem")
    reader.assert_whole()
