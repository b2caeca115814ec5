"""A refusal is in the reader's language, and still names its cause."""

from playwright.sync_api import expect

from tests.browser.shell.steps import button

EXPLAIN = """async ([game, name, body]) => {
    const root = new URL(document.documentElement.dataset.static, location.href);
    const { service } = await import(`${root}web/shell/api.js`);
    const { explain, loadText } = await import(`${root}web/shell/text.js`);
    await loadText("words");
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
            "Der eingebauten Schrift fehlt „猫“ für das Wort „猫猫“",
        ),
        (["shiho", "import", {"text": "1@a1 3@a1"}], "Zug 2: Eine 1 kommt auf ein leeres Feld"),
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
