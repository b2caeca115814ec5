from playwright.sync_api import expect

from tests.browser.devices import PATIENCE_MS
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
    expect(phone.locator(".person .figure[data-figure=robot]")).to_be_attached()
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


def test_the_host_picks_columns_keeps_lists_by_name_and_picks_a_pack(server, devices):
    host = server.create("show-and-tile", **UNTIMED)
    phone = devices.phone(host)
    button(phone, "Use my own").tap()
    chips, box = phone.locator(".word-chips li"), phone.get_by_label("Paste or type your list")
    upload(phone, b"Drachen;kite\nEule;owl\nZelt;tent")
    expect(phone.get_by_text("Are the words in one column?")).to_be_visible()
    expect(chips).to_have_count(6)
    button(phone, "Column 2").tap()
    expect(phone.locator("td.words")).to_have_text(["kite", "owl", "tent"])
    phone.get_by_label("Rows to skip").select_option("3")
    expect(phone.get_by_role("alert")).to_contain_text("no words")
    phone.get_by_label("Rows to skip").select_option("1")
    phone.get_by_label("Column of aliases").select_option("Column 1")
    expect(chips).to_have_text(["owl/ Eule", "tent/ Zelt"])
    phone.get_by_label("Keep it in this browser as").fill("Week 1")
    assert_sound(phone)
    button(phone, "Use these words").tap()
    expect(phone.get_by_text("some words will come up again")).to_be_visible()

    button(phone, "Change").tap()
    box.fill(", ".join(f"{'long ' * 10}{n}" for n in range(10_000)))  # Over a socket's limit.
    expect(phone.get_by_text("10000 words understood")).to_be_visible(timeout=PATIENCE_MS)
    phone.get_by_label("Keep it in this browser as").fill("Week 1")
    expect(phone.get_by_text("this one will be “Week 1 (2)”")).to_be_visible()
    button(phone, "Use these words").tap()
    expect(phone.get_by_text("Own list: 10000 words")).to_be_visible(timeout=PATIENCE_MS)

    phone.reload()
    button(phone, "Change").tap()
    kept = phone.get_by_label("Your lists")
    expect(kept).to_have_value("Week 1 (2)")
    kept.select_option("Week 1")
    expect(chips).to_have_text(["owl/ Eule", "tent/ Zelt"], timeout=PATIENCE_MS)
    button(phone, "Delete this list").tap()
    button(phone, "Delete").tap()
    expect(kept.locator("option")).to_have_count(2)
    expect(box).to_have_value("")

    phone.route("**/words", lambda route: route.abort(), times=1)
    box.fill("typed, while, offline")
    expect(phone.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(chips).to_have_count(3, timeout=PATIENCE_MS)
    phone.reload()
    button(phone, "Change").tap()
    expect(box).to_have_value("typed, while, offline")
    button(phone, "Close").tap()
    button(phone, "Back to the deck").tap()
    phone.get_by_label("Word pack").select_option("Winter holidays")
    expect(phone.get_by_label("Mix in the deck")).to_be_visible()
    assert host.view()["options"]["pack"] == "winter-holidays"
