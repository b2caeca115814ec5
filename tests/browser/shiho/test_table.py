"""Games at a table, on phones and on the shared screen."""

import re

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
from tests.shiho.play.tables import QUICK_WIN, SIX_STACKS
from tiletable.shiho import Game

# On 4x4. It has a forced pass, and squares where a tile could be either placed or taken.
THREE_PLAYERS = """
    1@d2 2@d2 3@d2  1@d3 1@d1 1@d4  1@a3 1@b1 1@a2  2@d1 3@d1 2@d3
    2@a3 1@a4 3@d3  2@b1 3@b1 3@a3  pass ^b1 1@a1  ^b1 2@b1 2@a4
"""


def test_three_phones_play_into_phase_two_and_to_a_win_through_a_crash(devices, server):
    seats = server.party("shiho", 3, start=False)
    pages = [devices.phone(seat) for seat in seats[:2]]
    pages.append(devices.phone(seats[2], reduced_motion="no-preference"))
    host = pages[0]
    host.get_by_role("combobox", name="Board").select_option("4×4")
    pages[1].get_by_role("heading", name="Options").tap()
    expect(pages[1].get_by_role("combobox", name="Board")).to_have_value("4")
    button(host, "Start the game").tap()

    game = Game(3, 4)
    for number, move in enumerate(THREE_PLAYERS.split()):
        page = pages[game.turn]
        if move != "pass":
            expect_board(page, game)
            expect(headline(page)).to_have_text("Your turn")
            offered = page.locator("[data-moves]").evaluate_all("s => s.map(n => n.dataset.moves)")
            assert sorted(" ".join(offered).split()) == sorted(game.legal_moves())
            if number == 10:
                server.kill()
                make_move(page, move)
                expect(square(page, move[-2:])).to_have_attribute("data-sent", "place")
                server.start()
            else:
                make_move(page, move)
        game.play(move)
        if move == "pass":
            expect(detail(host)).to_contain_text("Ann had to pass.")
            expect(host.locator(".shiho-facts")).to_contain_text("Phase 2")
            expect(square(host, "a3")).to_have_accessible_name("a3, Cy, 3 dots, last move")
            expect(host.locator(".shiho-tab, [data-moves]")).to_have_count(0)

    for page, words in zip(pages, ["Cy wins", "Cy wins", "You win!"], strict=True):
        expect(headline(page)).to_have_text(words)
        expect_board(page, game)
        expect(page.locator("[data-line]")).to_have_count(4)
    expect(square(host, "a3")).to_have_accessible_name(
        "a3, Cy, 3 dots, over Ann and Ann, winning line"
    )
    assert seats[0].record()["moves"] == THREE_PLAYERS.split()
    assert_sound(host)

    button(host, "Play again").tap()
    expect(headline(host)).to_have_text("Ben to move")
    expect(headline(pages[1])).to_have_text("Your turn")


def test_a_board_is_current_after_a_reconnect_with_no_reload(devices, server):
    seats = server.party("shiho", 2)
    page = devices.phone(seats[1], path=None)
    line = {"up": True, "sockets": []}

    def connect(socket):
        if line["up"]:
            socket.connect_to_server()
            line["sockets"].append(socket)
        else:
            socket.close()

    page.route_web_socket("**/ws", connect)
    page.goto(f"t/{seats[1].code}")
    expect(headline(page)).to_have_text("Ann to move")
    page.evaluate("window.neverReloaded = true")

    line["up"] = False
    page.context.set_offline(True)
    for socket in line["sockets"]:
        socket.close()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    game = play_over_the_api(seats, QUICK_WIN[:5])
    expect_played(page, 0)
    line["up"] = True
    page.context.set_offline(False)

    expect_board(page, game)
    make_move(page, QUICK_WIN[5])
    expect_played(page, 6)
    assert page.evaluate("window.neverReloaded")


def test_the_keyboard_alone_places_takes_and_chooses(devices, server):
    ann, ben = seats = server.party("shiho", 2)
    play_over_the_api(seats, [*SIX_STACKS, "^c3", "^a3"])
    page = devices.laptop(ann)
    expect(headline(page)).to_have_text("Your turn")
    focused = page.locator(":focus")
    for _ in range(10):
        page.keyboard.press("Tab")
        if page.locator("[data-square]:focus").count():
            break
    expect(focused).to_have_accessible_name("c3, Ben, 2 dots, Place a 3")
    expect(page.locator("[data-square][tabindex='0']")).to_have_count(1)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("Home", "ArrowLeft", "Enter")
    expect(focused).to_have_accessible_name("Place a 3")
    assert_sound(page)
    press("Escape")
    expect(focused).to_have_accessible_name("a3, Ann, 2 dots, last move, Place a 3, Take back")
    press("Space", "ArrowRight", "Enter")
    expect(page.locator(".shiho-head[role=status]")).to_contain_text(
        "Ann took back a3. It uncovered Ben."
    )
    expect(focused).to_have_attribute("data-square", "a3")

    ben.act("move", move="^c3")
    expect_played(page, 22)
    press("ArrowDown", "ArrowDown", "Delete")
    expect_played(page, 23)
    ben.act("move", move="^c1")
    expect_played(page, 24)
    press("PageUp", "ArrowDown", "ArrowDown", "Enter")
    expect(square(page, "a3")).to_have_attribute("data-tile", "0:2")


def test_one_tap_on_the_home_page_plays_a_bot_and_a_move_can_be_undone(devices):
    page = devices.phone()
    play_bots(page, "Play a bot")
    expect(headline(page)).to_have_text("Your turn")
    expect(button(page, "Undo my move")).to_be_disabled()
    make_move(page, "1@c3")
    expect_played(page, 2)
    expect(headline(page)).to_have_text("Your turn")
    assert_sound(page)
    button(page, "Undo my move").tap()
    expect_board(page, Game())

    button(page, "Offer a draw").tap()
    expect(detail(page)).to_contain_text("wants to play on")
    button(page, "Resign").tap()
    choose(page, "Resign")
    expect(detail(page)).to_have_text("By resignation.")
    button(page, "Review the game").tap()
    expect(page.get_by_text("The engine finds no big mistake")).to_be_visible()


def test_two_people_share_one_device_and_agree_a_draw(devices, server):
    ann = server.create("shiho", size=3)
    page = devices.phone(ann)
    button(page, "Add a player on this device").tap()
    page.locator("dialog[open] input").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.locator(".roster-players .name")).to_have_count(2)
    expect(page.get_by_text("player 1 in turn won 100% of the games")).to_be_visible()
    assert_sound(page)
    button(page, "Start the game").tap()

    expect(headline(page)).to_have_text("Ann to move")
    for move in ("1@b2", "2@b2", "1@a1"):
        make_move(page, move)
    expect(square(page, "a1")).to_have_attribute("data-tile", "0:1")
    expect(square(page, "b2")).to_have_attribute("data-tile", "1:2")
    expect(page.locator("[data-moves~='3@b2']")).to_be_visible()
    expect(headline(page)).to_have_text("Ben to move")
    button(page, "Offer a draw").tap()
    choose(page, "Ben")
    expect(page.get_by_text("Ben offers a draw. Ann, do you agree?")).to_be_visible()
    assert_sound(page)
    button(page, "Accept").tap()
    expect(headline(page)).to_have_text("A draw")


def test_seven_long_names_fit_a_phone_and_the_tv_in_any_language(devices, server):
    names = ["<b>Ann</b>", "W" * 24, "مرحبا بالعالم", "🦊🦊 Zoë 🦊🦊", "山田太郎", "Fay", "Gus"]
    host = server.create("shiho", names[0], size=4, move_seconds=600, open_stacks=True)
    seats = [host, *(server.join(host.code, name) for name in names[1:])]
    phone = devices.phone(seats[2], locale="de")
    phone.get_by_role("heading", name="Optionen").click()
    expect(phone.get_by_text("zu klein für 7 Personen")).to_be_visible()
    host.act("options", options={"size": 7})
    expect(phone.get_by_text("zu klein")).to_be_hidden()
    host.act("start")
    play_over_the_api(seats, ["1@a1", "2@a1"])
    seats[1].act("offer_draw")
    seats[6].act("leave")

    tv = devices.tv(host.code, locale="fr")
    expect(tv.locator(".shiho-player").last).to_contain_text("un bot joue")
    expect(tv.locator(".shiho-player .name")).to_have_text(names)
    expect(tv.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    expect(tv.locator(".shiho-tab")).to_have_count(1)
    expect(tv.locator("[data-moves], .shiho-panel button:visible")).to_have_count(0)
    expect(tv.locator(".shiho-player").last).to_be_in_viewport(ratio=0.99)
    assert_sound(tv)

    expect(headline(phone)).to_have_text("Du bist dran")
    for size in ({"width": 360, "height": 640}, {"width": 640, "height": 360}):
        phone.set_viewport_size(size)
        expect(phone.locator(".shiho-board")).to_be_in_viewport(ratio=0.99)
        expect(button(phone, "Annehmen")).to_be_in_viewport(ratio=0.99)
        assert_sound(phone)
