"""On a small phone, nothing covers what is being read or moves what is about to be tapped."""

from playwright.sync_api import expect

from tests.browser.shell.steps import button, press
from tests.browser.telephone.playing import box, hurry_to_recap, seat_party, take_turn

SMALL_PHONE = {"width": 320, "height": 568}
NAMES = ["Ann", "Wolfeschlegelsteinhausen", "Marie-Louise Dumont-Roux", "Di"]
# Emoji take no taps, so the sky has to be made solid before it can be found.
_IS_ABOVE_THE_EMOJI = """text => {
    const sky = document.querySelector(".reaction-sky");
    const { x, y, width, height } = text.getBoundingClientRect();
    sky.style.pointerEvents = "auto";
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    sky.style.pointerEvents = "";
    return text.contains(top);
}"""


def test_a_full_box_the_emoji_the_vote_and_a_rematch(server, devices):
    ann, *others = seats = seat_party(server, NAMES, links=2)
    ann.act("start")
    page = devices.phone(ann, viewport=SMALL_PHONE)
    box(page).fill("a moth " * 12)
    expect(page.get_by_role("alert")).to_have_text("There is room for only 80 characters.")
    box(page).press("Backspace")
    expect(page.get_by_role("alert")).to_be_hidden()
    press(button(page, "Done"))
    take_turn(others)
    expect(page.locator(".editor")).to_be_visible()
    take_turn(seats)

    hurry_to_recap(ann)
    text = page.locator("[data-phase=recap] .scene .speech").element_handle()
    page.wait_for_function(_IS_ABOVE_THE_EMOJI, arg=text)

    ann.act("skip")
    cards, hint = page.locator(".chain-cards"), page.locator(".stage-hint")
    expect(cards).to_be_visible()
    tops = {cards.bounding_box()["y"]}
    for seat in seats[:-1]:
        before = hint.text_content()
        seat.act("favourite", chain=0)
        expect(hint).not_to_have_text(before)
        tops.add(cards.bounding_box()["y"])
    assert len(tops) == 1

    others[2].act("favourite", chain=0)
    press(button(page, "Play again"))
    toast = page.locator(".toast").bounding_box()
    expect(box(page)).to_be_visible()
    assert toast["y"] + toast["height"] <= page.locator(".stage-head").bounding_box()["y"]
