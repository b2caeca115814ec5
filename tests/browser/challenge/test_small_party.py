"""A few players, who reload, tap twice, give up and come late."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.challenge.playing import UNTIMED, seat_class, sign, signer
from tests.browser.editor.gestures import tiles_on
from tests.browser.shell.steps import button, choose, from_menu, menu_entries, press
from tests.browser.show_and_tile.playing import SMALL_TV, expect_step
from tests.browser.taps.thumb import Thumb
from tests.challenge.play.driver import HALVES, OTHER_HALVES, SQUARE, lesson

BOARD = "How everyone is doing"
SMALL_PHONE = {"width": 320, "height": 568}
ON_ITS_SIDE = {"width": 640, "height": 360}


def test_a_hint_giving_up_and_two_solutions(server, devices):
    ann, ben, cy = server.party("challenge", 3, lesson=lesson(SQUARE), **UNTIMED)
    phone = devices.phone(ann, None)
    thumb = Thumb(phone, f"t/{ann.code}", slow=True)
    hint = phone.locator("[data-tool=hint]")
    expect(hint).to_contain_text("−350 points")
    thumb.double(hint)
    phone.reload()
    expect(hint).to_be_disabled()
    assert ann.state()["roster"]["hints"] == [1, 0, 0]
    assert_accessible(phone)

    ben.act("place", **HALVES[0])
    ben.act("help")
    expect(button(phone, "1 hand up")).to_be_visible()
    from_menu(phone, BOARD)
    expect(phone.locator(".desk").first).to_have_accessible_name("Ben: Asks for help · 50% filled")
    expect(phone.locator("dialog [data-tile]")).to_have_count(0)
    choose(phone, "Close")

    press(button(phone, "1 hand up"))
    choose(phone, "Give up on this outline")
    press(button(phone, "Try again"))
    expect(hint).to_be_visible()
    ben.act("arrange", tiles=HALVES)
    ann.act("arrange", tiles=OTHER_HALVES)
    expect(phone.locator(".prize")).to_contain_text("+626")
    cy.act("arrange", tiles=HALVES)
    expect(phone.locator(".finders p")).to_have_text(["Ben and Cy", "Ann"])
    assert_accessible(phone)


def test_the_board_keeps_still_under_a_finger_and_off_the_tv(server, devices):
    teacher, (_, ben) = seat_class(server, ["Ann", "Ben"], lesson=lesson(SQUARE))
    # The shared screen of a private table holds the teacher's own seat.
    teacher.act("settings", settings={"spectators": False})
    teacher.act("start")
    ben.act("place", **HALVES[0])
    board, tv = devices.laptop(teacher), devices.tv(teacher.code, teacher, **SMALL_TV)
    names = board.locator(".desk .name")
    expect(names).to_have_text(["Ann", "Ben"])
    board.clock.install()
    board.locator(".desk").first.hover()
    board.mouse.down()
    ben.act("help")
    expect(board.locator("[data-status=help] .desk")).to_have_count(1)
    board.clock.fast_forward(10_000)
    ben.act("hint")
    expect(board.locator(".desk-hints")).to_have_count(1)
    assert names.all_inner_texts() == ["Ann", "Ben"]
    board.mouse.move(0, 0)
    board.mouse.up()
    board.clock.fast_forward(10_000)
    expect(names).to_have_text(["Ben", "Ann"])
    assert_accessible(board)

    expect(tv.locator(".class > li")).to_have_count(2)
    expect(tv.locator(".desk, .picture [data-tile]")).to_have_count(0)
    assert BOARD not in menu_entries(tv)


def test_approval_a_double_tap_on_a_vote_and_the_show(server, devices):
    options = {"task": "words", "rounds": 2, "approve": True, **UNTIMED}
    ann, ben, *_ = seats = server.party("challenge", 5, **options)
    phone = devices.phone(ann, None)
    thumb = Thumb(phone, f"t/{ann.code}")
    guest = server.join(ann.code, "Guest", "audience")
    tv = devices.tv(ann.code, **SMALL_TV)
    for seat in seats:
        sign(seat)
        seat.act("done")
    expect(tv.locator(".stage-hint")).to_have_text("Ann is checking the pictures.")
    press(button(phone, "Hide the picture by Ben"))
    expect(button(phone, "Hide the picture by Ben")).to_have_attribute("aria-pressed", "true")
    press(button(phone, "Approve and go on"))

    thumb.double(button(phone, "Vote for picture 2"))
    phone.reload()
    expect(phone.locator(".stage-hint")).to_contain_text("(2 of 3)")
    ballots = ann.state()["pairs"]
    assert [ballot["choice"] for ballot in ballots] == [1, None, None]
    shown = [tiles_on(side)[0].turn for side in phone.locator(".candidate").all()]
    assert shown == [signer(picture) for picture in ballots[1]["pictures"]]
    assert ben.number not in shown
    assert_accessible(phone)

    phone.goto("about:blank")
    phone = devices.phone(guest)
    press(button(phone, "Vote for picture 1"))
    expect(phone.locator(".stage-hint")).to_contain_text("(2 of")
    latecomer = devices.phone(server.join(ann.code, "Zoe"))
    expect(latecomer.locator(".stage-hint")).to_contain_text("You join in at the next round.")

    tv.emulate_media(reduced_motion="no-preference")
    tv.clock.install()
    tv.clock.pause_at(tv.evaluate("Date.now() / 1000 + 1"))
    ann.act("skip")
    expect_step(tv, "best")
    winner = tv.locator(".winners > li").first
    expect(winner.locator(".name")).to_be_hidden()
    expect(tv.locator(".result-standings")).to_be_hidden()
    for _ in range(len(seats) + 1):
        tv.clock.fast_forward(5000)
    expect(winner.locator(".name")).to_be_visible()
    expect(tv.locator(".result-standings")).to_be_visible()
    ann.act("next")
    expect(latecomer.locator(".editor-mat")).to_be_visible()


def test_small_phones_keep_names_and_the_price_of_a_hint_on_one_line(server, devices):
    names = ["Mohammed", "Christopher", *(f"Kid {number}" for number in range(38))]
    teacher, (pupil, *_) = seat_class(server, names)
    teacher.act("start")
    board = devices.phone(teacher, viewport=SMALL_PHONE)
    phone = devices.phone(pupil, viewport=ON_ITS_SIDE)
    expect(phone.locator("[data-tool=hint] small")).to_have_attribute("data-fit", "whole")
    expect(board.locator(".desk .name[data-fit=whole]")).to_have_count(len(names))
