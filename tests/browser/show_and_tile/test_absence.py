"""What the others see while a builder's or the teacher's phone is asleep."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button, from_menu
from tests.browser.show_and_tile.playing import (
    CAT,
    SMALL_TV,
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    of_artist,
)

ABSENT_SECONDS = 6


@pytest.fixture
def server(own_server):
    return own_server("--absent-seconds", str(ABSENT_SECONDS))


def test_phones_and_the_tv_name_the_sleeper_and_count_down(server, devices):
    ann, ben = server.party("show-and-tile", start=False, **UNTIMED)
    phone, tv = devices.phone(ann), devices.tv(ann.code, **SMALL_TV)
    expect(button(phone, "Start the game")).to_be_visible()
    ann.act("start")
    choose_first([ben])
    time.sleep(ABSENT_SECONDS + 1)
    choose_first([ann])
    build_cats([ann])
    ann.act("add_time", seconds=300)

    waiting = "Waiting for Ben, whose phone is asleep."
    expect(phone.locator(".editor-hint")).to_have_text(f"Done! {waiting}")
    expect(tv.locator(".stage-hint")).to_have_text(waiting)
    for page in (phone, tv):
        expect(page.get_by_role("timer")).to_be_visible()
    expect_step(devices.phone(ben), "build")
    expect(tv.locator(".stage-hint")).to_have_text("Waiting for Ben…")
    expect(tv.get_by_role("timer")).to_be_hidden()


def test_a_builder_who_is_no_longer_waited_for_is_not_named(server, devices):
    ann, ben, _ = server.party("show-and-tile", 3, **UNTIMED)
    phone, other = devices.phone(ann), devices.phone(ben)
    choose_first([ann, ben])
    expect_step(other, "build")
    build_cats([ann])
    expect(phone.locator(".editor-hint")).to_have_text("Done! Waiting for Ben…")


def test_a_stand_in_waits_for_the_teachers_review(server, devices):
    teacher = server.create("show-and-tile", "Teacher", role="presenter", approve=True, **UNTIMED)
    laptop = devices.laptop(teacher)
    expect(button(laptop, "Start the game")).to_be_visible()
    ann = server.join(teacher.code, "Ann")
    pupil = devices.phone(ann)
    expect(pupil.locator(".lobby")).to_be_visible()
    ben = server.join(teacher.code, "Ben")
    teacher.act("start")
    choose_first([ann, ben])
    build_cats([ann, ben])
    teacher.act("hide", artist=ann.number)
    hint = pupil.locator(".stage-hint")
    expect(hint).to_have_text("Teacher is checking the pictures.")

    laptop.close()
    expect(hint).to_have_text("Waiting for Teacher to come back and check the pictures.")
    assert ann.view()["host"] == ann.number
    assert pupil.locator(".toast").count() == 0
    expect(of_artist(pupil, ben.number).locator(".mat-cover")).to_have_text("No peeking")
    expect(pupil.locator(".stage-frame").get_by_role("button")).to_have_count(0)
    button(pupil, "Menu").tap()
    expect(button(pupil, "Change the timers")).to_be_visible()
    for refused in ("Go on without waiting", "Hide a picture", "End the game"):
        expect(button(pupil, refused)).to_have_count(0)

    laptop = devices.laptop(teacher)
    expect(of_artist(laptop, ben.number).locator("[data-tile]")).to_have_count(len(CAT))
    button(laptop, "Menu").click()
    expect(button(laptop, "End the game")).to_be_visible()
    expect(button(laptop, "Go on without waiting")).to_have_count(0)
    laptop.keyboard.press("Escape")
    button(laptop, "Approve and go on").click()
    expect_step(laptop, "guess")

    laptop.close()
    expect(pupil.locator(".toast")).to_contain_text("You can keep the game going")
    expect(pupil.locator("dialog[open]")).to_have_count(0)  # The menu closed with the step.
    expect(button(pupil, "Pause")).to_be_visible()
    from_menu(pupil, "Hide a picture")
    expect(button(pupil, "Hide the picture by Ben")).to_be_visible()
    expect(of_artist(pupil.locator("dialog"), ann.number).get_by_role("button")).to_have_count(0)


def test_a_stand_in_is_offered_nothing_during_the_teachers_pause(server, devices):
    teacher = server.create("show-and-tile", "Teacher", role="presenter", **UNTIMED)
    laptop = devices.laptop(teacher)
    expect(button(laptop, "Start the game")).to_be_visible()
    ann = server.join(teacher.code, "Ann")
    pupil = devices.phone(ann)
    server.join(teacher.code, "Ben")
    teacher.act("start")
    teacher.act("pause")
    laptop.close()
    expect(pupil.locator(".pause")).to_contain_text("Teacher")
    assert ann.view()["host"] == ann.number
    assert pupil.locator(".toast").count() == 0
    button(pupil, "Menu").tap()
    expect(button(pupil, "Rules")).to_be_visible()
    for refused in ("Go on without waiting", "Change the timers"):
        expect(button(pupil, refused)).to_have_count(0)
