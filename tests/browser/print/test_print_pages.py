from datetime import datetime

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.shell.steps import button, press
from tests.paper.reading import Kit


def download(page, game):
    with page.expect_download() as started:
        press(button(page, f"Download {game}"))
    return Kit(started.value.path().read_bytes())


def test_both_kits_download_with_the_chosen_options(devices):
    page = devices.phone(path="print", locale="en-US")
    expect(page.get_by_label("Paper")).to_have_value("letter")
    page.evaluate("""localStorage.setItem("tiletable.words", '"猫"')""")
    page.goto(devices.url + "print?words=kept")
    words = page.get_by_label("Paste or type your list")
    expect(words).to_have_value("猫")
    expect(page.get_by_label("Your lists")).to_have_value("My words")
    press(button(page, "Download Show & Tile"))
    expect(page.get_by_text("has no “猫”")).to_be_visible()
    assert_accessible(page)

    words.fill("")
    press(button(page, "Download Show & Tile"))
    expect(page.get_by_text("no words to print yet")).to_be_visible()
    words.fill("ice cream, ???, hot dog*")
    expect(page.get_by_text("Left out “???”")).to_be_visible()
    expect(page.get_by_text("1 word card, tangrams")).to_be_visible()
    kit = download(page, "Show & Tile")
    assert round(kit.width) == 216
    assert "ice cream hot dog" in kit.text(3)
    page.get_by_label("Use my own words").click()
    page.get_by_label("Word pack").select_option("Fairy tales")
    expect(page.get_by_text("20 word cards, tangrams")).to_be_visible()
    page.get_by_label("Board").select_option("7")
    page.get_by_role("main").get_by_label("Language").select_option("de")
    assert "Brett, 7×7" in download(page, "Shiho").text(3)


def test_the_timer_runs_pauses_and_ends(devices):
    page = devices.phone(path="timer")
    timer = page.get_by_role("timer")
    expect(timer).to_have_text("90")
    assert_accessible(page)

    def at(minute, second):
        page.clock.set_fixed_time(datetime(2030, 1, 1, 12, minute, second))

    at(0, 0)
    page.get_by_role("button", name="Start").click()
    at(0, 30)
    expect(timer).to_have_text("60")
    page.get_by_role("button", name="Pause").click()
    at(10, 0)
    page.get_by_role("button", name="Go on").click()
    at(10, 55)
    expect(timer).to_have_text("5")
    at(11, 1)
    expect(page.get_by_text("Time is up!")).to_be_visible()
    page.get_by_role("button", name="Reset").click()
    expect(timer).to_have_text("90")
