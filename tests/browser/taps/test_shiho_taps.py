"""Hasty taps on a Shiho board."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button
from tests.browser.shiho.board import expect_played, headline, make_move, play_over_the_api, square
from tests.browser.taps.thumb import Thumb
from tests.shiho.play.tables import SIX_STACKS
from tiletable.shiho import Game

# The first player can then build on a3 or take it back.
BEFORE_A_CHOICE = [*SIX_STACKS, "^c3", "^a3"]
# On 3x3. A pass follows the first part, and the second has a square with two moves.
BEFORE_A_PASS = "1@c2 1@b1 1@a1 1@c3 2@a1 1@a2 1@b3 3@a1 2@c2 3@c2 2@b3 3@b3"
WHOLE_GAME = f"{BEFORE_A_PASS} pass ^a2 pass 1@a3"


def test_a_choice_does_not_fall_through_to_the_next_players_move(server, hasty, slow):
    ann, ben = seats = server.party("shiho")
    played = len(play_over_the_api(seats, BEFORE_A_CHOICE).moves)
    thumb = hasty(ann, ben, slow=slow)
    thumb.double(square(thumb.page, "a3"))
    thumb.double(button(thumb.page, "Place a 3"))
    assert ann.state()["played"] == played + 1
    expect(headline(thumb.page)).to_have_text("Ben to move")
    expect(thumb.page.locator(".toast")).to_have_count(0)


def test_a_draw_is_accepted_for_one_player_of_a_device(server, hasty, slow):
    ann, ben, cy = server.party("shiho", 3)
    cy.act("offer_draw")
    thumb = hasty(ann, ben, slow=slow)
    thumb.double(button(thumb.page, "Accept"))
    assert ann.state()["draw_awaits"] == [ben.number]
    button(thumb.page, "Accept").tap()
    expect(headline(thumb.page)).to_have_text("A draw")


def test_undo_takes_back_one_turn(server, hasty, slow):
    ann = server.create("shiho")
    ann.act("add_bot", level="easy")
    ann.act("start")
    thumb = hasty(ann, slow=slow)
    for played in (2, 4):
        thumb.page.locator("[data-moves]").first.tap()
        expect_played(thumb.page, played)
    undo = button(thumb.page, "Undo my move")
    if slow:
        # However long the answer takes, the move that is still shown is taken back once.
        with thumb.network():
            undo.tap()
            undo.tap()
    else:
        thumb.double(undo)
    assert ann.state()["played"] == 2


def test_a_tile_stays_when_the_opponent_must_pass(server, hasty, slow):
    *before, last = BEFORE_A_PASS.split()
    seats = server.party("shiho", size=3)
    mover = seats[play_over_the_api(seats, before).turn]
    thumb = hasty(mover, slow=slow)
    thumb.double(square(thumb.page, last[-2:]))
    state = mover.state()
    assert (state["played"], len(state["passed"])) == (len(before) + 2, 1)
    assert f"^{last[-2:]}" in state["legal"]


def test_the_top_of_a_tall_stacks_sign_takes_that_stack(server, hasty):
    ann, _ = seats = server.party("shiho")
    play_over_the_api(seats, BEFORE_A_CHOICE)
    thumb = hasty(ann)
    thumb.aim(square(thumb.page, "a1"))
    sign = square(thumb.page, "a1").locator(".shiho-sign.take").bounding_box()
    top = sign["y"] + sign["height"] / 6
    assert top < square(thumb.page, "a1").bounding_box()["y"]
    thumb.taps((sign["x"] + sign["width"] / 2, top))
    assert ann.state()["last"] == {"seat": 0, "square": "a1", "took": True}


def test_a_tap_meant_for_an_empty_square_does_not_build_on_a_new_tile(server, hasty):
    ann, ben = server.party("shiho")
    ann.act("move", move="1@a1")
    ben.act("move", move="1@e5")
    ann.act("move", move="1@e1")
    thumb = hasty(ann)
    square(thumb.page, "c3").wait_for()
    with thumb.too_late(thumb.page.locator("[role=gridcell]", has=square(thumb.page, "c3"))):
        ben.act("move", move="1@c3")
        expect_played(thumb.page, 4)
    assert ann.state()["played"] == 4
    make_move(thumb.page, "2@c3")
    expect_played(thumb.page, 5)


def test_quick_taps_on_different_squares_all_count(server, hasty):
    ann, ben = server.party("shiho", size=7)
    thumb = hasty(ann, ben, gap=0.15)
    names = ["c3", "d3", "d4", "c4"]
    thumb.taps(*(thumb.aim(square(thumb.page, name)) for name in names))
    assert sorted(ann.state()["board"]) == sorted(names)


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_doubled_key_makes_one_move(server, devices, hasty, key):
    ann, ben = server.party("shiho")
    thumb = hasty(ann, ben, device=devices.laptop)
    square(thumb.page, "c3").focus()
    thumb.double_key(key)
    assert ann.state()["played"] == 1


@pytest.mark.parametrize(("device", "slow"), [("phone", False), ("laptop", True)])
def test_a_game_with_every_tap_doubled_ends_as_with_single_taps(server, devices, device, slow):
    ann = server.create("shiho", size=3)
    page = getattr(devices, device)(ann, path=None)
    thumb = Thumb(page, f"t/{ann.code}", slow=slow, gap=0.15)
    thumb.double(button(page, "Add a player on this device"))
    page.locator("dialog[open] input").fill("Ben")
    thumb.double(page.locator("dialog[open] .primary"))
    thumb.double(button(page, "Start the game"))

    moves = WHOLE_GAME.split()
    game = Game(2, 3)
    for move in moves:
        if move != "pass":
            target = page.locator(f"[data-moves~='{move}']")
            asks = " " in target.get_attribute("data-moves")
            thumb.double(target)
            if asks:
                thumb.double(page.locator(f"[data-move='{move}']"))
        game.play(move)
    record = ann.record()
    assert (record["moves"], record["winner"]) == (moves, game.position.winner)

    thumb.double(button(page, "Play again"))
    view = ann.view()
    assert (view["status"], view["state"]["played"], len(view["seats"])) == ("playing", 0, 2)
    expect(page.locator("dialog, .toast")).to_have_count(0)
