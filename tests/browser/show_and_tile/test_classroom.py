from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.shell.steps import assert_sound, button, choose, from_menu, join_as
from tests.browser.show_and_tile.playing import (
    CAT,
    SMALL_TV,
    assert_fits,
    build_cats,
    choose_first,
    expect_step,
    of_artist,
    reveal_the_rest,
    said,
)
from tests.running import eventually

BUILDERS = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay"]
RUDE = "bollocks"
# Everything that ever stands on the page, however briefly.
_KEEP_ALL_TEXT = """() => {
    window.everShown = "";
    new MutationObserver(() => (window.everShown += document.body.textContent))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_a_teacher_stays_in_charge_of_thirty(server, devices):
    options = {"approve": True, "build_seconds": 600, "guess_seconds": None}
    host = server.create("show-and-tile", "Teacher", role="presenter", **options)
    builders = [server.join(host.code, name) for name in BUILDERS]
    audience = [server.join(host.code, f"Pupil {n}", role="audience") for n in range(23)]
    ann, ben, cy, *_, fay = builders
    teacher, tv = devices.laptop(host), devices.tv(host.code, **SMALL_TV)
    tv.evaluate(_KEEP_ALL_TEXT)
    zoe = devices.phone(path=f"t/{host.code}")
    join_as(zoe, "Zoe", "Be in the audience")
    expect(teacher.get_by_text("Audience · 24")).to_be_visible()
    button(teacher, "Start the game").click()

    expect(zoe.locator(".stage-hint")).to_contain_text("You will guess every picture")
    words = choose_first(builders)
    build_cats(builders[:-1])
    fay.act("arrange", tiles=CAT)
    expect(tv.locator(".stage-hint")).to_have_text("Waiting for Fay…")
    expect(tv.locator(".mat-cover")).to_have_text(["No peeking"] * 6)
    button(teacher, "Add 30 seconds").click()
    eventually(lambda: host.state()["seconds_total"] == 630)
    button(teacher, "Go on without waiting").click()

    expect(teacher.locator("h1")).to_have_text("Check the pictures")
    expect(tv.locator(".stage-hint")).to_have_text("Teacher is checking the pictures.")
    expect(tv.locator("[data-tile]")).to_have_count(0)
    button(teacher, "Hide the picture by Fay").click()
    expect(of_artist(tv, fay.number).locator(".mat-cover")).to_have_text("Hidden")
    expect(of_artist(teacher, fay.number).locator("[aria-pressed=true]")).to_be_visible()
    assert_sound(teacher)
    button(teacher, "Approve and go on").click()

    expect(zoe.locator(".guess-card")).to_have_count(5)
    expect(tv.locator("[data-tile]")).to_have_count(5 * len(CAT))
    of_artist(zoe, ann.number).locator("input").fill(words[ann.number])
    of_artist(zoe, ben.number).locator("input").fill(words[ben.number])
    zoe.locator(".done-button").tap()
    for number, pupil in enumerate(audience):
        pupil.act("guess", artist=ann.number, text=words[ann.number] if number < 9 else RUDE)
        pupil.act("done")
    expect(tv.locator(".stage-note")).to_have_text("Audience: 24 of 24 done")
    guesses = [words[ann.number], RUDE, "teacher's nose", "Eli's lunch", "second thoughts"]
    for builder, text in zip(builders[1:], guesses, strict=True):
        builder.act("guess", artist=ann.number, text=text)
    for builder in builders:
        builder.act("done")

    queued = [guesses[0], "Caught by the family filter", *guesses[2:]]
    expect(teacher.locator(".queued-text")).to_have_text(queued)
    button(teacher, "Hide the guess by Dee").click()
    expect(teacher.locator(".struck")).to_have_count(2)
    assert_sound(teacher)
    button(teacher, "Approve and go on").click()

    expect(tv.locator(".said")).to_have_text([guesses[0], "Hidden", "Hidden", *guesses[3:]])
    button(teacher, "Hide the guess by Fay").click()
    expect(said(tv, "Hidden")).to_have_count(3)
    button(teacher, "Show the word").click()
    expect(tv.locator(".stage-note")).to_have_text("Audience: 10 of 24 got it.")
    expect(zoe.locator(".stage-note")).to_contain_text(f"“{words[ann.number]}”: right!")
    assert_fits(tv)
    assert_accessible(teacher)
    button(zoe, "😂").tap()
    tv.wait_for_function("() => everShown.includes('😂Zoe')")
    reveal_the_rest(host)

    expect_step(tv, "choose", 2)
    expect(tv.locator(".audience-board li").first).to_have_text("1Zoe2")
    expect(zoe.locator(".audience-board .you .score")).to_have_text("2")
    assert [host.state()["scores"][seat.number] for seat in (ann, ben, cy)] == [2, 1, 0]
    assert_fits(tv)
    from_menu(teacher, "End the game")
    choose(teacher, "End the game")
    expect(tv.locator("h1")).to_have_text("Ann wins!")
    expect(tv.locator(".stage-hint")).to_have_text("The host ended the game early.")
    assert_fits(tv)

    teacher.locator(f".exhibits [data-artist='{ann.number}']").click()
    button(teacher, "Hide the guess by Eli").click()
    expect(said(teacher, "Hidden")).to_have_count(4)
    button(teacher.locator("dialog"), "Hide the picture by Ann").click()
    expect(zoe.locator(f".exhibits [data-artist='{ann.number}'] .mat-cover")).to_have_text("Hidden")
    shown = tv.evaluate("everShown")
    assert "second thoughts" in shown
    assert RUDE not in shown
    assert "teacher's nose" not in shown
