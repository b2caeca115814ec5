"""A finished game, from its table and from the gallery."""

import re

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose, from_menu
from tests.browser.shiho.board import detail, expect_played, headline, play_over_the_api, square
from tests.shiho.play.tables import QUICK_WIN

SMALL_PHONE = {"width": 320, "height": 568}


def test_a_review_at_the_table_outlasts_a_rematch_and_a_reload_until_back(devices, server):
    ann, ben = server.party("shiho", elements=2, stand_ins=False)
    for seat, move in zip([ann, ben] * 2, ["1@a1", "1@b1", "2@b1", "1@d1"], strict=True):
        seat.act("move", move=move)
    ben.act("resign")
    tv = devices.tv(ann.code)
    button(tv, "Review the game").click()
    expect(square(tv, "b1")).to_have_accessible_name(re.compile(r"Ann \(Earth\).*Ben \(Water\)"))
    expect(tv.locator(".shiho-review .hand")).to_have_count(4)
    expect(square(tv, "d1")).to_have_accessible_name(re.compile(r"Ben \(Wind\)"))
    expect(tv.locator(".shiho-chart polygon").first).to_be_attached()
    page = devices.phone(ann, viewport=SMALL_PHONE)
    button(page, "Review the game").tap()
    expect(headline(page)).to_have_text("Ann wins")
    expect(detail(page)).to_contain_text("By resignation.")
    for name in ("One move back", "One move on", "Back to the table"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    button(page, "One move back").tap()

    news = page.locator(".finished-strip [role=status]")
    ann.act("revoke_gallery")
    ann.act("rematch")
    expect(news).to_have_text("A new game is on")
    expect(tv.locator(".shiho-table h1")).to_have_text("Ben to move")
    ben.act("move", move="1@c3")
    expect(news).to_have_text("Your turn")
    assert ben.view()["seats"][ann.number]["connected"]
    page.reload()
    expect(headline(page)).to_have_text("Ben to move")
    expect_played(page, 3)
    page.go_back()
    expect(headline(page)).to_have_text("Your turn")

    from_menu(page, "Finished games")
    expect(page.locator("dialog li")).to_contain_text("\u2068Ann\u2069 won against")
    choose(page, "Game 1")
    expect(headline(page)).to_have_text("Ann wins")
    ann.act("kick", seat=ben.number)
    expect(page.locator("main")).to_contain_text("Removed player")
    assert "Ben" not in page.content()
    button(tv, "Review the game").click()
    expect(tv.locator(".shiho-review .shiho-detail")).to_contain_text("is no longer at the table.")
    expect(tv.locator(".shiho-player small").first).to_have_text("left")


def test_the_gallery_shows_a_rematch_and_leads_to_its_review(devices, server):
    ann, ben = server.party("shiho")
    ann.act("resign")
    key = ann.act("rematch")["gallery"]
    play_over_the_api([ben, ann], QUICK_WIN)
    page = devices.phone(path=f"g/{key}")
    expect(page.get_by_role("heading", name="Ben wins")).to_be_visible()
    expect(page.locator("[data-line]")).to_have_count(4)
    expect(page.locator("nav li").last).to_contain_text("4\u00a0moves")
    assert_sound(page)
    button(page, "Review the game").tap()
    expect(headline(page)).to_have_text("Ben wins")
    assert page.url.endswith(f"/g/{key}/2#review")

    friend = devices.laptop(path=f"g/{key}/2#review")
    first = friend.locator(".shiho-player").first
    expect(first).to_contain_text("Ben")
    assert first.locator(".hand").get_attribute("aria-label").startswith("Water")
    button(friend, "Gallery").click()
    expect(friend.get_by_role("link", name="Game 1")).to_be_visible()
