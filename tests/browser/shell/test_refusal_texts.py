"""A refusal is in the reader's language, and still names its cause."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button, choose, lose_answer, play_bots

EXPLAIN = """async ([game, name, body]) => {
    const root = new URL(document.documentElement.dataset.static, location.href);
    const { service } = await import(`${root}web/shell/api.js`);
    const { explain, loadText } = await import(`${root}web/shell/text.js`);
    await Promise.all([loadText("words"), loadText(game)]);
    return service(game, name, body).catch(explain);
}"""


def test_the_line_the_move_and_the_word_at_fault_survive_translation(devices):
    page = devices.phone(locale="de-DE")
    expect(button(page, "Mitspielen")).to_be_visible()
    words, star = "show-and-tile", "Word;Star\ncat;x\ndog;maybe"
    for request, beginning in (
        ([words, "words", {"text": star}], "Zeile 3: „maybe“ in der Stern-Spalte"),
        ([words, "words", {"text": "cat\n" + "x" * 70}], f"Zeile 2: „{'x' * 30}…“ ist länger"),
        (
            [words, "kit", {"words": "猫猫"}],
            "Karten können „猫“ im Wort „猫猫“ nicht zeigen",
        ),
        (
            ["shiho", "import", {"text": "1@a1 3@a1"}],
            "Zug 1 (3@a1): Eine 1 kommt auf ein leeres Feld",
        ),
        (
            ["challenge", "lesson", {"lesson": {"outlines": [{"id": "cat"}, {"name": "Igel"}]}}],
            "„Igel“ hat keine Teile.",
        ),
    ):
        assert page.evaluate(EXPLAIN, request).startswith(beginning)


def test_a_refusal_on_the_socket_is_translated(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None, locale="fr-FR")

    def ask_for_a_rematch(near):
        far = near.connect_to_server()
        near.on_message(lambda text: far.send(text.replace('"add_bot"', '"rematch"')))

    page.route_web_socket("**/ws", ask_for_a_rematch)
    page.goto(f"t/{ann.code}")
    button(page, "Ajouter un bot").click()
    button(page, "Facile").click()
    expect(page.locator(".toast")).to_have_text("La partie n’est pas encore terminée.")


@pytest.mark.parametrize(
    ("status", "code", "text", "resent"),
    [
        (507, "store_full", "Der Speicher des Servers ist aufgebraucht", False),
        (413, "log_full", "Eröffne einen neuen", False),
        (503, "disk_full", "Seine Festplatte ist voll", True),
    ],
)
def test_what_is_full_is_named_and_only_a_disk_is_waited_for(
    devices, server, status, code, text, resent
):
    ann, _ = server.party("shiho")
    page = devices.phone(ann, path=None, locale="de-DE")
    refused = []

    def refuse_the_first_action(near):
        far = near.connect_to_server()

        def relay(sent):
            action = json.loads(sent)
            if action.get("type") != "pause" or refused:
                return far.send(sent)
            refused.append(action)
            error = {"code": code, "status": status, "message": "Full."}
            return near.send(json.dumps({"type": "error", "id": action["id"], "error": error}))

        near.on_message(relay)

    page.route_web_socket("**/ws", refuse_the_first_action)
    page.goto(f"t/{ann.code}")
    button(page, "Pause").click()
    expect(page.locator(".toast")).to_contain_text(text)
    page.wait_for_function("() => !Object.keys(sessionStorage).some((key) => /outbox/.test(key))")
    assert ann.view()["paused"] == resent


def test_a_full_server_says_why_it_opens_no_table(devices):
    page = devices.phone()
    error = {"code": "store_full", "message": "Full."}
    page.route("**/api/tables", lambda route: route.fulfill(status=507, json={"error": error}))
    play_bots(page, "Play a bot")
    expect(page.locator("dialog .error")).to_contain_text("must delete tables or raise its quota")


def test_a_second_try_after_a_lost_answer_plays_at_the_same_table(devices):
    page = devices.phone(fresh=True)
    opened = []
    page.on("request", lambda request: request.url.endswith("/api/tables") and opened.append(1))
    lose_answer(page, "**/actions")
    play_bots(page, "Play a bot")
    expect(page.locator("dialog .error")).to_contain_text("cannot be reached")
    choose(page, "Play")
    expect(page.locator(".shiho-player")).to_have_count(2)
    assert len(opened) == 1
