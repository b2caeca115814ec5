"""One party, and every game."""

from playwright.sync_api import expect

from tests.browser.shell.old_chromium import removal_script
from tests.browser.shell.steps import (
    assert_sound,
    button,
    choose,
    expect_game,
    from_menu,
    join_as,
    players,
    press,
    switch_game,
)
from tiletable.catalog import GAMES


def test_a_class_of_forty_plays_all_four_games_without_joining_again(devices, server):
    teacher = server.create("show-and-tile", role="presenter", words="oak, elm, ash", approve=True)
    for number in range(39):
        body = {"name": f"Pupil {number}", "or_wait": True}
        server.call("POST", f"/api/tables/{teacher.code}/seats", body)
    host, pupil = devices.phone(teacher), devices.phone(path=f"t/{teacher.code}")
    tv = devices.laptop(path=None)
    tv.add_init_script(removal_script())
    tv.goto(f"t/{teacher.code}/screen")
    expect(pupil.get_by_text("This game has all its 12 players")).to_be_visible()
    join_as(pupil, "Zoe")
    expect(pupil.get_by_text("This game is for 12, so you watch this time.")).to_be_visible()

    def play(title, count):
        expect(tv.get_by_role("heading", name=f"Players · {count} of {count}")).to_be_visible()
        expect(tv.locator(".crowd .name")).to_have_count(41)
        expect(pupil.get_by_role("heading", name=title, exact=True)).to_be_visible()
        press(button(host, "Start the game"))
        for page in (host, pupil, tv):
            expect_game(page)

    def end_and_switch_to(title):
        teacher.act("end")
        switch_game(host, title)

    play("Show & Tile", 12)
    end_and_switch_to("Challenge")
    play("Challenge", 40)
    expect(pupil.locator(".editor-mat")).to_be_visible()
    end_and_switch_to("Shiho")
    play("Shiho", 7)
    from_menu(host, "Another game")
    press(host.get_by_role("button", name="Telephone"))
    choose(host, "Switch to Telephone")
    play("Telephone", 30)
    view = teacher.act("end")
    assert (view["options"]["word_count"], view["options"]["approve"]) == (3, True)
    assert len(view["seats"]) == 41

    from_menu(pupil, "Finished games")
    titles = pupil.locator(".finished-list span")
    expect(titles).to_have_text(["Telephone", "Challenge", "Show & Tile"])


def test_a_laptop_shows_every_game_without_scrolling_and_one_person_can_start(devices):
    page = devices.laptop()
    expect(page.locator(".game-card h2")).to_have_text([game.title for game in GAMES.values()])
    for card in page.locator(".game-card").all():
        expect(button(card, "Play with friends")).to_be_in_viewport(ratio=1)
    assert_sound(page)
    button(page.get_by_role("region", name="Challenge"), "Play with friends").click()
    join_as(page, "Ann", "Open a table")
    expect(players(page)).to_have_text(["Ann"])
    press(button(page, "Another game"))
    expect(page.locator(".game-choice")).to_have_count(len(GAMES) - 1)
    assert_sound(page)
    choose(page, "Close")
    press(button(page, "Start the game"))
    expect(page.locator(".editor-mat")).to_be_visible()


def test_the_host_is_told_of_guests_who_share_a_device_where_that_cannot_be(devices, server):
    ann, ben, cy = server.party("shiho", 3, start=False)
    host = devices.phone(ann)
    shared = devices.phone(path=f"t/{ann.code}", storage_state=devices.holding(ben, cy))
    switch_game(host, "Challenge")
    for page in (shared, host):
        expect(page.get_by_text("Cy has no device to play on")).to_be_visible()
    press(button(host, "Start the game"))
    choose(host, "Move to the audience and start")
    expect(shared.locator(".editor-mat")).to_be_visible()
    assert ann.state()["builders"] == [ann.number, ben.number]
    ann.act("end")
    switch_game(host, "Shiho")
    expect(players(host)).to_have_text(["Ann", "Ben", "Cy"])
