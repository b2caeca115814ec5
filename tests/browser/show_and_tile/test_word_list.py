from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button
from tests.browser.show_and_tile.playing import UNTIMED, expect_step, pick_word

SPREADSHEET = "Word;Star\r\nmitochondrion;x\r\nécosystème;\r\nosmosis;\r\n".encode("utf-16")
PASTED = "1. chlorophyll\n2. enzyme*\n3. membrane / cell wall\n4. ribosome\n5. enzyme\n6. stamen"
UNDERSTOOD = ["chlorophyll", "enzyme★", "membrane/ cell wall", "ribosome", "stamen"]


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a file").tap()
    chooser.value.set_files({"name": "list.csv", "mimeType": "text/csv", "buffer": content})


def test_a_list_is_shown_as_understood_kept_and_played(server, devices):
    host = server.create("show-and-tile", **UNTIMED)
    phone = devices.phone(host)
    button(phone, "Use my own").tap()
    chips, box = phone.locator(".word-chips li"), phone.get_by_label("Paste or type your list")
    upload(phone, SPREADSHEET)
    expect(chips).to_have_text(["mitochondrion★", "écosystème", "osmosis"])
    upload(phone, b"cell\n" * 300_000)
    expect(phone.get_by_role("alert")).to_contain_text("1 MB at most")
    expect(button(phone, "Use these words")).to_be_disabled()

    box.fill(PASTED)
    host.act("add_bot", level="easy")
    expect(phone.locator(".bot-note")).to_contain_text("with the light guesser")
    expect(box).to_be_focused()
    expect(chips).to_have_text(UNDERSTOOD)
    assert_sound(phone)
    button(phone, "Use these words").tap()
    expect(phone.get_by_text("Own list: 5 words")).to_be_visible()
    expect(phone.get_by_label("Mix in the deck")).to_be_visible()
    phone.get_by_text("More ways to play").tap()
    assert_sound(phone)
    with phone.expect_popup() as printing:
        phone.get_by_role("link", name="Print as cards").tap()
    assert "chlorophyll" in printing.value.locator("textarea").input_value()
    printing.value.close()

    button(phone, "Back to the deck").tap()
    expect(phone.get_by_label("Mix in the deck")).to_be_hidden()
    phone.reload()
    button(phone, "Use my own").tap()
    expect(chips).to_have_text(UNDERSTOOD)
    button(phone, "Use these words").tap()
    button(phone, "Start the game").tap()

    assert pick_word(phone) in PASTED
    expect_step(phone, "build")
    host.act("done")
    expect(phone.locator(".stage-note")).to_contain_text("drew a word from the deck")
