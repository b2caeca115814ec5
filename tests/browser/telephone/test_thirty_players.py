"""A whole class plays to the end: two on phones, the rest over the API, and a TV."""

from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder, tiles_on
from tests.browser.shell.steps import button, choose, from_menu, press
from tests.browser.show_and_tile.playing import SMALL_TV, assert_fits
from tests.browser.telephone.playing import (
    box,
    expect_screen,
    hurry_to_recap,
    phrase,
    seat_party,
    take_turn,
)

NAMES = ["Ann", "Ben", *(f"Pupil {number}" for number in range(3, 31))]
MARKUP = "<b>a bold</b> & a brave"


def build_one_tile(page):
    builder = Builder(page)
    builder.lay("large", 4, 4)
    builder.done()


def describe(page, text):
    expect(page.locator(".framed-mat [data-tile]").first).to_be_visible()
    box(page).fill(text)
    box(page).press("Enter")
    expect_screen(page, "waiting")


def test_thirty_play_to_the_end(server, devices):
    ann, ben, *others = seat_party(server, NAMES)
    host, guest = phones = devices.phone(ann), devices.phone(ben)
    tv = devices.tv(ann.code, **SMALL_TV)
    host.get_by_label("Links in a chain").select_option("5")
    expect(guest.get_by_label("Links in a chain")).to_have_value("5")
    expect(host.get_by_text(f"About {ann.state()['minutes']} minutes")).to_be_visible()
    press(button(host, "Start the game"))

    offer = host.locator(".offers button").nth(1)
    opening = offer.inner_text()
    press(offer)
    press(button(host, "Done"))
    box(guest).fill(MARKUP)
    box(guest).press("Enter")
    expect(tv.locator(".roll-call .tick")).to_have_count(2)
    expect(tv.locator(".roll-call > li")).to_have_count(30)
    assert_fits(tv)
    take_turn(others)

    for turn in (2, 4):
        for page, seat in zip(phones, (ann, ben), strict=True):
            expect(page.locator(".editor-word")).to_have_text(seat.state()["prompt"]["text"])
            build_one_tile(page)
        expect(tv.locator(".roll-call .tick")).to_have_count(2)
        take_turn(others)
        describe(host, f"Ann’s guess {turn}")
        describe(guest, f"Ben’s guess {turn}")
        expect(tv.locator(".route .passed")).to_have_count(turn)
        assert "guess " not in tv.locator(".stage-body").inner_text()
        assert phrase(2) not in tv.locator("main").inner_text()
        take_turn(others)

    links = hurry_to_recap(ann)["links"]
    for page in (tv, *phones):
        expect(page.locator(".scene .speech")).to_have_text([opening, links[-1]["text"]])
    expect(tv.locator(".trail .name")).to_have_text([NAMES[link["seat"]] for link in links])
    assert len(tiles_on(tv.locator(".trail > li").nth(1))) == len(links[1]["artwork"]["tiles"])
    expect(guest.locator(".reveal-cue")).to_have_text("Waiting for Ann to go on.")
    press(button(guest, "😂"))
    expect(tv.locator(".reaction")).to_contain_text("Ben")

    # The second chain is Ben's, so he may move it on too.
    press(button(host, "Next chain"))
    expect(tv.locator(".stage-progress")).to_have_text("Ben’s chain · 2 of 30")
    hurry_to_recap(ann)
    expect(tv.locator(".scene .opening .speech")).to_have_text(MARKUP)
    press(button(guest, "Next chain"))
    expect(tv.locator(".stage-progress")).to_contain_text("3 of 30")
    from_menu(host, "Skip to the vote")
    choose(host, "Skip to the vote")

    expect(tv.locator(".chain-cards > li")).to_have_count(30)
    assert_fits(tv)
    press(button(host, "Vote: Pupil 30’s chain"))
    expect(button(host, "Vote: Pupil 30’s chain")).to_have_attribute("aria-pressed", "true")
    press(guest.locator("[data-chain='1'] .chain-summary"))
    expect(guest.locator("dialog .thread > li:visible")).to_have_count(5)
    choose(guest, "This one!")
    for seat in others:
        seat.act("favourite", chain=1 if seat.number % 3 else 0)

    expect(tv.locator("h1")).to_have_text("Ben’s chain wins!")
    expect(tv.locator(".hearts")).to_have_text(["20", "9", "1"])
    assert_fits(tv)
    with guest.expect_download() as saved:
        press(button(guest, "Save as image"))
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    chains = ann.record()["chains"]
    assert [len(chain) for chain in chains] == [5] * 30
    assert {"Ann’s guess 2", "Ben’s guess 4"} <= {link.get("text") for c in chains for link in c}
    press(button(host, "Play again"))
    expect(guest.locator(".offers button:visible")).to_have_count(3)
