"""Small games in which pages reload, fingers tap twice, time runs out and the host steps in."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.shell.steps import assert_sound, button, choose, from_menu, press
from tests.browser.show_and_tile.playing import SMALL_TV, go_offline
from tests.browser.taps.thumb import Thumb
from tests.browser.telephone.playing import (
    UNTIMED,
    box,
    expect_screen,
    hurry_to_recap,
    picture,
    seat_party,
    take_turn,
    write,
)
from tests.running import eventually

NAMES = ["Ann", "Ben", "Cy"]
RUDE = "bollocks"
ABOVE_A_KEYBOARD = {"width": 360, "height": 340}
# From within the page, so that a slow test runner does not use up the step's few seconds.
_TYPE_AT_ONCE = """(text) => new MutationObserver((_, observer) => {
    const input = document.querySelector(".composer input");
    if (!input) return;
    observer.disconnect();
    input.focus();
    document.execCommand("insertText", false, text);
}).observe(document.body, { subtree: true, childList: true })"""


def test_three_play_with_reloads_double_taps_and_a_draft_at_time_up(server, devices):
    ann, ben, cy = seats = seat_party(server, NAMES)
    ann.act("start")
    page = devices.phone(ann, path=None)
    thumb = Thumb(page, f"t/{ann.code}")

    press(button(page, "Done"))
    expect(page.get_by_role("alert")).to_contain_text("Write something first")
    box(page).fill("a moth in")
    write(ben, "a sleepy volcano")
    expect(box(page)).to_be_focused()
    page.reload()
    expect(box(page)).to_have_value("a moth in")
    assert_sound(page)
    box(page).fill("a moth in a hurry")
    thumb.double(button(page, "Done"))
    expect(page.locator(".waiting > .speech")).to_have_text("a moth in a hurry")
    assert ann.state()["finished"]
    press(button(page, "Not done yet"))
    expect(box(page)).to_have_value("a moth in a hurry")
    press(button(page, "Done"))
    write(cy, "two left feet")

    expect(page.locator(".editor")).to_be_visible()
    ann.act("set_timers", write_seconds=3)
    page.evaluate(_TYPE_AT_ONCE, "never sent by hand")
    take_turn(seats)
    expect_screen(page, "chain")

    # Nobody described Ann's picture, and her chain ends with it.
    hurry_to_recap(ann)
    expect(page.locator("h1")).to_have_text("You be the judge!")
    page.reload()
    expect(page.locator(".scene .opening .speech")).to_have_text("a moth in a hurry")
    assert_sound(page)
    thumb.double(button(page, "Next chain"))
    assert ann.state()["reveal"]["chain"] == 1

    ann.act("skip")
    expect_screen(page, "favourite")
    expect(page.locator(".chain-cards")).to_contain_text("never sent by hand")
    assert_accessible(page)
    for seat in seats:
        seat.act("favourite", chain=seat.number)
    expect(page.locator("h1")).to_have_text("3 chains share the love!")
    assert_accessible(page)


def test_a_picture_stays_above_the_keyboard_and_a_lost_text_is_reported(server, devices):
    ann, ben, _ = seats = seat_party(server, NAMES)
    ann.act("start")
    take_turn(seats)
    take_turn(seats)
    page = devices.phone(ben)
    box(page).tap()
    page.set_viewport_size(ABOVE_A_KEYBOARD)
    for part in (page.locator(".framed-mat"), box(page), button(page, "Done")):
        expect(part).to_be_in_viewport(ratio=1)
    eventually(lambda: 180 < page.locator(".framed-mat").bounding_box()["height"] < 250)

    go_offline(page)
    box(page).fill("a tunnel")
    box(page).press("Enter")
    ann.act("skip")
    page.context.set_offline(False)
    expect(page.locator(".late-notice")).to_contain_text("“a tunnel” arrived too late")


def test_the_filter_and_the_teacher_stop_what_should_not_be_passed_on(server, devices):
    host = server.create("telephone", "Teacher", role="presenter", approve=True, **UNTIMED)
    ann, ben, cy = seats = [server.join(host.code, name) for name in NAMES]
    host.act("start")
    teacher, page = devices.laptop(host), devices.phone(ann)
    tv = devices.tv(host.code, **SMALL_TV)

    box(page).fill(f"utter {RUDE}")
    box(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The family filter caught that")
    assert not ann.state()["finished"]
    box(page).fill("utter nonsense")
    expect(page.get_by_role("alert")).to_be_hidden()
    press(button(page, "Done"))
    write(ben, "an unkind remark")
    write(cy, "a kind remark")

    expect(tv.locator(".stage-hint")).to_contain_text("Teacher is checking")
    expect(teacher.locator(".under-review .speech")).to_have_count(3)
    press(button(teacher, "Hide what Ben wrote"))
    expect(teacher.locator(".struck")).to_have_text("an unkind remark")
    assert_accessible(teacher)
    assert "remark" not in tv.locator("main").inner_text() + page.locator("main").inner_text()
    press(button(teacher, "Approve and go on"))
    expect(page.locator(".editor")).to_be_visible()
    assert "an unkind remark" not in [seat.state()["prompt"]["text"] for seat in seats]

    late = devices.phone(server.join(host.code, "Dee"))
    expect(late.locator(".stage-hint")).to_contain_text("You get a chain if one comes free")
    for _ in range(2):
        take_turn(seats)
        host.act("approve")
    hurry_to_recap(host)
    expect(tv.locator(".scene .opening .speech")).to_have_text("utter nonsense")
    press(button(teacher.locator(".trail"), "Hide what Ann wrote"))
    expect(tv.locator(".scene .opening .speech")).to_have_text("Hidden")
    assert "nonsense" not in tv.locator("main").text_content()
    expect(page.locator(".hidden-notice")).to_contain_text("hidden your link")

    from_menu(teacher, "End the game")
    choose(teacher, "End the game")
    expect(tv.locator(".chain-cards .began").first).to_have_text("Hidden")
    expect(late.locator(".stage-hint")).to_have_text("The host ended the game early.")


def test_stray_taps_lose_neither_a_phrase_nor_a_turn(server, devices):
    ann, *others = seat_party(server, NAMES)
    ann.act("start")
    page = devices.phone(ann)
    box(page).fill("my own moth")
    for offer in ann.state()["offers"][:2]:
        press(button(page, offer))
        expect(box(page)).to_have_value(offer)
    press(button(page, "my own moth"))
    expect(box(page)).to_have_value("my own moth")
    press(button(page, "Done"))
    take_turn(others)

    expect(page.locator(".editor")).to_be_visible()
    press(button(page, "Done"))
    expect(page.locator(".editor")).to_contain_text("Lay a tile first")
    assert not ann.state()["finished"]
    ann.act("arrange", tiles=picture(0)[:1])
    expect(page.get_by_text("1 tile on the mat")).to_be_attached()
    press(button(page, "Done"))
    eventually(lambda: ann.state()["finished"])


@pytest.mark.parametrize(
    ("missed", "title", "given"), [(3, "built…", ".opening"), (4, "saw…", ".artwork")]
)
def test_after_a_missed_step_a_link_faces_what_its_author_was_given(
    server, devices, missed, title, given
):
    ann, *_ = seats = seat_party(server, [*NAMES, "Dee", "Eve"])
    ann.act("start")
    page = devices.phone(ann)
    for turn in range(1, 6):
        if turn == missed:
            ann.act("skip")
        else:
            take_turn(seats)
    for _ in range(missed - 1):
        ann.act("next")
    ann.act("add_time", seconds=600)
    expect(page.locator("h1")).to_contain_text(title)
    expect(page.locator(f".scene {given}[data-place=before]")).to_be_visible()


def test_a_game_that_ends_before_any_chain_has_begun(server, devices):
    ann, *_ = seat_party(server, NAMES)
    ann.act("start")
    ann.act("end")
    page = devices.phone(ann)
    expect(page.locator("h1")).to_have_text("That’s the game!")
    expect(button(page, "Play again")).to_be_visible()
