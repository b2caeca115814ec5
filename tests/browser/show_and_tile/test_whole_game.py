from itertools import cycle

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.editor.gestures import Builder, tiles_on
from tests.browser.shell.steps import assert_sound, button, from_menu, play_bots
from tests.browser.show_and_tile.playing import (
    SMALL_TV,
    UNTIMED,
    expect_step,
    of_artist,
    pick_word,
    said,
)
from tests.running import eventually

WRONG = "spaghetti junction"
SHAPES = ["large", "square", "rhombus"]


def wave_until_seen(builder, mat):
    """The TV shows a tile under a finger only for as long as it hears of it."""
    places = cycle([(5, 5), (4, 5)])

    def seen():
        builder.steer(*next(places))
        return mat.locator("[data-tile]").count() == 1

    eventually(seen)


def test_three_phones_and_a_tv_play_through_a_crash(server, devices):
    seats = server.party("show-and-tile", 3, start=False, **UNTIMED)
    ann, ben, cy = phones = [devices.phone(seat) for seat in seats]
    tv = devices.tv(seats[0].code, **SMALL_TV)
    ann.get_by_label("Rounds").select_option("2")
    expect(ben.get_by_label("Rounds")).to_have_value("2")
    button(ann, "Start the game").tap()

    def check(step, round_number):
        for page in [*phones, tv]:
            expect_step(page, step, round_number)
        # The editor has its own tests, and the TV shows the same mats for building and guessing.
        if step == "build" and round_number == 1:
            assert_accessible(tv)
        elif step == "guess" and round_number == 1:
            assert_sound(ann)
        elif step not in ("build", "guess"):
            assert_sound(ann)
            assert_accessible(tv)

    def choose_and_build(round_number):
        check("choose", round_number)
        # Ann takes her first card's starred word.
        words = [pick_word(ann, 2), pick_word(ben), pick_word(cy)]
        check("build", round_number)
        for number, phone in enumerate(phones):
            builder, on_tv = Builder(phone), of_artist(tv, number)
            builder.take(SHAPES[number], 4, 5)
            wave_until_seen(builder, on_tv)
            builder.let_go()
            builder.done()
            if phone is not cy:
                expect(on_tv.get_by_role("img", name="ready")).to_be_visible()
        check("guess", round_number)
        assert tiles_on(of_artist(tv, 0)) == tiles_on(of_artist(ben, 0)) != []
        return words

    def guess(phone, *texts):
        phone.locator(".guess-card input").first.tap()
        for text in texts:
            phone.keyboard.insert_text(text)
            phone.keyboard.press("Enter")
        button(phone, "Done").tap()

    def show_word(phone, word):
        expect(tv.locator(".revealed-word")).to_have_text("?")
        button(phone, "Show the word").tap()
        expect(tv.locator(".revealed-word bdi")).to_have_text(word)

    def expect_scores(*scores):
        for seat, score in enumerate(scores):
            expect(tv.locator(f"[data-seat='{seat}'] .score")).to_have_text(str(score))

    words = choose_and_build(1)
    guess(ann, words[1], WRONG)
    guess(ben, f"a {words[0].upper()}?", WRONG)
    field = of_artist(cy, 0).locator("input")
    field.tap()
    cy.keyboard.type("close ")
    expect(tv.locator(".stage-hint")).to_have_text("Waiting for Cy…")
    server.kill()
    cy.keyboard.type("eno")
    server.start()
    cy.keyboard.type("ugh")
    expect(field).to_be_focused()
    button(cy, "Done (1 of 2)").tap()

    for page in [*phones, tv]:
        expect_step(page, "reveal")
    expect(tv.locator(".said")).to_have_text([f"a {words[0].upper()}?", "close enough"])
    expect(ben.locator(".next-button")).to_be_hidden()
    show_word(ann, words[0])
    expect_scores(3, 1, 0)
    button(said(ann, "close enough"), "Accept").tap()
    expect_scores(3, 1, 1)
    expect(button(ann, "Reject")).to_have_count(2)
    check("reveal", 1)
    button(ann, "Next picture").tap()
    show_word(ben, words[1])
    button(ben, "Next picture").tap()
    show_word(cy, words[2])
    expect(tv.locator(".guessers .name")).to_have_text(["Ann, Ben"])
    expect(tv.locator(".verdict")).to_contain_text(WRONG)
    button(cy, "Accept").tap()
    expect_scores(5, 4, 3)
    expect(tv.locator(".ruling")).to_have_text("Accepted by the artist")
    button(ann, "Reject").tap()
    expect_scores(4, 3, 1)
    expect(button(cy, "Accept")).to_be_hidden()
    button(cy, "Next round").tap()

    button(ben, f"Show me how: {words[1]}").tap()
    expect(ben.locator("dialog [data-tile]").first).to_be_visible()
    assert_accessible(ben)
    button(ben, "Close").tap()
    words = choose_and_build(2)
    guess(ann, WRONG, WRONG)
    guess(ben, WRONG, words[2])
    guess(cy, WRONG, words[1])
    for phone, word in zip(phones, words, strict=True):
        show_word(phone, word)
        button(phone, "On to the favourites" if phone is cy else "Next picture").tap()

    check("favourite", 2)
    expect(ann.locator(".exhibit")).to_have_count(4)
    for phone, artist in zip(phones, (2, 2, 0), strict=True):
        phone.locator(f".exhibit[data-round='1'][data-artist='{artist}']").tap()
    expect(ann.locator(".exhibits li")).to_have_count(6)
    check("over", 2)
    for page in (tv, cy):
        expect(page.locator("h1")).to_have_text("Ben wins!")
        expect(page.locator(".plinth")).to_have_text(["16 points", "24 points", "24 points"])
        expect(page.locator(".fans")).to_have_text(["♥ Ann and Ben", "♥ Cy"])
    button(ann, "Play again").tap()
    expect_step(tv, "choose")


# A bot moves on from its own picture by itself, so looking and pressing must be one act.
_PRESS_ON = """() => {
    document.querySelector(".next-button:not([hidden])")?.click();
    return !document.querySelector("[data-step=reveal]");
}"""


def test_one_person_plays_two_bots_from_one_tap(devices):
    phone = devices.phone()
    play_bots(phone, "Play two bots")
    expect_step(phone, "choose")
    from_menu(phone, "Change the timers")
    for timer in ("Time to build", "Time to guess"):
        phone.get_by_label(timer).select_option(label="No timer")
    assert_accessible(phone)
    button(phone, "Close").tap()

    for round_number in range(1, 5):
        expect_step(phone, "choose", round_number)
        pick_word(phone)
        builder = Builder(phone)
        expect(phone.get_by_role("timer")).to_be_hidden()
        builder.lay("large", 5, 5)
        builder.done()
        expect_step(phone, "guess", round_number)
        for bot in (1, 2):
            expect(of_artist(phone, bot).locator("[data-tile]").nth(1)).to_be_attached()
            of_artist(phone, bot).locator("input").fill(WRONG)
        button(phone, "Done").tap()
        expect_step(phone, "reveal", round_number)
        expect(phone.locator(".guessers .avatar")).to_have_count(2)
        phone.wait_for_function(_PRESS_ON, polling=200, timeout=120_000)

    expect(phone.locator(".exhibit")).to_have_count(8)
    phone.locator(".exhibit").first.tap()
    expect(phone.locator(".podium li")).to_have_count(3)
    expect(phone.locator(".exhibits li")).to_have_count(12)
    expect(phone.locator(".fans").filter(has_text="Guest")).to_have_count(1)
