from playwright.sync_api import expect

from tests.browser.shell.steps import button, expect_recorded, from_menu, record_texts
from tests.browser.show_and_tile.playing import (
    CAT,
    SMALL_TV,
    UNTIMED,
    choose_first,
    expect_step,
    of_artist,
)
from tests.browser.words import lines_of
from tests.running import eventually

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def test_a_crowd_is_offered_the_quick_reveal_and_plays_it_to_a_shared_podium(server, devices):
    ann, *_ = seats = server.party(
        "show-and-tile", 6, start=False, rounds=1, words="watermelon", **UNTIMED
    )
    phone, tv = devices.phone(ann, **SMALL_PHONE), devices.tv(ann.code, **SMALL_TV)
    expect(tv.locator(".lobby-length")).to_have_text("About 7 minutes")
    seats.append(server.join(ann.code, "Gus"))
    suggestion = phone.get_by_text("That is 7 pictures to tap through")
    expect(suggestion).to_be_visible()
    phone.get_by_label("Quick reveal").tap()
    expect(suggestion).to_be_hidden()
    ann.act("options", options={"rounds": 4})
    for page in (phone, tv):
        expect(page.locator(".lobby-length")).to_have_text("About 25 minutes")
    ann.act("options", options={"rounds": 1})
    ann.act("start")
    expect_step(phone, "choose")
    from_menu(phone, "Turn the quick reveal off")
    eventually(lambda: not ann.state()["timers"]["quick_reveal"])

    choose_first(seats)
    expect(of_artist(tv, 1).get_by_text("Offline")).to_be_visible()
    expect(of_artist(tv, 0).get_by_text("Offline")).to_be_hidden()
    for seat in seats:
        seat.act("arrange", tiles=CAT)
    ann.act("skip")
    for seat in seats[2:5]:
        seat.act("guess", artist=0, text="watermelon")
    ann.act("guess", artist=1, text="watermelon")
    expect_step(phone, "guess")
    button(phone, "Menu").tap()
    expect(phone.locator("dialog")).to_be_visible()
    ann.act("skip")
    expect_step(phone, "reveal")
    expect(phone.locator("dialog")).to_be_hidden()

    ann.act("next")
    word = phone.locator(".revealed-word bdi")
    expect(word).to_have_text("watermelon")
    assert len(lines_of(word, "watermelon")) == 1
    assert phone.locator(".reveal-picture").bounding_box()["width"] > 320 * 0.55
    expect(tv.locator("[data-pose=glad]")).to_have_count(4)
    while ann.act("next")["at"] != "1.1.word.6":
        pass
    from_menu(phone, "Turn the quick reveal on")
    expect_step(tv, "favourite")
    ann.act("skip")
    expect(tv.locator(".podium .place")).to_have_text(["1", "2", "3", "3", "3"])


def test_twelve_players_leave_a_judge_five_guesses_in_sight_and_the_tv_large_type(server, devices):
    ann, *others = seats = server.party("show-and-tile", 12, rounds=1, words="melon", **UNTIMED)
    choose_first(seats)
    for seat in seats:
        seat.act("arrange", tiles=CAT)
    ann.act("skip")
    for seat in others:
        seat.act("guess", artist=0, text="melon" if seat.number < 4 else "z" * seat.number)
    ann.act("skip")
    phone = devices.phone(ann, **SMALL_PHONE)
    expect(phone.locator(".guess-said").nth(4)).to_be_in_viewport(ratio=1)
    ann.act("next")
    expect(phone.get_by_role("button", name="Accept").nth(4)).to_be_in_viewport(ratio=1)
    expect(phone.locator(".reveal-picture")).to_be_in_viewport(ratio=1)
    phone.close()

    while ann.act("next")["state"]["step"] == "reveal":
        pass
    others[0].act("favourite", round=1, artist=0)
    ann.act("skip")
    tv = devices.tv(ann.code, **SMALL_TV)
    last = tv.locator(".also-ran .name").last
    expect(last).to_be_in_viewport(ratio=1)
    size = last.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
    assert size > tv.viewport_size["height"] / 45
    steps = [step.bounding_box() for step in tv.locator(".podium > li").all()]
    assert len(steps) == 4
    assert len({round(step["y"] + step["height"]) for step in steps}) == 1


def test_the_host_and_not_the_bot_is_named_as_the_judge_of_its_picture(server, devices):
    ann = server.create("show-and-tile", rounds=1, **UNTIMED)
    ann.act("add_bot", level="easy")
    ann.act("start")
    while ann.act("skip")["state"]["step"] != "guess":
        pass
    ann.act("guess", artist=1, text="zzz")
    tv = devices.tv(ann.code, **SMALL_TV)
    expect_step(tv, "guess")
    record_texts(tv, ".stage-hint")
    while ann.act("skip")["at"] != "1.1.word.1":
        pass
    expect_recorded(tv, "Ann may accept a close guess")
