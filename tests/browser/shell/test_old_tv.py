"""A smart TV with none of the APIs that came after Chromium 85."""

from playwright.sync_api import expect

from tests.browser.challenge.playing import sign, solution, vote_for_the_lowest_seats
from tests.browser.shell.old_chromium import removal_script
from tests.browser.shell.steps import button, players
from tests.browser.show_and_tile.playing import (
    SMALL_TV,
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    reveal_the_rest,
    said,
)
from tests.browser.telephone.playing import hurry_to_recap, take_turn

NEWER = "[[].at, Object.hasOwn, window.structuredClone, document.body.replaceChildren]"


def test_an_old_tv_opens_a_table_and_shows_every_game(devices, server):
    tv = devices.laptop(path=None, **SMALL_TV)
    tv.add_init_script(removal_script())
    tv.goto("")
    button(tv, "Play with friends").first.click()
    assert tv.evaluate(NEWER) == [None] * 4
    tv.get_by_role("button", name="Use this screen as the TV").click()
    tv.wait_for_url("**/screen")
    ann, ben = (server.join(tv.url.split("/")[-2], name) for name in ("Ann", "Ben"))
    expect(players(tv)).to_have_text(["Ann", "Ben"])

    ann.act("lobby", game="show-and-tile")
    ann.act("options", options={"rounds": 1} | UNTIMED)
    ann.act("start")
    watch_show_and_tile(tv, ann, ben)
    ann.act("lobby", game="shiho")
    ann.act("start")
    watch_shiho(tv, ann, ben)
    ann.act("lobby", game="telephone")
    ann.act("options", options={"write_seconds": None})
    cy = server.join(ann.code, "Cy")
    ann.act("start")
    watch_telephone(tv, ann, ben, cy)
    ann.act("lobby", game="challenge")
    ann.act("options", options={"task": "mixed", "rounds": 2})
    ann.act("start")
    watch_challenge(tv, ann, ben, cy)


def watch_show_and_tile(tv, *seats):
    ann, ben = seats
    expect_step(tv, "choose")
    choose_first(seats)
    expect_step(tv, "build")
    ann.act("pause")
    expect(tv.get_by_role("heading", name="Paused")).to_be_visible()
    ann.act("resume")
    build_cats(seats)
    expect_step(tv, "guess")
    expect(tv.locator(".picture [data-tile]").first).to_be_visible()
    for seat, other in (seats, seats[::-1]):
        seat.act("guess", artist=other.number, text="qwerty")
        seat.act("done")
    expect_step(tv, "reveal")
    ann.act("next")
    expect(said(tv, "qwerty")).to_be_visible()
    reveal_the_rest(ann)
    expect_step(tv, "favourite")
    ann.act("favourite", round=1, artist=ben.number)
    ben.act("favourite", round=1, artist=ann.number)
    expect(tv.locator(".podium")).to_be_visible()


def watch_shiho(tv, *seats):
    expect(tv.locator(".shiho-square")).to_have_count(25)
    moves = {0: ["1@d1", "1@a5", "1@e5", "2@a5"], 1: ["1@a1", "1@b1", "1@c1", "2@d1"]}
    while (view := seats[0].view())["status"] == "playing":
        turn = view["state"]["turn"]
        seats[turn].act("move", move=moves[turn].pop(0))
    expect(tv.locator("[data-line]").first).to_be_attached()
    expect(tv.get_by_text("Ben wins")).to_be_visible()


def watch_telephone(tv, *seats):
    for link in (1, 2, 3):
        expect(tv.get_by_text(f"Link {link} of 3")).to_be_visible()
        take_turn(seats)
    hurry_to_recap(seats[0])
    expect(tv.get_by_text("It ended as")).to_be_visible()
    seats[0].act("skip")
    expect(tv.locator(".chain-cards > li")).to_have_count(3)
    for seat in seats:
        seat.act("favourite", chain=1)
    expect(tv.get_by_text("Ben’s chain wins")).to_be_visible()


def watch_challenge(tv, *seats):
    expect_step(tv, "build")
    for seat in seats:
        seat.act("arrange", tiles=solution(seat))
    expect(tv.locator(".solution [data-tile]").first).to_be_visible()
    seats[0].act("next")
    for seat in seats:
        sign(seat)
        seat.act("done")
    expect_step(tv, "vote", 2)
    for seat in seats:
        vote_for_the_lowest_seats(seat)
    expect(tv.locator(".winners > li").first).to_contain_text("Ann")
    seats[0].act("next")
    expect(tv.get_by_text("Ann wins")).to_be_visible()
