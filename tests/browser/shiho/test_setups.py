"""The recommended set-up in the lobby, and a game with two elements each."""

import re

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, play_bots, switch_game
from tests.browser.shiho.board import headline, make_move, square


def test_a_table_that_switches_to_shiho_follows_its_players_and_warns(devices, server):
    host = server.create("show-and-tile")
    page = devices.phone(host)
    switch_game(page, "Shiho")
    board, elements = (page.get_by_role("combobox", name=name) for name in ("Board", "Elements"))
    server.join(host.code, "Ben")
    expect(elements).to_have_value("2")
    expect(page.locator("[name=stand_ins]")).not_to_be_checked()
    expect(page.get_by_role("checkbox", name="Draw by repetition")).to_be_checked()

    server.join(host.code, "Cy")
    expect(board).to_have_value("4")
    expect(elements).to_be_hidden()
    expect(page.get_by_text("the recommended set-up for 3 players")).to_be_visible()
    repetition = page.get_by_role("checkbox", name="Draw by repetition")
    host.act("options", options={"repetition": False})
    expect(page.get_by_text("Recommended for 3 players")).to_contain_text("repetition draws")
    board.select_option("7×7")
    expect(page.get_by_text("This set-up may drag")).to_be_visible()
    assert_sound(page)
    button(page, "Use the recommended set-up").tap()
    expect(board).to_have_value("4")
    expect(repetition).to_be_checked()
    expect(page.get_by_text("This set-up may drag")).to_be_hidden()
    page.locator("[name=open_stacks]").scroll_into_view_if_needed()
    button(page, "Start the game").tap()
    expect(page.get_by_text("draw after 50 rounds")).to_be_visible()
    expect(headline(page)).to_be_in_viewport()


def test_the_one_tap_game_has_two_elements_each_and_says_so(devices):
    page = devices.phone()
    play_bots(page, "Play a bot")
    expect(page.get_by_text("two elements each")).to_be_visible()
    expect(page.get_by_text("Fire moves now.")).to_be_visible()
    make_move(page, "1@a1")
    expect(page.get_by_text("Earth moves now.")).to_be_visible()
    name = page.locator("[data-moves^='1@']").first.get_attribute("data-square")
    make_move(page, f"1@{name}")
    expect(square(page, name)).to_have_accessible_name(re.compile(r"\(Earth\), 1 dot"))
    assert_sound(page)
