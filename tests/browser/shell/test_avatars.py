from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose, join_as, players


def figures(page):
    return page.locator(".person .figure")


def add_local_player(page, name):
    button(page, "Add a player on this device").click()
    page.get_by_label("Name", exact=True).fill(name)
    choose(page, "Join")


def test_figures_are_picked_in_the_lobby_and_come_along_to_the_next_table(devices, server):
    ann = server.create("shiho")
    ann.act("set_avatar", figure="owl")
    tv = devices.tv(ann.code, reduced_motion="no-preference")
    phone = devices.phone(path=f"t/{ann.code}")
    join_as(phone, "Ben")
    button(phone, "red and green").tap()
    expect(button(phone, "red and green")).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".lobby-options")).not_to_have_attribute("open", "")
    button(phone, "Pick a figure").tap()
    expect(button(phone, "Owl, like Ann")).to_be_visible()
    assert_sound(phone)
    phone.locator("dialog [data-meaning=fox]").click()
    expect(figures(tv).last).to_have_attribute("data-figure", "fox")
    tv.close()

    for first in (True, False):
        code = server.call("POST", "/api/tables", {"game": "shiho"})["code"]
        phone.goto(f"t/{code}")
        join_as(phone, "Benny")
        add_local_player(phone, "Cy")
        expect(players(phone)).to_have_text(["Benny", "Cy"])
        if first:
            button(phone, "A figure for Cy").click()
            phone.locator("dialog [data-meaning=snail]").click()
        expect(figures(phone).last).to_have_attribute("data-figure", "snail")
        benny = server.spectator(code).view()["seats"][0]
        assert benny["avatar"] == {"figure": "fox", "colours": ["red", "green"]}
