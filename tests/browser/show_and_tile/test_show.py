from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder
from tests.browser.shell.steps import assert_sound, button, from_menu
from tests.browser.show_and_tile.playing import (
    CAT,
    SMALL_TV,
    UNTIMED,
    assert_fits,
    build_cats,
    choose_first,
    expect_step,
    of_artist,
    pick_word,
    reveal_the_rest,
)

AWKWARD_NAMES = ["W" * 24, "<img src=x>", "محمد عبد الله", "さくら🌸", "Дмитрий", "{name}"]
# After each change of the page: how many tiles lie on the mat, and how many guesses face down.
_FOLLOW_REVEAL = """() => {
    window.moments = [];
    new MutationObserver(() => {
        const count = (parts) => document.querySelectorAll(`.reveal ${parts}`).length;
        if (count("li")) moments.push([count("[data-tile]"), count(".face-down")]);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""


def test_a_reveal_replays_the_picture_and_turns_the_guesses_one_by_one(server, devices):
    ann, *others = seats = server.party("show-and-tile", 5, **UNTIMED)
    choose_first(seats)
    for tile in CAT:
        ann.act("place", **tile)
    ann.act("done")
    build_cats(others)
    for seat, text in zip(others, ["my uncle", "a bad day", "My Uncle", "gravy"], strict=True):
        seat.act("guess", artist=ann.number, text=text)
    tv = devices.tv(ann.code, reduced_motion="no-preference", **SMALL_TV)
    expect_step(tv, "guess")
    tv.evaluate(_FOLLOW_REVEAL)
    ann.act("skip")

    expect(tv.locator(".said")).to_have_text(["a bad day", "gravy", "my uncle"])
    expect(tv.locator(".face-down")).to_have_count(0)
    expect(tv.locator("[data-tile]")).to_have_count(len(CAT))
    tiles, face_down = zip(*tv.evaluate("moments"), strict=True)
    assert tiles[0] < len(CAT)
    assert list(dict.fromkeys(face_down)) == [3, 2, 1, 0]


def test_twelve_players_with_any_names_fit_the_tv_and_a_phone(server, devices):
    host = server.create("show-and-tile", "Ann", rounds=2, **UNTIMED)
    names = [*AWKWARD_NAMES, *(f"{'M' * 22}{number}" for number in range(5))]
    seats = [host, *(server.join(host.code, name) for name in names)]
    fan = server.join(host.code, "W" * 23, role="audience")
    host.act("start")
    tv, phone = devices.tv(host.code, locale="de", **SMALL_TV), devices.phone(host, locale="fr")

    def check(step, round_number):
        for page in (tv, phone):
            expect_step(page, step, round_number)
        assert_fits(tv)
        phone.wait_for_function(
            "() => [...document.querySelectorAll('.stage-frame, .stage-body')]"
            ".every((part) => part.scrollWidth <= part.clientWidth)"
        )

    check("choose", 1)
    expect(tv.locator(".roll-call .name")).to_have_text(["Ann", *names])
    words = choose_first(seats)
    build_cats(seats)
    check("guess", 1)
    for seat in [*seats[1:], fan]:
        seat.act("guess", artist=0, text=f"{seat.number} " + "wobbly " * (seat.number - 1))
        seat.act("guess", artist=1 + seat.number % 2, text=words[1 + seat.number % 2])
    host.act("skip")
    host.act("next")
    expect(tv.locator(".guess-said.wrong")).to_have_count(11)
    check("reveal", 1)
    reveal_the_rest(host)
    check("choose", 2)
    for _ in ("choose", "build", "guess"):
        host.act("skip")
    reveal_the_rest(host)
    check("favourite", 2)
    fan.act("favourite", round=1, artist=5)
    for seat in seats:
        seat.act("favourite", round=1, artist=(seat.number + 1) % 4 if seat.number < 4 else 2)
    check("over", 2)
    expect(tv.locator(".favourites li").last).to_contain_text("♥ das Publikum")


def test_cardboard_and_screens_share_a_table_that_a_latecomer_joins(server, devices):
    host, guest = server.party("show-and-tile", real_tiles=True, **UNTIMED)
    ann, ben = devices.phone(host), devices.phone(guest)
    word = pick_word(ann)
    pick_word(ben)
    expect_step(ann, "build")
    ann.locator(".secret-word").tap()
    expect(ann.locator(".secret-word bdi")).to_have_text(word)
    assert_sound(ann)
    ann.reload()
    expect(ann.locator(".secret-word")).to_have_text("Tap to see your word")
    button(ben, "Build on the screen").tap()
    builder = Builder(ben)
    builder.lay("square", 5, 5)

    cy = devices.phone(server.join(host.code, "Cy"))
    expect(cy.locator(".stage-hint")).to_contain_text("You join in at the next round")
    expect(of_artist(cy, 0)).to_contain_text("Real tiles, on the table")
    expect(of_artist(cy, 1).locator("[data-tile]")).to_have_count(1)
    assert_sound(cy)
    from_menu(ann, "Hide a picture")
    for cover in ("Hidden", ""):
        button(ann, "Hide the picture by Ben").tap()
        for page in (cy, ann):
            expect(of_artist(page, 1).locator(".mat-cover")).to_have_text(cover)
    button(ann, "Close").tap()
    button(ann, "Done").tap()
    builder.done()

    expect(of_artist(ben, 0)).to_contain_text("Real tiles, on the table")
    of_artist(ben, 0).locator("input").fill(word)
    button(ben, "Done").tap()
    button(ann, "Done (0 of 1)").tap()
    button(ann, "Show the word").tap()
    expect(cy.locator(".gain")).to_have_text(["+2", "+1"])
    reveal_the_rest(host)
    expect(cy.locator(".word-card")).to_have_count(2)

    host.act("end")
    with ann.expect_download() as download:
        button(ann, "Save a poster (SVG)").tap()
    lines = list(ElementTree.parse(download.value.path()).getroot().itertext())
    assert lines[2:8] == ["1", "Ann", "2", "2", "Ben", "1"]
    assert {word, "✓ Ben"} <= set(lines)
    host.act("lobby")
    host.act("add_bot")
    expect(ann.get_by_text("Bots cannot see cardboard")).to_be_visible()
