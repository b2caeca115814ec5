"""A finished game, from its table and from the gallery."""

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose, from_menu
from tests.browser.shiho.board import detail, expect_played, headline, play_over_the_api
from tests.shiho.play.tables import QUICK_WIN

SMALL_PHONE = {"width": 320, "height": 568}


def test_a_review_at_the_table_outlasts_a_rematch_and_a_reload_until_back(devices, server):
    ann, ben = server.party("shiho")
    play_over_the_api([ann, ben], QUICK_WIN[:2])
    ben.act("resign")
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
    expect(news).to_have_text("Game 2 is on")
    ben.act("move", move="1@c3")
    expect(news).to_have_text("Your turn")
    assert ben.view()["seats"][ann.number]["connected"]
    page.reload()
    expect(headline(page)).to_have_text("Ben to move")
    expect_played(page, 1)
    page.go_back()
    expect(headline(page)).to_have_text("Your turn")

    from_menu(page, "Finished games")
    expect(page.locator("dialog li")).to_contain_text("\u2068Ann\u2069 won against")
    choose(page, "Game 1")
    expect(headline(page)).to_have_text("Ann wins")
    ann.act("kick", seat=ben.number)
    expect(page.locator("main")).to_contain_text("Removed player")
    assert "Ben" not in page.content()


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
