"""Several players on one tablet."""

from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder
from tests.browser.shell.steps import assert_sound, button, choose, from_menu, players, press
from tests.browser.show_and_tile.playing import (
    UNTIMED,
    build_cats,
    choose_first,
    of_artist,
    pick_word,
    said,
)
from tests.running import eventually

TABLET = {"viewport": {"width": 600, "height": 800}}
SLEEP = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""
# Looks after every change of the page, so that a flash counts too.
WATCH_COVERS = """new MutationObserver(() => {
    const secret = document.querySelector(".word-card, .secret-word, .editor-word");
    if (secret && document.querySelector(".pass-cover")) console.error("A secret shows.");
}).observe(document, { subtree: true, childList: true })"""


def take(page, name):
    expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
    button(page, f"I am {name}").tap()


def test_two_on_a_tablet_play_with_a_phone_and_a_bot(server, devices):
    host = server.create("show-and-tile", rounds=1, **UNTIMED)
    tablet = devices.phone(host, path=None, **TABLET)
    tablet.add_init_script(WATCH_COVERS)
    tablet.goto(f"t/{host.code}")
    button(tablet, "Add a player on this device").tap()
    tablet.get_by_label("Name", exact=True).fill("Bo")
    choose(tablet, "Join")
    eventually(lambda: len(host.view()["seats"]) == 2)
    cy = server.join(host.code, "Cy")
    phone = devices.phone(cy)
    host.act("add_bot")
    expect(players(tablet)).to_have_count(4)
    press(button(tablet, "Start the game"))

    expect(tablet.locator(".stage-hint")).to_contain_text("Next: Bo.")
    assert_sound(tablet)
    button(tablet, "I am Ann").dblclick()
    expect(tablet.locator(".word-card")).to_have_count(2)
    assert host.state()["word"] is None
    pick_word(tablet)
    pick_word(phone)
    for page in (tablet, phone):
        Builder(page).lay("square", 5, 5)
        Builder(page).done()

    expect(phone.get_by_role("heading", name="Bo is picking a word")).to_be_visible()
    take(tablet, "Bo")
    word = pick_word(tablet)
    expect(phone.get_by_role("heading", name="Bo is building")).to_be_visible()
    Builder(tablet).lay("large", 5, 5)
    expect(of_artist(phone, 1).locator("[data-tile]")).to_have_count(1)
    for interrupt in (tablet.reload, lambda: tablet.evaluate(SLEEP)):
        interrupt()
        expect(button(tablet, "I am Bo")).to_be_visible()
        expect(tablet.get_by_text(word, exact=True)).to_have_count(0)
        take(tablet, "Bo")
        expect(tablet.locator(".editor-word")).to_have_text(word)
    from_menu(tablet, "Go on without waiting")  # As the host, though Bo has the tablet.

    expect(tablet.locator(".stage-hint")).to_contain_text("you guess aloud next")
    cy.act("guess", artist=0, text="qwerty")
    cy.act("done")
    expect(tablet.locator(".stage-hint")).to_have_text("Bo, what is it? Say one guess aloud.")
    expect(tablet.get_by_text("qwerty")).to_have_count(0)
    button(tablet, "Everyone has guessed").tap()
    expect(said(tablet, "qwerty")).to_be_visible()
    button(tablet, "Show the word").tap()
    for scores in ([2, 1, 0, 0], [0, 0, 0, 0], [2, 1, 0, 0]):
        button(tablet, "Bo").tap()
        expect(button(phone, "Bo")).to_have_attribute("aria-pressed", str(scores[1] == 1).lower())
        assert host.state()["scores"][:2] == scores[:2]
    assert_sound(tablet)
    while host.act("next")["state"]["step"] == "reveal":
        pass

    for name in ("Ann", "Bo"):
        take(tablet, name)
        tablet.locator("button.exhibit[data-artist='2']").tap()
    cy.act("favourite", round=1, artist=0)
    expect(tablet.locator(".podium")).to_be_visible()
    press(tablet.locator("button.exhibit[data-artist='0']"))
    expect(tablet.locator("dialog .guess-said.right").last).to_contain_text("Said aloud")
    choose(tablet, "Close")
    button(tablet, "Play again").tap()
    expect(button(tablet, "I am Ann")).to_be_visible()

    phone.goto(f"t/{host.code}?new#seat={host.token}")
    expect(phone.locator(".word-card")).to_have_count(2)
    expect(button(tablet, "I am Bo")).to_be_visible()
    assert host.state()["queued"] == []


def test_a_tablet_covers_the_review_offers_six_words_and_asks_who_leaves(server, devices):
    options = {"approve": True, "pick_words": True} | UNTIMED
    seats = ann, *_ = server.party("show-and-tile", 3, start=False, **options)
    tablet = devices.phone(ann, storage_state=devices.holding(*seats), **TABLET)
    eventually(lambda: all(seat["device"] is not None for seat in ann.view()["seats"]))
    ann.act("start")
    for seat in seats:
        choose_first([seat])
        build_cats([seat])
    expect(tablet.locator(".stage-hint")).to_have_text("The host checks first.")
    take(tablet, "Ann")
    button(tablet, "Approve and go on").tap()
    expect(tablet.locator(".aloud-choices li")).to_have_count(6)
    expect(tablet.locator(".aloud-choices li")).to_have_text(ann.state()["choices"]["0"])
    assert_sound(tablet)

    from_menu(tablet, "Leave the table")
    choose(tablet, "Cy")
    choose(tablet, "Leave the table")
    expect(tablet.locator(".stage-hint")).to_have_text("Ben, what is it? Say one guess aloud.")
