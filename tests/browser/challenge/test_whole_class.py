"""Forty builders play a game to its end: two on phones, with a TV and the teacher's board."""

import re

from playwright.sync_api import expect

from tests.browser.challenge.playing import (
    finish_by_touch,
    seat_class,
    sign,
    solution,
    vote_for_the_lowest_seats,
)
from tests.browser.editor.gestures import Builder, tiles_on
from tests.browser.shell.steps import button, choose, press
from tests.browser.show_and_tile.playing import SMALL_TV, assert_fits, expect_step

NAMES = [f"Kid {number}" for number in range(1, 41)]
PAIRS = 5


def vote_by_touch(page, number):
    """As those over the API do."""
    expect(page.locator(".stage-hint")).to_contain_text(f"({number} of {PAIRS})")
    expect(page.locator(".stage-body")).not_to_contain_text("Kid")
    candidates = page.locator(".candidate").all()
    press(min(candidates, key=lambda candidate: tiles_on(candidate)[0].turn))


def test_forty_builders_solve_an_outline_and_vote_on_a_word(server, devices):
    options = {"task": "mixed", "rounds": 2, "grade": "medium", "words": "cat"}
    teacher, pupils = seat_class(server, NAMES, **options)
    first, second, *rest = pupils
    phones = devices.phone(first), devices.phone(second)
    tv, board = devices.tv(teacher.code, **SMALL_TV), devices.phone(teacher)
    press(button(board, "Start the game"))

    expect(board.locator(".desk")).to_have_count(40)
    tiles = solution(teacher)
    rest[-1].act("arrange", tiles=tiles[:2])
    expect(board.locator(f"[data-seat='{rest[-1].number}'] [data-tile]")).to_have_count(2)
    press(button(phones[1], "Stuck?"))
    choose(phones[1], "Ask Ms Lee for help")
    expect(board.locator(".desk").first).to_have_accessible_name("Kid 2: Asks for help · 0% filled")
    assert_fits(board)
    press(board.locator(".desk").first)
    choose(board, "Lower their hand")
    expect(button(phones[1], "Stuck?")).to_have_attribute("aria-pressed", "false")

    rest[0].act("arrange", tiles=tiles)
    finish_by_touch(phones[0], first)
    expect(phones[0].locator(".prize")).to_contain_text("Number 2")
    for seat in rest[1:-1]:
        seat.act("arrange", tiles=tiles)
    expect(tv.locator(".class .tick")).to_have_count(35)
    expect(tv.locator(".class [data-place] .name")).to_have_text(["Kid 1", "Kid 3", "Kid 4"])
    assert tv.locator(".class .name").all_inner_texts() == NAMES
    expect(phones[0].locator(".stage-hint")).to_have_text("Solved by 38 of 40")
    expect(tv.locator(".picture [data-tile]")).to_have_count(0)
    assert_fits(tv)
    press(button(board, "Go on without waiting"))
    expect(board.get_by_text("One person is still building.")).to_be_visible()
    choose(board, "Cancel")
    rest[-1].act("done")
    finish_by_touch(phones[1], second)

    expect(tv.locator(".stage-hint")).to_have_text("Solved by 39 of 40 · One solution")
    expect(tv.locator(".solution [data-tile]")).to_have_count(len(tiles))
    expect(tv.locator(".found .class > li")).to_have_count(39)
    expect(phones[1].locator(".own-result span")).to_have_text(re.compile(r"You have \d+ points"))
    expect(phones[1].locator(".scoreboard li")).to_have_count(10)
    expect(board.locator(".scoreboard li")).to_have_count(40)
    press(button(board, "Next round"))

    # Everyone votes for the picture that is turned least, so the first phone wins every vote.
    for page, turn in zip(phones, (0, 90), strict=True):
        builder = Builder(page)
        expect(page.locator(".editor-word")).to_have_text("cat")
        builder.lay("large", 5, 5, turn)
        builder.done()
    for seat in rest:
        sign(seat)
        seat.act("done")
    expect_step(tv, "vote", 2)
    for seat in rest:
        vote_for_the_lowest_seats(seat)
    for number in range(1, PAIRS + 1):
        for page in phones:
            vote_by_touch(page, number)

    expect_step(tv, "best", 2)
    best = teacher.state()["result"]["pictures"][0]
    assert best["won"] == best["seen"] > 0
    expect(tv.locator(".winners > li").first).to_contain_text(NAMES[best["artist"] - 1])
    expect(tv.locator(".best .picture")).to_have_count(40)
    expect(tv.locator(".best .picture").last).to_be_in_viewport(ratio=1)
    press(button(board, "Final scores"))

    expect_step(tv, "over", 2)
    standings = teacher.record()["standings"]
    assert tv.locator(".finale .name").all_inner_texts() == [
        NAMES[row["seat"] - 1] for row in standings if row["place"] <= 10
    ]
    assert len(standings) == 40
    assert_fits(tv)
    expect(board.locator(".finale .name")).to_have_count(40)
    place = next(row["place"] for row in standings if row["seat"] == first.number)
    expect(phones[0].locator(".stage-hint")).to_contain_text(f"{place} of 40")
