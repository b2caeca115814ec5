"""Every game outside Chromium: one player in the browser, the others over the API."""

import json

import pytest

from tests.browser.shell.drivers import firefox, webkit
from tests.browser.telephone.playing import UNTIMED, hurry_to_recap, take_turn
from tests.games import tile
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
def test_all_games_are_played_to_the_end(launch, server, tmp_path):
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
        play_challenge(window, ann)
        play_telephone(window, ann, server.join(ann.code, "Cy"))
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


def play_challenge(window, ann):
    ann.act("lobby", game="challenge")
    lesson = {"outlines": [{"name": "One square", "tiles": [tile(10)]}]}
    ann.act("options", options={"lesson": json.dumps(lesson)})
    ann.act("start")
    window.read("One square")
    window.drag(".editor-slot[data-shape=square]", ".editor-word", ".editor-mat")
    eventually(lambda: ann.state()["solved"])
    ann.act("done")
    window.find(".solution [data-tile]")
    ann.act("next")
    window.read("Ben wins")
    ann.act("lobby", game="telephone")


def play_telephone(window, *others):
    ann = others[0]
    ann.act("options", options=UNTIMED | {"links": 2})
    ann.act("start")
    take_turn(others)
    window.type(".composer input", "a tall ship")
    window.click(".composer button")
    window.drag(".editor-slot[data-shape=large]", ".editor-word", ".editor-mat")
    take_turn(others)
    window.click("[data-tool=done]")
    window.read("Ann’s chain")
    hurry_to_recap(ann)
    ann.act("next")
    window.read("a tall ship")
    ann.act("skip")
    for seat in others:
        seat.act("favourite", chain=1)
    ann.act("skip")
    window.read("Ben’s chain wins")
    links = [link for chain in ann.record()["chains"] for link in chain if link["seat"] == 1]
    assert sorted("text" in link for link in links) == [False, True]
