"""A teacher makes outlines and lessons, and plays, shares and prints them."""

import re
from json import dumps

from playwright.sync_api import Page, expect

from tests.browser.editor.gestures import Builder
from tests.browser.shell.steps import assert_sound, button, choose, press
from tests.running import eventually

LESSONS = "challenge/lessons"
# Under Playwright every tab believes that it has the focus.
COME_BACK = "dispatchEvent(new Event('focus'))"


def card(page: Page, title: str):
    return page.locator(".lessons-lesson", has=page.get_by_role("heading", name=title, exact=True))


def order(page: Page):
    return page.locator(".lessons-order bdi")


def pick(page: Page, *names: str) -> None:
    press(button(page, "Pick outlines"))
    page.locator(".lessons-picker select").select_option(label="Maths: squares")
    for name in (*names, "Done"):
        choose(page, name)


def shared_link(page: Page) -> str:
    press(button(page, "Share"))
    link = page.locator(".share-url").inner_text()
    choose(page, "Close")
    return link


def test_a_teacher_on_a_phone_makes_a_lesson_that_a_colleague_keeps_and_plays(server, devices):
    teacher = devices.phone(path=LESSONS)
    press(button(teacher, "New lesson"))
    teacher.get_by_label("Title").fill("<b>Monday</b>")
    pick(teacher, "Square of 2 tiles", "Square of 3 tiles")

    press(button(teacher, "Build an outline"))
    builder = Builder(teacher)
    builder.lay("large", 2, 2)
    builder.lay("square", 2, 2)
    status = teacher.locator(".lessons-task p")
    expect(status).to_have_text("Some tiles overlap. Move them apart.")
    press(button(teacher, "Save"))
    expect(teacher.locator(".toast")).to_contain_text("overlap")
    builder.use("undo")
    builder.lay("square", 0.3, 5)  # Over the mat's edge, which the server would refuse.
    teacher.reload()
    expect(teacher.locator(".editor-mat [data-tile]")).to_have_count(2)
    press(button(teacher, "Save"))
    teacher.get_by_label("Name").fill("Boot")
    choose(teacher, "Save")

    press(button(teacher, "Move Boot up"))
    press(button(teacher, "Take Square of 2 tiles out"))
    expect(order(teacher)).to_have_text(["Boot", "Square of 3 tiles"])
    assert_sound(teacher)
    link = shared_link(teacher)

    colleague = devices.laptop(path=LESSONS)
    press(button(colleague, "Add from a link"))
    colleague.get_by_label("Paste the link").fill(link[:-9])
    choose(colleague, "Add")
    expect(colleague.get_by_role("alert")).to_contain_text("cut short")
    colleague.get_by_label("Paste the link").fill(link)
    choose(colleague, "Add")
    expect(order(colleague)).to_have_text(["Boot", "Square of 3 tiles"])
    # The same link again makes no second copy.
    colleague.goto(f"{LESSONS}#add={link.partition('#')[2]}")
    colleague.wait_for_url(re.compile("#lesson="))
    press(colleague.get_by_role("link", name="All lessons"))
    expect(colleague.locator("[data-section=outlines] li")).to_have_count(1)
    assert_sound(colleague)

    press(button(card(colleague, "<b>Monday</b>"), "Play with the class"))
    colleague.wait_for_url(re.compile(r"/t/\w+$"))
    pupil = server.join(colleague.url.rpartition("/")[2], "Ann")
    assert pupil.view()["options"]["lesson"] == {"title": "<b>Monday</b>", "length": 2}
    assert pupil.view()["seats"][0]["role"] == "presenter"
    press(button(colleague, "Start the game"))
    expect(colleague.locator("[data-step=build]")).to_be_attached()
    outline = pupil.state()["outline"]
    assert (outline["name"], len(outline["pieces"])) == ("Boot", 2)


def test_an_outline_is_changed_and_deleted_in_every_lesson_that_has_it(devices):
    page = devices.laptop(path=LESSONS)
    press(button(card(page, "Squares"), "Adapt"))
    press(button(page, "Build an outline"))
    Builder(page, mouse=True).lay("large", 5, 5)
    press(button(page, "Save"))
    choose(page, "Save")
    expect(order(page).last).to_have_text("Outline 1")
    lesson = page.url

    page.goto(f"{LESSONS}#")
    press(button(page, "Outline 1"))
    choose(page, "Edit")
    press(button(page, "Save"))
    page.get_by_label("Name").fill("Sail")
    choose(page, "Save")
    other_tab = page.context.new_page()
    other_tab.goto(lesson)
    expect(order(other_tab).last).to_have_text("Sail")

    page.bring_to_front()
    press(button(page, "Sail"))
    choose(page, "Delete")
    expect(page.locator("dialog[open]")).to_contain_text("taken out of one of your lessons")
    choose(page, "Delete")
    expect(order(other_tab)).to_have_count(5)


def test_a_host_picks_a_lesson_in_the_lobby_and_changes_it_in_another_tab(server, devices):
    host = server.create("challenge", "Ann")
    lobby = devices.phone(host)
    picker, rounds = lobby.locator("select[name=lesson]"), lobby.locator("select[name=rounds]")
    picker.select_option(label="Squares (5)")
    expect(rounds).to_be_hidden()
    lobby.reload()
    expect(picker).to_have_value("squares")

    with lobby.context.expect_page() as opened:
        press(lobby.get_by_role("link", name="Make a lesson"))
    planner = opened.value
    press(button(planner, "New lesson"))
    pick(planner, "Square of 2 tiles")
    lobby.evaluate(COME_BACK)
    picker.select_option(label="My lesson (1)")
    pick(planner, "Square of 3 tiles")
    lobby.evaluate(COME_BACK)
    eventually(lambda: host.view()["options"]["lesson"] == {"title": "My lesson", "length": 2})

    picker.select_option(label="None")
    expect(rounds).to_be_visible()


def test_a_link_too_long_for_a_qr_code_is_still_shared(devices):
    page = devices.phone(path=LESSONS)
    press(button(card(page, "Convex figures"), "Share"))
    expect(button(page, "Copy link")).to_be_in_viewport()
    expect(page.locator(".qr")).to_have_count(0)
    page.goto(page.locator(".share-url").inner_text())
    expect(page.locator(".book-card")).to_have_count(13)


def test_worksheets_come_on_the_paper_of_the_teachers_country(devices):
    page = devices.laptop(path=LESSONS, locale="en-US")
    press(button(card(page, "Squares"), "Print"))
    expect(page.locator("dialog .notice")).to_have_count(0)
    with page.expect_download() as download:
        choose(page, "Download the PDF")
    assert re.search(rb"/MediaBox \[0 0 612(\.0+)? 792", download.value.path().read_bytes())


def test_a_title_that_cannot_be_printed_is_warned_of(devices):
    page = devices.laptop(path=LESSONS)
    kept = {"outlines": [], "lessons": [{"key": "a", "title": "Cat 猫", "items": [{"id": "cat"}]}]}
    page.evaluate("kept => localStorage.setItem('tiletable.lessons', kept)", dumps(kept))
    page.reload()
    press(button(card(page, "Cat 猫"), "Print"))
    expect(page.locator("dialog .notice")).to_contain_text("will be left out")


def test_what_the_browser_keeps_in_another_form_is_passed_over(server, devices):
    sound = {"key": "a", "title": "Monday", "items": [{"id": "cat"}]}
    kept = {
        "lessons": {"outlines": {}, "lessons": [None, {"key": "b", "title": 7}, sound]},
        "outline.square-2": {"attempt": {"tiles": [{"tile": 99}]}, "solved": True},
        "streak": "long",
    }
    page = devices.phone(server.create("challenge", "Ann"))
    for key, value in kept.items():
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"tiletable.{key}", dumps(value)])
    page.reload()
    expect(page.locator("select[name=lesson]")).to_contain_text("Monday (1)")
    page.goto(LESSONS)
    expect(page.locator("[data-section=lessons] h3")).to_have_text(["Monday"])
    page.goto("challenge/book")
    expect(page.locator(".book-tally")).to_contain_text("Solved: 0 of")
    press(page.locator("[data-key=square-2]").first)
    expect(page.locator(".editor-mat")).to_be_visible()
