"""Time banks, matches, undo by consent, and what the endings say."""

import re

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose
from tests.browser.shiho.board import detail, expect_played, headline, make_move

SMALL = {"width": 320, "height": 568}


def test_a_bank_ticks_runs_out_and_scores_in_a_match(devices, server):
    ann, _ = server.party("shiho", start=False, clock={"seconds": 2}, games=2)
    tv = devices.tv(ann.code)
    ann.act("start")
    expect(headline(tv)).to_have_text("Ben wins")
    expect(detail(tv)).to_have_text("Ann ran out of time.")
    expect(tv.get_by_role("timer")).to_have_text(["0:00", "0:02"])
    expect(tv.locator(".shiho-match")).to_have_text("Game 1 of 2")

    phone = devices.phone(ann)
    button(phone, "Next game").tap()
    expect(phone.locator(".shiho-match")).to_have_text("The match is drawn, 1–1")
    expect(phone.locator(".points")).to_have_text(["1", "1"])
    expect(button(phone, "Play again")).to_be_visible()
    assert_sound(phone)


def test_a_shared_phone_undoes_by_consent_and_asks_who_resigns(devices, server):
    ann, ben = server.party("shiho", start=False, clock={"seconds": 600})
    ann.act("start")
    phone = devices.phone(ann, storage_state=devices.holding(ann, ben), viewport=SMALL)
    expect(phone.get_by_role("img", name="On this device")).to_have_count(2)
    make_move(phone, "1@c3")
    expect(phone.get_by_role("timer").last).to_have_text(re.compile(r"^\d:\d\d$"))
    hands = phone.locator(".shiho-players")
    before = hands.bounding_box()
    button(phone, "Ask to undo").tap()
    expect(phone.get_by_text("before their last move. Ben, do you agree?")).to_be_visible()
    assert hands.bounding_box() == before
    expect(hands).to_be_in_viewport(ratio=0.99)
    button(phone, "Accept").tap()
    expect_played(phone, 0)

    button(phone, "Resign").tap()
    choose(phone, "Ben")
    expect(phone.get_by_text("Ann will win the game.")).to_be_visible()
    choose(phone, "Resign")
    expect(headline(phone)).to_have_text("Ann wins")


def test_resigning_against_two_bots_says_that_the_game_ends(devices, server):
    ann = server.create("shiho")
    for _ in range(2):
        ann.act("add_bot", level="easy")
    ann.act("start")
    phone = devices.phone(ann)
    expect(phone.get_by_role("img", name="A bot")).to_have_count(2)
    button(phone, "Resign").tap()
    expect(phone.get_by_text("the game ends with no winner")).to_be_visible()
    choose(phone, "Resign")
    expect(headline(phone)).to_have_text("Nobody wins")
    expect(detail(phone)).to_have_text("Ann resigned. Only bots were left.")
