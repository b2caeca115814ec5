"""What reaches the table after its step has closed is lost, and the player is told so."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.shell.steps import assert_sound, button
from tests.browser.show_and_tile.playing import (
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    go_offline,
    of_artist,
    pick_word,
    reveal_the_rest,
)
from tests.running import eventually


def guessing(server, players):
    seats = server.party("show-and-tile", players, rounds=1, **UNTIMED)
    choose_first(seats)
    build_cats(seats)
    return seats


def test_guesses_typed_offline_are_named_in_one_notice(server, devices):
    ann, ben, *_ = guessing(server, 4)
    phone = devices.phone(ben)
    of_artist(phone, 3).locator("input").fill("in time")
    eventually(lambda: ben.state()["guesses"])
    go_offline(phone)
    for artist, text in [(0, "tea"), (0, "teapot"), (2, "<b>jam"), (3, "oh no"), (3, "in time")]:
        of_artist(phone, artist).locator("input").fill(text)
        phone.keyboard.press("Enter")
    button(phone, "Done").tap()
    ann.act("skip")
    phone.context.set_offline(False)

    notice = phone.locator(".late-notice")
    expect(notice).to_have_text(
        "These guesses arrived too late and did not count:"
        " “teapot” (picture by Ann) and “<b>jam” (picture by Cy)."
    )
    assert phone.locator(".toast").count() == 0
    assert_sound(phone)
    button(notice, "Close").tap()
    ann.act("next")
    expect(phone.locator(".revealed-word bdi")).to_be_visible()
    expect(notice).to_be_hidden()


def test_guesses_typed_offline_are_named_after_a_reload_that_failed(server, devices):
    ann, ben, _ = guessing(server, 3)
    phone = devices.phone(ben)
    expect_step(phone, "guess")
    go_offline(phone)
    # Chromium's offline mode lets a page connect while it is being unloaded.
    phone.evaluate("window.WebSocket = class { send() {} close() {} }; 0")
    for artist, text in [(0, "teapot"), (2, "<b>jam")]:
        of_artist(phone, artist).locator("input").fill(text)
    ann.act("skip")
    with pytest.raises(Error, match="ERR_INTERNET_DISCONNECTED"):
        phone.reload()
    phone.wait_for_url("chrome-error://chromewebdata/")
    phone.context.set_offline(False)
    phone.goto(f"t/{ben.code}")
    expect(phone.locator(".toast")).to_contain_text(
        "did not count: “teapot” (picture by Ann) and “<b>jam” (picture by Cy)."
    )


def test_letters_typed_as_the_step_closes_are_not_lost_in_silence(server, devices):
    ann, ben = guessing(server, 2)
    phone = devices.phone(ben, path=None)
    phone.clock.install(time=0)
    phone.goto(f"t/{ben.code}")
    expect_step(phone, "guess")
    phone.clock.pause_at(3600)
    of_artist(phone, 0).locator("input").fill("teapot")
    ann.act("skip")
    expect(phone.locator(".late-notice")).to_contain_text("did not count: “teapot”")


def test_a_word_chosen_offline(server, devices):
    ann, ben = server.party("show-and-tile", **UNTIMED)
    phone = devices.phone(ben)
    expect_step(phone, "choose")
    go_offline(phone)
    ann.act("skip")
    drawn_first = ben.state()["word"] == ben.state()["cards"][0][0]["word"]
    word = pick_word(phone, 1 if drawn_first else 0)
    phone.context.set_offline(False)
    expect_step(phone, "build")
    expect(phone.locator(".late-notice")).to_contain_text(f"“{word}” arrived too late")


def test_a_favourite_picked_offline(server, devices):
    ann, ben = guessing(server, 2)
    ann.act("skip")
    reveal_the_rest(ann)
    phone = devices.phone(ben)
    expect_step(phone, "favourite")
    go_offline(phone)
    phone.locator(".exhibit").tap()
    ann.act("skip")
    phone.context.set_offline(False)
    expect(phone.locator(".late-notice")).to_contain_text("Your vote for a favourite arrived too")
