"""From the home page to a seat."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.shell.steps import (
    assert_sound,
    button,
    choose,
    expect_game,
    expect_recorded,
    from_menu,
    join_as,
    players,
    press,
    record_texts,
)
from tests.running import eventually


def code_of(page):
    page.wait_for_url(re.compile("/t/"))
    return re.search(r"/t/(\w+)", page.url)[1]


def test_friends_meet_by_code_and_keep_their_seats(devices):
    host, guest = devices.laptop(), devices.phone()
    assert not host.evaluate("isSecureContext")
    button(host.get_by_role("region", name="Shiho"), "Play with friends").click()
    choose(host, "Open a table")
    expect(host.locator("dialog").get_by_role("alert")).to_contain_text("Type a name")
    assert_sound(host)
    join_as(host, "Sam", "Open a table")
    code = code_of(host)
    expect(button(host, "Start the game")).to_be_disabled()

    for typed, answer in (("BCD", "six letters"), ("AAAAAA", "No table has this code")):
        guest.get_by_label("Table code").fill(typed)
        button(guest, "Join").click()
        expect(guest.get_by_role("alert")).to_contain_text(answer)
    assert_sound(guest)
    guest.get_by_label("Table code").fill(f" {code[:3].lower()} {code[3:]}")
    guest.keyboard.press("Enter")
    for name, answer in ((" sam ", "already has that name"), ("\u200b", "Type a name")):
        join_as(guest, name)
        expect(guest.get_by_role("alert")).to_contain_text(answer)
    assert_sound(guest)
    join_as(guest, "<b>محمد</b> 🦊")
    expect(players(host)).to_have_text(["Sam", "<b>محمد</b> 🦊"])
    expect(button(host, "Start the game")).to_be_enabled()
    assert_sound(host)

    guest.reload()
    expect(guest.locator(".person").last).to_contain_text("You")
    assert_sound(guest)
    guest.get_by_role("link", name="Home").click()
    guest.get_by_role("navigation", name="Your tables").get_by_text(code).click()
    expect(guest.get_by_text("Sam starts the game")).to_be_visible()

    with host.context.expect_page() as opened:
        from_menu(host, "Join as someone else in a new tab")
    opened.value.get_by_label("Your name").wait_for()
    record_texts(opened.value, ".toasts")
    join_as(opened.value, "Kit")
    expect_recorded(opened.value, "Only this tab plays as Kit. Before you close it")
    expect(players(opened.value)).to_have_count(3)
    host.reload()
    button(host, "Start the game").click()
    expect_game(guest)


def test_a_game_against_bots_asks_for_a_name_and_a_level_once(devices, server):
    page = devices.phone()
    button(page, "Play a bot").click()
    assert_sound(page)
    page.get_by_label("Easy").check()
    page.reload()
    for label, game, levels in (
        ("Play a bot", "shiho", [None, "easy"]),
        ("Play two bots", "show-and-tile", [None, "medium", "medium"]),
    ):
        press(button(page, label))
        if game == "shiho":
            page.get_by_label("Your name").fill("Zoë")
        choose(page, "Play")
        view = server.spectator(code_of(page)).view()
        assert (view["game"], view["status"]) == (game, "playing")
        assert [seat["level"] for seat in view["seats"]] == levels
        assert view["seats"][0]["name"] == "Zoë"
        expect_game(page)
        from_menu(page, "Delete the table")
        choose(page, "Delete the table")
        expect(button(page, label)).to_be_visible()
        expect(page.get_by_text("Your tables")).to_be_hidden()


def test_a_tv_shows_a_way_in_that_phones_can_reach(devices, own_server):
    address = "http://games.test:8000/"
    server = own_server("--public-url", address)
    devices.url = f"http://localhost:{server.port}/"
    tv = devices.laptop(path=None)
    tv.clock.install()
    tv.goto("")
    button(tv, "Play with friends").first.click()
    tv.get_by_role("button", name="Use this screen as the TV").click()
    code = code_of(tv)
    qr = tv.get_by_role("img", name=f"QR code for {address}t/{code}")
    expect(qr).to_have_attribute("src", re.compile(quote(f"{address}t/{code}", safe="")))
    assert qr.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    assert "localhost" not in tv.locator("body").text_content()
    tv.clock.fast_forward(40_000)
    expect(tv.get_by_text("Guest Wi-Fi")).to_be_visible()
    assert_sound(tv)

    host = server.join(code, "Ann")
    server.join(code, "Ben")
    expect(tv.get_by_text("Ann starts the game")).to_be_visible()
    expect(tv.get_by_text("Guest Wi-Fi")).to_be_hidden()
    host.act("settings", settings={"hide_code": True})
    expect(qr).to_be_hidden()
    assert code not in tv.locator("body").inner_text()


def test_the_host_picks_the_address_and_the_tv_follows_and_stays_awake(devices, server):
    seat = server.create("shiho")
    host = devices.laptop(seat, path=None)
    addresses = ["http://10.8.0.2:8000/", "http://192.168.1.23:8000/"]
    host.context.route("**/api/server", lambda route: route.fulfill(json={"addresses": addresses}))
    host.goto(f"t/{seat.code}")
    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Open the TV view").click()
    tv = opened.value
    expect(tv.locator(".address")).to_have_text(f"tiletable.test:{server.port}")
    host.get_by_label("Address to show").select_option(addresses[1])
    expect(tv.locator(".address")).to_have_text("192.168.1.23:8000")

    assert not tv.evaluate("'wakeLock' in navigator")
    expect(tv.locator("video")).to_have_js_property("videoWidth", 16)
    expect(tv.locator("video")).to_have_js_property("paused", False)


def test_a_latecomer_watches_and_a_dead_phone_is_replaced(devices, server):
    ann, ben = server.party("shiho")
    host, old, new = devices.laptop(ann), devices.phone(ben), devices.phone(path=f"t/{ann.code}")
    expect(new.get_by_text("This game has begun")).to_be_visible()
    button(new, "Just watch").click()
    expect_game(new)
    from_menu(new, "Take a seat")
    expect_game(old)

    button(new, "I already have a seat").click()
    choose(new, "Ben")
    button(host, "Refuse").click()
    expect(new.get_by_role("alert")).to_have_text("The host said no.")

    ann.act("settings", settings={"spectators": False})
    button(new, "I already have a seat").click()
    new.get_by_label("Your seat’s number").fill("2")
    choose(new, "Ask the host")
    (claim,) = eventually(lambda: new.title() and ann.view()["claims"])
    assert claim["seat"] == ben.number
    host.reload()
    expect(host.get_by_text("carry on as Ben")).to_be_visible()
    button(host, "Allow").click()
    expect_game(new)
    expect(old.get_by_text("You no longer have a seat here")).to_be_visible()
    from_menu(new, "People")
    expect(new.locator("dialog .person").last).to_contain_text("You")
    assert_sound(new)
