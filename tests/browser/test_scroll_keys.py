"""The scroll keys work before anything has the focus."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button
from tests.browser.show_and_tile.playing import UNTIMED, build_cats, choose_first, reveal_the_rest

LOW = {"viewport": {"width": 700, "height": 400}}


def expect_to_scroll(page, key, scroller="main"):
    node = page.locator(scroller).element_handle()
    page.wait_for_function("(node) => node.scrollHeight > node.clientHeight + 50", arg=node)
    page.keyboard.press(key)
    page.wait_for_function("(node) => node.scrollTop > 0", arg=node)


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("", "ArrowDown"),
        ("rules/shiho", "Space"),
        ("rules/show-and-tile", "PageDown"),
        ("print", "End"),
    ],
)
def test_a_page_scrolls_at_the_first_key(devices, path, key):
    expect_to_scroll(devices.laptop(path=path, **LOW), key)


def test_a_page_scrolls_while_the_bar_has_the_focus_but_space_still_presses(devices):
    page = devices.laptop(path="rules/shiho", **LOW)
    page.locator("main h1").wait_for()
    button(page, "Menu").press("Space")
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    expect_to_scroll(page, "PageDown")


def test_the_end_of_a_game_scrolls_too(server, devices):
    seats = server.party("show-and-tile", rounds=1, **UNTIMED)
    choose_first(seats)
    build_cats(seats)
    for seat in seats:
        seat.act("done")
    reveal_the_rest(seats[0])
    seats[0].act("skip")
    page = devices.laptop(seats[0], **LOW)
    expect(page.locator(".podium")).to_be_visible()
    expect_to_scroll(page, "PageDown", ".stage-body")
