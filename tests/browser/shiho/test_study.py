"""The review, the puzzles, the lesson and the rules."""

import json
import re
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose, play_bots
from tests.browser.shiho.board import (
    detail,
    expect_board,
    expect_played,
    headline,
    make_move,
    play_over_the_api,
    square,
)
from tests.shiho.play.tables import QUICK_WIN
from tiletable.shiho import Game


def test_a_review_finds_the_losing_move_and_lets_one_try_again(devices, server):
    seats = server.party("shiho", 2)
    game = play_over_the_api(seats, QUICK_WIN)
    review = server.call("POST", "/api/games/shiho/review", {"moves": QUICK_WIN})
    index, better = review["decisive"]["index"], review["decisive"]["better"]
    page = devices.laptop(seats[1])
    button(page, "Review the game").click()
    expect(page.get_by_text(f"Ben lost the game at move {index // 2 + 1}.")).to_be_visible()
    expect(page.locator(".shiho-chart polygon")).to_have_count(2)
    chances = page.get_by_role("slider", name="Winning chances")
    expect(chances).to_have_attribute("aria-valuetext", "Move 4 of 4, Ann 100%, Ben 0%")

    button(page, "To the start").click()
    expect_board(page, Game())
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(square(page, "b1")).to_have_accessible_name(re.compile("b1, Ann, 2 dots, over Ben"))
    button(page, "Show me").click()
    expect_played(page, index)
    expect(square(page, better[-2:])).to_have_attribute("data-mark", "good")
    expect(detail(page)).to_contain_text(f"better to place a {better[0]} on {better[-2:]}")
    assert_sound(page)

    button(page, "Try another line").click()
    make_move(page, better)
    expect_played(page, index + 2)
    assert_sound(page)
    button(page, "Undo my move").click()
    expect_played(page, index)
    button(page, "Back to the review").click()

    text = seats[0].record()["text"]
    assert text.endswith(game.to_text())
    button(page, "Export").click()
    expect(page.get_by_label("The game as text")).to_have_value(text)
    assert_sound(page)
    with page.expect_download() as download:
        choose(page, "Save as a file")
    assert Path(download.value.path()).read_text() == text
    page.keyboard.press("Escape")

    seats[0].act("rematch")
    expect(page.locator(".finished-strip")).to_contain_text("Your turn")
    expect_played(page, index)
    button(page, "Back to the table").click()
    expect(headline(page)).to_have_text("Your turn")
    expect(chances).to_have_count(0)


def test_a_game_is_imported_and_its_review_outlives_a_reload(devices):
    page = devices.phone(path="shiho/review")
    page.get_by_role("textbox").fill("1@a1 3@a1")
    button(page, "Review the game").tap()
    expect(page.locator("form [role=alert]")).to_contain_text("Move 1 (3@a1): A 3-dot tile goes on")
    expect(page.get_by_role("textbox")).to_have_value("1@a1 3@a1")
    assert_sound(page)

    text = "shiho players=3 size=4\n1. 1@a1 2@a1 3@a1\n"
    upload = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(upload)
    expect_board(page, Game.from_text(text))
    page.reload()
    expect_board(page, Game.from_text(text))
    expect(page.locator(".shiho-chart polygon")).to_have_count(3)
    for part in (".shiho-board", ".shiho-chart"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert_sound(page)
    button(page, "Import").tap()
    expect(page.get_by_role("textbox")).to_be_visible()


def test_a_puzzle_refutes_a_wrong_move_and_is_solved_by_right_ones(devices, server):
    def ask(attempt):
        return server.call("POST", "/api/games/shiho/puzzle", {"number": 0, "attempt": attempt})

    start = ask([])
    wrong = next(move for move in start["position"]["legal"] if ask([move])["status"] == "wrong")
    page = devices.phone(path="shiho/puzzles")
    expect(detail(page)).to_contain_text("Win in 2 moves")
    make_move(page, wrong)
    expect(headline(page)).to_have_text("That lets the win slip.")
    button(page, "Try again").tap()
    button(page, "Hint").tap()
    expect(square(page, start["hint"][-2:])).to_have_attribute("data-mark", "good")
    assert_sound(page)

    make_move(page, start["hint"])
    expect(detail(page)).to_contain_text("wins with this move")
    make_move(page, ask([start["hint"]])["hint"])
    expect(headline(page)).to_have_text("Solved!")
    page.goto("shiho/puzzles")
    expect(headline(page)).to_have_text(f"Puzzle 2 of {start['count']}")
    expect(page.get_by_text("Solved: 1")).to_be_visible()


def test_the_rules_lead_to_the_lesson_and_the_lesson_to_a_game(devices):
    page = devices.phone(path="rules/shiho")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Rules", "Decisions"])
    expect(page.get_by_text("Zach Senchuk")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Two-minute lesson").tap()

    *steps, last = json.loads((files("tiletable") / "shiho/web/lesson.json").read_text())["steps"]
    for number, step in enumerate(steps, 1):
        expect(page.get_by_text(f"Step {number} of {len(steps) + 1}")).to_be_visible()
        start = Game.from_text(f"size=4 {step['moves']}").position
        for move in start.legal_moves():
            if start.play(move).winner == 0 and move != step["answer"]:
                make_move(page, move)
                expect(detail(page)).to_contain_text("That wins")
                expect(button(page, "Next")).to_be_visible()
                button(page, f"Try {step['answer'][-2:]}").tap()
        if step["name"] == "line":
            make_move(page, "3@a4")
            expect(detail(page)).to_have_text("Not that one. Try c4.")
        make_move(
            page,
            step.get("answer") or page.locator("[data-moves]").first.get_attribute("data-moves"),
        )
        expect(button(page, "Next")).to_be_visible()
        expect(page.locator("[data-line]")).to_have_count(4 if step["name"] == "line" else 0)
        button(page, "Next").tap()
    make_move(page, last["answer"])
    expect(detail(page)).to_contain_text("Water wins")
    assert_sound(page)
    play_bots(page, "Play a bot")
    expect(headline(page)).to_have_text("Your turn")
