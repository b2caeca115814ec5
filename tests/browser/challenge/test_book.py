"""Outlines played alone: the book, the outline of the day, and a lesson from a link."""

from datetime import UTC, datetime, timedelta

import msgspec
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.challenge.alone import Solver, lesson_path
from tests.browser.editor.gestures import tiles_on
from tests.browser.shell.steps import button, press
from tiletable.challenge.outlines.book import book, find

SQUARE = find("square-2")


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_sloppy_finger_solves_seven_tiles_with_turns_and_a_flip(devices):
    puzzle = next(
        puzzle
        for puzzle in book()
        if len(puzzle.pieces) == 7
        and "animals" in puzzle.tags
        and any(tile.tile == 12 and tile.flipped for tile in puzzle.solution)
        and sum(tile.turn % 90 != 0 for tile in puzzle.solution) >= 2
    )
    page = devices.phone(path="challenge/book")
    card = page.locator(f"[data-key={puzzle.id}]")
    press(card)
    solver = Solver(page)
    solver.solve(solver.rng.sample(puzzle.solution, 7))
    expect(page.locator(".book-finish")).to_contain_text("Without a hint")
    assert_accessible(page)

    press(link(page, "Next outline"))
    expect(page.locator(".editor-word")).not_to_have_text(puzzle.name)
    page.go_back()
    expect(card.locator("polygon")).to_have_count(7)
    expect(card).to_be_in_viewport()
    page.reload()
    expect(page.locator(".book-tally")).to_have_text(f"Solved: 1 of {len(book())}")


def test_a_near_miss_is_marked_and_does_not_count(devices):
    page = devices.phone(path="challenge/book/square-2")
    solver = Solver(page)
    expect(page.locator(".editor-slot")).to_have_count(1)
    first, last = SQUARE.solution
    solver.place(first)
    solver.use("snap")
    with page.expect_response("**/check") as checked:
        solver.place(last, pixels=12)
    assert checked.value.json() == {"solved": False}
    expect(page.locator(".editor-misfits polygon").first).to_be_visible()
    assert_accessible(page)

    page.reload()
    expect(page.locator(".editor-misfits polygon").first).to_be_visible()
    expect(page.locator(".editor-hint")).to_contain_text("overlap or stick out")
    page.goto("challenge/book")
    expect(page.locator(".book-tally")).to_contain_text("Solved: 0 of")
    expect(link(page, "Carry on")).to_contain_text(SQUARE.name)


def test_hints_come_one_at_a_time_and_two_tabs_share_the_mat(devices):
    page = devices.phone(path="challenge/book/square-2")
    solver, ghosts = Solver(page), page.locator(".editor-ghosts polygon")
    with page.expect_response("**/hint") as asked:
        press(button(page, "Hint"))
    expect(ghosts).to_have_count(1)
    press(button(page, "Hint"))
    expect(page.locator(".toast")).to_contain_text("dashed")
    hinted = next(tile for tile in SQUARE.solution if tile.x == asked.value.json()["hints"][0]["x"])

    other = page.context.new_page()
    other.goto("challenge/book/square-2")
    expect(other.locator(".editor-ghosts polygon")).to_have_count(1)
    page.bring_to_front()
    solver.place(hinted)
    expect(ghosts).to_have_count(0)
    expect(other.locator(".editor-ghosts polygon")).to_have_count(0)
    assert tiles_on(other.locator(".editor-mat")) == solver.tiles()
    solver.solve(set(SQUARE.solution) - {hinted})
    expect(other.locator(".book-finish")).to_contain_text("With one hint")

    press(button(page, "Solve again"))
    assert Solver(page).tiles() == []


def test_a_mat_that_is_filled_with_no_connection_is_judged_later(devices):
    page = devices.phone(path="challenge/book/square-2")
    solver = Solver(page)
    page.route("**/api/**", lambda route: route.abort())
    for goal in SQUARE.solution:
        solver.place(goal)
    expect(page.locator(".book-offline")).to_contain_text("No connection")
    page.unroute("**/api/**")
    expect(page.locator(".book-finish")).to_be_visible()


def test_each_day_has_its_outline_and_a_missed_day_ends_the_streak(devices):
    page = devices.phone(path=None, fresh=True)
    pair = msgspec.to_builtins([SQUARE.unsolved(), find("square-3").unsolved()])
    page.route("**/api/games/challenge/book", lambda route: route.fulfill(json={"puzzles": pair}))
    noon = datetime(2030, 5, 1, 12, tzinfo=UTC)
    names = []
    for day, streak in enumerate(["1 day", "2 days"]):
        page.clock.set_fixed_time(noon + timedelta(days=day))
        page.goto("challenge/today")
        names.append(page.locator(".editor-word").inner_text())
        Solver(page).solve(next(p for p in book() if p.name == names[-1]).solution)
        expect(page.locator(".book-streak")).to_contain_text(streak)
    assert names[0] != names[1]

    page.clock.set_fixed_time(noon + timedelta(days=3))
    page.goto("challenge/book")
    expect(page.locator(".book-tally")).to_have_text("Solved: 2 of 2")
    expect(link(page, "Outline of the day")).not_to_contain_text("Streak")
    assert_accessible(page)
    press(link(page, "Outline of the day"))
    assert Solver(page).tiles() == []


def test_a_lesson_is_played_from_its_link(devices):
    page = devices.phone()
    own = {"name": "<b>Roof</b>", "tiles": SQUARE.solution[:1], "only": True}
    path = lesson_path(page, "Monday", own, {"id": "square-2"})
    page.goto(path)
    expect(page.locator("h1")).to_have_text("Monday")
    press(page.locator(".book-card", has_text="<b>Roof</b>"))
    Solver(page).solve(SQUARE.solution[:1])
    press(link(page, "Next outline"))
    page.reload()
    Solver(page).solve(SQUARE.solution)
    expect(page.locator("h1")).to_have_text("All solved!")
    press(link(page, "All outlines"))
    expect(page.locator(".book-card.solved")).to_have_count(2)

    page.goto(path[:-5])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto(lesson_path(page, "", {"id": "unicorn-9"}))
    expect(page.get_by_role("alert")).to_contain_text("has no “unicorn-9”")
    page.goto(lesson_path(page, "", {"id": "cat"}))
    expect(page.locator(".editor-kicker")).to_have_text("Shared outline")
