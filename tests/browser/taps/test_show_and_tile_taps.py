"""Hasty taps in Show & Tile."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import button
from tests.browser.show_and_tile.playing import (
    CAT,
    UNTIMED,
    build_cats,
    choose_first,
    expect_step,
    of_artist,
    reveal_the_rest,
    said,
)

WRONG = "zeppelin"


@pytest.fixture
def reach(server):
    """The seats of a game of one round, at one of its steps."""

    def play_until(step, players=2, **options):
        seats = server.party("show-and-tile", players, rounds=1, **UNTIMED | options)
        choose_first(seats)
        if step != "build":
            build_cats(seats)
        if step in ("reveal", "favourite"):
            for seat in seats:
                seat.act("guess", artist=(seat.number + 1) % players, text=WRONG)
                seat.act("done")
        if step == "favourite":
            reveal_the_rest(seats[0])
        return seats

    return play_until


@pytest.mark.parametrize("step", ["build", "guess"])
def test_done_does_not_take_itself_back(reach, hasty, slow, step):
    ann, _ = reach(step)
    thumb = hasty(ann, slow=slow)
    thumb.double(thumb.page.get_by_role("button", name="Done"))
    assert ann.state()["finished"]


def test_the_last_builders_done_does_not_finish_guessing_too(reach, hasty, slow):
    ann, ben = reach("build")
    build_cats([ben])
    ann.act("arrange", tiles=CAT)
    thumb = hasty(ann, slow=slow)
    thumb.double(button(thumb.page, "Done"))
    assert (ann.state()["step"], ann.state()["finished"]) == ("guess", False)


def test_a_doubled_enter_after_the_last_guess_does_not_press_done(reach, hasty):
    ann, _ = reach("guess")
    thumb = hasty(ann)
    of_artist(thumb.page, 1).locator("input").fill(WRONG)
    thumb.double_key("Enter")
    expect(button(thumb.page, "Done")).to_be_focused()
    assert not ann.state()["finished"]


def test_the_last_vote_leaves_the_podium_standing(reach, hasty):
    ann, *others = reach("favourite", players=8)
    for seat in others:
        seat.act("favourite", round=1, artist=0)
    thumb = hasty(ann)
    thumb.aim(thumb.page.locator("button.exhibit").first)
    point = (90, 545)
    thumb.taps(point, point)
    assert ann.view()["status"] == "over"
    expect(thumb.page.locator(".podium")).to_be_visible()
    assert thumb.is_over(point, button(thumb.page, "Play again"))


def test_on_to_the_favourites_casts_no_vote(reach, hasty, slow):
    ann, *_, last = reach("reveal", players=10)
    for _ in range(19):
        ann.act("next")
    thumb = hasty(last, slow=slow)
    x, y = thumb.aim(button(thumb.page, "On to the favourites"))
    point = (x - 40, y - 15)
    thumb.taps(point, point)
    assert (last.state()["step"], last.state()["favourite"]) == ("favourite", None)
    assert thumb.is_over(point, thumb.page.locator("button.exhibit"))


def test_going_on_without_waiting_approves_nothing(server, devices, hasty, slow):
    teacher = server.create("show-and-tile", role="presenter", approve=True, **UNTIMED)
    pupils = [server.join(teacher.code, name) for name in ("Ben", "Cy")]
    teacher.act("start")
    choose_first(pupils)
    build_cats(pupils[:1])
    thumb = hasty(teacher, slow=slow, device=devices.laptop)
    thumb.double(button(thumb.page, "Go on without waiting"))
    assert teacher.state()["step"] == "review"


def at_bens_word(reach):
    ann, ben = reach("reveal")
    for _ in range(3):
        ann.act("next")
    return ann, ben


def test_accept_does_not_turn_into_reject(reach, hasty, slow):
    ann, _ = at_bens_word(reach)
    thumb = hasty(ann, slow=slow)
    thumb.double(button(said(thumb.page, WRONG), "Accept"))
    assert ann.state()["reveal"]["guesses"][0]["right"]


def test_the_host_does_not_reject_what_the_artist_has_just_accepted(reach, hasty):
    ann, ben = at_bens_word(reach)
    thumb = hasty(ann)
    with thumb.too_late(button(thumb.page, "Accept")):
        ben.act("accept", guesser=ann.number)
        button(thumb.page, "Reject").wait_for()
    assert ann.state()["reveal"]["guesses"][0]["right"]
    button(thumb.page, "Reject").tap()
    expect(button(thumb.page, "Accept")).to_be_visible()


def test_the_slower_of_artist_and_host_skips_no_picture(reach, hasty):
    ann, ben, _ = reach("reveal", players=3)
    for _ in range(2):
        ann.act("next")
    thumb = hasty(ann)
    with thumb.too_late(button(thumb.page, "Show the word")):
        ben.act("next")
        button(thumb.page, "Next picture").wait_for()
    assert ann.state()["reveal"]["artist"] == ben.number


def test_quick_taps_in_the_editor_all_count(reach, hasty):
    ann, _ = reach("build")
    thumb = hasty(ann, gap=0.15)
    thumb.taps(*[thumb.aim(thumb.page.locator(".editor-slot[data-shape=small]"))] * 3)
    thumb.taps(*[thumb.aim(thumb.page.locator("[data-tool=undo]"))] * 2)
    expect(thumb.page.locator(".editor-mat [data-tile]")).to_have_count(1)


def test_a_game_with_every_tap_doubled_ends_as_with_single_taps(server, hasty):
    seats = server.party("show-and-tile", start=False, rounds=1, **UNTIMED)
    ann, ben = thumbs = [hasty(seats[0]), hasty(seats[1], slow=True, gap=0.15)]

    def press(thumb, name):
        thumb.double(button(thumb.page, name))

    press(ann, "Start the game")
    words = []
    for thumb in (ben, ann):
        word = thumb.page.locator(".word-card button bdi").first
        words.insert(0, word.inner_text())
        thumb.double(word)
    for thumb in (ben, ann):
        expect_step(thumb.page, "build")
        # In the editor both taps are meant.
        thumb.double(thumb.page.locator(".editor-slot[data-shape=large]"))
        press(thumb, "Done")
    assert [len(mat["tiles"]) for mat in seats[0].state()["mats"]] == [2, 2]
    for thumb, guess in ((ben, words[0]), (ann, WRONG)):
        thumb.page.locator(".guess-card input").fill(guess)
        press(thumb, "Done")

    press(ann, "Show the word")
    press(ann, "Next picture")
    press(ben, "Show the word")
    press(ben, "Accept")
    press(ann, "On to the favourites")
    assert seats[0].state()["done"] == []
    for thumb in (ben, ann):
        thumb.double(thumb.page.locator("button.exhibit"))

    state = seats[0].state()
    assert (state["step"], state["scores"], state["winners"]) == ("over", [3, 3], [0, 1])
    assert [favourite["seats"] for favourite in state["favourites"]] in ([[1], [0]], [[0], [1]])
    for thumb in thumbs:
        expect(thumb.page.locator(".podium")).to_be_visible()
        expect(thumb.page.locator("dialog, .toast")).to_have_count(0)
