"""Screens say what the table holds now: its names, its rulings, its result, and what comes next."""

import json
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose
from tests.browser.show_and_tile.playing import (
    SMALL_TV,
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    reveal_the_rest,
    said,
)


def expect_gone(name, *pages):
    """From the text and from every label."""
    for page in pages:
        page.wait_for_function("name => !document.body.outerHTML.includes(name)", arg=name)


def test_a_new_name_replaces_the_old_in_every_step(server, devices):
    host = server.create("show-and-tile", "Teacher", role="presenter", approve=True, rounds=1)
    host.act("options", options=UNTIMED)
    ann, ben = seats = [server.join(host.code, name) for name in ("Ann", "Xerxes 0")]
    host.act("start")
    pages = [devices.laptop(host), devices.phone(ann), devices.tv(host.code, **SMALL_TV)]
    teacher, phone, _ = pages
    names = (f"Xerxes {number}" for number in range(1, 10))

    def rename_in(step):
        for page in pages:
            expect_step(page, step)
        old, new = host.view()["seats"][ben.number]["name"], next(names)
        host.act("rename", seat=ben.number, name=new)
        expect_gone(old, *pages)
        expect(teacher.locator("main")).to_contain_text(new)

    rename_in("choose")
    words = choose_first(seats)
    rename_in("build")
    build_cats(seats)
    rename_in("review")
    host.act("approve")
    rename_in("guess")
    ben.act("guess", artist=ann.number, text=words[ann.number])
    host.act("skip")
    rename_in("review")
    host.act("approve")
    rename_in("reveal")
    host.act("next")
    host.act("next")
    expect(phone.locator("h1")).to_contain_text("presents")
    rename_in("reveal")
    reveal_the_rest(host)
    rename_in("favourite")
    ann.act("favourite", round=1, artist=ben.number)
    ben.act("favourite", round=1, artist=ann.number)
    for page, artist in ((teacher, ann), (phone, ben)):
        page.locator(f".exhibits [data-artist='{artist.number}']").click()
    rename_in("over")

    host.act("kick", seat=ben.number)
    expect_gone("Xerxes", *pages)
    expect(said(teacher, words[ann.number])).to_contain_text("Removed player")
    choose(teacher, "Close")
    with teacher.expect_download() as download:
        button(teacher, "Save a poster (SVG)").click()
    poster = "".join(ElementTree.parse(download.value.path()).getroot().itertext())
    assert "Removed player" in poster
    assert "Xerxes" not in poster


def test_headline_podium_and_gallery_agree_whoever_has_left(server, devices):
    ann, ben, cy, dee = seats = server.party("show-and-tile", 4, rounds=2, **UNTIMED)
    tv = devices.tv(ann.code, **SMALL_TV)
    words = choose_first(seats)
    build_cats(seats)
    for seat in (ann, ben, cy):
        dee.act("guess", artist=seat.number, text=words[seat.number])
    ann.act("skip")
    reveal_the_rest(ann)
    expect_step(tv, "choose", 2)
    expect(tv.locator(".standings .name").first).to_have_text("Dee")
    dee.act("leave")
    expect(tv.locator(".standings .name")).to_have_text(["Ann", "Ben", "Cy"])

    words = choose_first([ann, ben, cy])
    build_cats([ann, ben, cy])
    ben.act("guess", artist=cy.number, text=words[cy.number])
    ann.act("skip")
    reveal_the_rest(ann)
    cy.act("leave")
    ann.act("skip")
    gallery = devices.phone(path=f"g/{ann.view()['gallery']}")
    for page, rows in ((tv, ".podium"), (gallery, ".scoreboard")):
        expect(page.get_by_role("heading", name="Cy wins!")).to_be_visible()
        expect(page.locator(f"{rows} .name")).to_have_text(["Cy", "Ben", "Ann"])


def test_one_action_rules_on_equal_guesses_and_says_whose_ruling_it_is(server, devices):
    ann, ben, cy, dee = seats = server.party("show-and-tile", 4, **UNTIMED)
    choose_first(seats)
    build_cats(seats)
    for seat, text in ((cy, "traffic jam"), (dee, "a traffic jam")):
        seat.act("guess", artist=ben.number, text=text)
    for action in ("skip", "next", "next", "next"):
        ann.act(action)
    sent = []
    host, artist = devices.phone(ann, path=None), devices.phone(ben)
    host.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    host.goto(f"t/{ann.code}")

    for page, label, ruling, points in [
        (artist, "Accept", "Accepted by the artist", 1),
        (host, "Reject", "Rejected by the host", 0),
        (host, "Accept", "Accepted by the host", 1),
    ]:
        button(page, label).tap()
        for screen in (host, artist):
            expect(screen.locator(".ruling")).to_have_text(ruling)
        assert ann.state()["scores"][2:] == [points, points]
    assert len({json.loads(text)["id"] for text in sent if "guesser" in text}) == 2
    assert_sound(host)


def test_whoever_joins_in_the_last_round_is_promised_the_next_game(server, devices):
    seats = server.party("show-and-tile", rounds=1, **UNTIMED)
    host = seats[0]
    phone = devices.phone(server.join(host.code, "Cy"))
    hint = phone.locator(".stage-hint")
    for step in ("choose", "build", "guess"):
        expect_step(phone, step)
        expect(hint).to_have_text("This is the last round. You join in at the next game.")
        host.act("skip")
    reveal_the_rest(host)
    expect(hint).to_have_text("The players are picking their favourites.")


def test_a_builder_is_told_that_their_picture_is_hidden(server, devices):
    ann, ben, cy = seats = server.party("show-and-tile", 3, rounds=1, **UNTIMED)
    choose_first(seats)
    phone, other = devices.phone(ben), devices.phone(cy)
    notice = phone.locator(".hidden-notice")
    expect_step(phone, "build")
    for hidden in (True, False, True):
        ann.act("hide", artist=ben.number, hidden=hidden)
        expect(notice).to_be_visible(visible=hidden)
    for step in ("build", "guess", "reveal"):
        for page in (phone, other):
            expect_step(page, step)
        expect(notice).to_have_text("The host has hidden your picture from the others.")
        expect(phone.locator("h1")).to_be_in_viewport()
        expect(other.locator(".hidden-notice")).to_be_hidden()
        ann.act("skip")
    reveal_the_rest(ann)
    expect_step(other, "favourite")
    ann.act("hide", round=1, artist=cy.number)
    expect(other.locator(".hidden-notice")).to_contain_text("hidden one of your pictures")
