"""Show & Tile and Shiho outside Chromium: one player in the browser, one over the API."""

import pytest

from tests.browser.shell.drivers import firefox, webkit
from tests.running import eventually

WATCH_FOR_FAULTS = """
    const note = (fault) => {
        if (!/ResizeObserver loop/.test(fault)) document.body.dataset.faults += `${fault}\\n`;
    };
    document.body.dataset.faults = "";
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_two_games_are_played_to_the_end(launch, server, tmp_path):
    options = {"rounds": 1, "build_seconds": None, "guess_seconds": None}
    with launch(tmp_path) as window:
        ann = server.create("show-and-tile", words="cat, dog, fish, boat, house, mouse", **options)
        window.goto(f"http://{window.host}:{server.port}/t/{ann.code}")
        window.run(WATCH_FOR_FAULTS)
        window.type(".join input", "Ben")
        window.click(".join .primary")
        window.read("Ann starts the game")
        play_show_and_tile(window, ann)
        ann.act("lobby", game="shiho")
        window.read("Stack tiles")
        play_shiho(window, ann)
        assert window.run("return document.body.dataset.faults") == ""


def play_show_and_tile(window, ann):
    word = ann.act("start")["state"]["cards"][0][0]["word"]
    ann.act("choose", word=word)
    window.click(".word-card button")
    window.drag(".editor-slot[data-shape=large]", ".editor-word", ".editor-mat")
    eventually(lambda: len(ann.state()["mats"][1]["tiles"]) == 1)
    ann.act("done")
    window.click("[data-tool=done]")

    window.type(".guess-answer input", word)
    ann.act("guess", artist=1, text="teapot")
    ann.act("done")
    window.click(".done-button")
    window.read("Ann presents")
    ann.act("next")
    ann.act("next")
    window.read("teapot")
    ann.act("next")
    window.read("On to the favourites")
    window.click(".next-button")
    eventually(lambda: ann.state()["step"] == "favourite")
    ann.act("favourite", round=1, artist=1)
    window.click("button.exhibit")
    window.find(".podium")
    assert ann.state()["scores"] == [2, 1]


def play_shiho(window, ann):
    ann.act("start")
    # Each has three small tiles, so Ben's fourth goes on top of one of Ann's.
    moves = {0: ["1@d1", "1@a5", "1@e5", "2@a5"], 1: ["1@a1", "1@b1", "1@c1", "2@d1"]}
    while (view := ann.view())["status"] == "playing":
        move = moves[view["state"]["turn"]].pop(0)
        if view["state"]["turn"] == ann.number:
            ann.act("move", move=move)
        else:
            window.click(f'[data-moves="{move}"]')
            eventually(lambda view=view: ann.view()["version"] > view["version"])
    assert view["state"]["winner"] == 1
    window.find("[data-line]")
