"""The audience's last seconds, once the builders have finished."""

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button
from tests.browser.show_and_tile.playing import (
    SMALL_TV,
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    of_artist,
    reveal_the_rest,
)
from tests.running import eventually


def guessing_with_a_fan(server):
    seats = server.party("show-and-tile", rounds=1, **UNTIMED)
    fan = server.join(seats[0].code, "Zoe", role="audience")
    choose_first(seats)
    build_cats(seats)
    return *seats, fan


def test_the_first_letter_from_the_audience_is_sent_at_once(server, devices):
    *_, fan = guessing_with_a_fan(server)
    phone = devices.phone(fan, path=None)
    phone.clock.install(time=0)
    phone.goto(f"t/{fan.code}")
    of_artist(phone, 0).locator("input").focus()
    phone.clock.pause_at(3600)
    phone.keyboard.type(" tea")
    assert eventually(lambda: fan.state()["guesses"]) == {"0": "t"}
    phone.clock.run_for(1000)
    eventually(lambda: fan.state()["guesses"] == {"0": "tea"})


def test_every_screen_shows_the_last_call_and_typing_goes_on(server, devices):
    ann, ben, fan = guessing_with_a_fan(server)
    phone, builder, tv = devices.phone(fan), devices.phone(ben), devices.tv(ann.code, **SMALL_TV)

    def expect_last_call(task):
        ann.act("add_time", seconds=300)
        expect(phone.locator("h1")).to_have_text("Last call!")
        expect(phone.locator(".stage-hint")).to_have_text(task)
        for page in (builder, tv):
            expect(page.locator(".stage-hint")).to_have_text("Last call for Zoe in the audience.")
        for page in (phone, builder, tv):
            expect(page.get_by_role("timer")).to_be_visible()

    of_artist(phone, 0).locator("input").tap()
    phone.keyboard.type("tea")
    eventually(lambda: fan.state()["guesses"])
    for seat in (ann, ben):
        seat.act("done")
    expect_last_call("Finish your guesses now.")
    phone.keyboard.type("pot")
    assert_sound(phone)
    button(phone, "Done (1 of 2)").tap()
    expect(phone.locator(".stage-note")).to_contain_text("You said “teapot”")

    reveal_the_rest(ann)
    ann.act("favourite", round=1, artist=ben.number)
    ben.act("favourite", round=1, artist=ann.number)
    expect_last_call("Tap your favourite picture now.")
    phone.locator(".exhibit").first.tap()
    expect_step(tv, "over")
