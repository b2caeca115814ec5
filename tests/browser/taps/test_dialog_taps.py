"""Dialogs and pages that come or go under a finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button, players
from tests.browser.taps.thumb import Thumb


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_a_double_tap_opens_a_menu_and_leaves_it_open(server, devices, hasty, device):
    thumb = hasty(server.create("shiho"), device=getattr(devices, device))
    thumb.double(button(thumb.page, "Menu"))
    expect(thumb.page.locator("dialog[open]")).to_have_count(1)


def test_a_double_tap_that_closes_a_dialog_does_not_reach_the_board(server, hasty):
    ann, _ = server.party("shiho", size=3)
    thumb = hasty(ann)
    button(thumb.page, "Resign").tap()
    thumb.double(button(thumb.page, "Cancel"))
    expect(thumb.page.locator("dialog")).to_have_count(0)
    assert ann.state()["played"] == 0


def test_a_doubled_enter_opens_a_menu_and_leaves_it_open(server, devices, hasty):
    thumb = hasty(server.create("shiho"), device=devices.laptop)
    button(thumb.page, "Menu").focus()
    thumb.double_key("Enter")
    expect(thumb.page.locator("dialog[open]")).to_have_count(1)


def test_an_entry_scrolled_to_where_a_finger_was_is_marked_as_disabled(server, devices):
    page = devices.phone(server.create("shiho"), viewport={"width": 360, "height": 320})
    expect(players(page)).to_have_text(["Ann"])
    # From here on, no block ends.
    page.evaluate("""() => {
        const later = performance.now() + 1000;
        performance.now = () => later;
        document.body.animate = () => ({});
    }""")
    button(page, "Menu").tap()
    entry = page.locator("dialog[open] .entry").first
    expect(entry).to_be_enabled()
    mark = entry.evaluate("""async (entry) => {
        entry.scrollIntoView();
        await new Promise(requestAnimationFrame);
        return entry.getAttribute("aria-disabled");
    }""")
    assert mark == "True"


def test_a_pause_that_falls_under_a_finger_is_not_tapped_away(server, hasty):
    ann, _ = server.party("shiho", size=3)
    thumb = hasty(ann)
    ann.act("pause")
    resume = thumb.aim(button(thumb.page, "Resume"))
    ann.act("resume")
    expect(button(thumb.page, "Resume")).to_be_hidden()
    # Or the tap would be dropped because Resume has only just gone from there.
    thumb.page.evaluate("document.body.animate(null, 700).finished")
    under = thumb.page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).dataset.square", resume
    )
    with thumb.too_late(thumb.page.locator(f"[data-square={under}]"), resume):
        ann.act("pause")
        button(thumb.page, "Resume").wait_for()
    assert ann.view()["paused"]


def test_the_second_tap_does_nothing_on_the_page_that_the_first_led_to(devices):
    page = devices.phone(path=None)
    # However long the next page takes to load, no time has passed.
    page.add_init_script("Date.now = () => 1e12")
    thumb = Thumb(page, "rules/shiho")
    point, stamp = thumb.aim(button(page, "Menu")), time.time()
    thumb.tap(point, stamp)
    expect(page.locator("dialog[open]")).to_have_count(1)
    page.goto("print")
    button(page, "Menu").wait_for()
    thumb.tap(point, stamp + 0.3)
    thumb.settle()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_row_that_moves_up_takes_no_tap_meant_for_the_one_that_left(server, hasty):
    ann, ben, _ = server.party("shiho", 3, start=False)
    thumb = hasty(ann)
    with thumb.too_late(button(thumb.page, "Options for Ben")):
        ben.act("leave")
        expect(players(thumb.page)).to_have_text(["Ann", "Cy"])
    expect(thumb.page.locator("dialog")).to_have_count(0)
