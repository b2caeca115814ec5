"""From one game to the next: who plays, and what stays within reach."""

from playwright.sync_api import expect

from tests.browser.shell.steps import (
    assert_sound,
    button,
    choose,
    expect_game,
    from_menu,
    manage,
    menu_entries,
    players,
    press,
)

PICTURES = "Last game’s pictures"


def test_nine_players_who_were_not_reseated_settle_who_plays_shiho(devices, server):
    ann, ben, *_ = server.party("show-and-tile", 9, start=False)
    host, guest = devices.phone(ann), devices.phone(ben)
    ann.act("lobby", game="shiho")
    expect(guest.get_by_text("2 players must sit out: this game is for 7.")).to_be_visible()
    expect(button(host, "Start the game")).to_be_hidden()
    assert_sound(host)
    button(guest, "Sit out").click()
    expect(host.get_by_text("One player must sit out")).to_be_visible()
    for name in ("Cy", "Dee"):
        manage(host, name, "Sit out")
    expect(host.get_by_role("heading", name="Sitting out · 3")).to_be_visible()
    button(guest, "Join the players").click()
    expect(players(host)).to_have_count(7)
    button(host, "Start the game").click()
    expect_game(guest)

    ann.act("lobby", game="show-and-tile")
    button(host, "Everyone plays").click()
    expect(players(guest)).to_have_count(9)


def test_guests_reach_the_last_pictures_whatever_the_table_does_next(devices, server):
    ann, ben = server.party("show-and-tile")
    guest = devices.phone(ben)
    expect_game(guest)
    assert PICTURES not in menu_entries(guest)
    key = ann.act("end")["gallery"]
    expect(guest.get_by_text("Ann picks what comes next.")).to_be_visible()
    ann.act("rematch")
    expect(guest.get_by_text("pictures are in the menu")).to_be_visible()
    with guest.context.expect_page() as opened:
        from_menu(guest, PICTURES)
    expect(opened.value.get_by_role("heading", name="Gallery")).to_be_visible()
    assert opened.value.url.endswith(f"/g/{key}/1")
    assert ann.view()["seats"][ben.number]["connected"]

    ann.act("lobby", game="shiho")
    ann.act("start")
    ben.act("resign")
    ann.act("lobby")
    guest.reload()
    link = guest.get_by_role("link", name=PICTURES)
    expect(link).to_have_attribute("href", f"/g/{key}/1")
    assert_sound(guest)
    ann.act("revoke_gallery")
    expect(link).to_be_hidden()


def test_the_name_of_someone_who_has_left_can_be_changed_and_removed(devices, server):
    ann, ben, _ = server.party("shiho", 3)
    ben.act("leave")
    host = devices.laptop(ann)
    german = devices.phone(path=f"t/{ann.code}/screen", locale="de-DE")
    expect_game(host)
    from_menu(host, "People and settings")
    manage(host, "Ben", "Remove")
    expect(host.locator("dialog[open]").last).to_contain_text("name goes from every screen")
    choose(host, "Remove")
    expect(host.locator(".roster-leavers .name")).to_have_text(["Removed player"])
    expect(german.locator("main")).to_contain_text("Entfernte Person")
    expect(german.locator("main")).not_to_contain_text("Ben")
    assert_sound(host)

    manage(host, "Removed player", "Rename")
    expect(host.get_by_label("Name", exact=True)).to_have_value("")
    host.get_by_label("Name", exact=True).fill("Bo")
    choose(host, "Rename")
    expect(host.locator(".roster-leavers .name")).to_have_text(["Bo"])


def test_a_link_shared_from_localhost_is_one_that_phones_reach(devices, own_server):
    address = "http://games.test:8000/"
    server = own_server("--public-url", address)
    devices.url = f"http://localhost:{server.port}/"
    ann, _ = server.party("show-and-tile")
    url = f"{address}g/{ann.act('end')['gallery']}"
    host = devices.laptop(ann, path=None)
    host.add_init_script("delete Navigator.prototype.clipboard")
    host.goto(f"t/{ann.code}")
    expect_game(host)
    from_menu(host, "Gallery link")
    expect(host.get_by_role("img", name=f"QR code for {url}")).to_be_visible()
    choose(host, "Copy link")
    host.goto("")
    host.get_by_label("Table code").press("ControlOrMeta+v")
    expect(host.get_by_label("Table code")).to_have_value(url)


def test_one_button_removes_the_bots_that_are_too_many(devices, server):
    ann, ben, _ = server.party("show-and-tile", 3, start=False)
    for _ in range(9):
        ann.act("add_bot", level="easy")
    ann.act("lobby", game="shiho")
    host, guest = devices.phone(ann), devices.phone(ben)
    expect(button(guest, "Sit out")).to_be_visible()
    expect(button(host, "Make room")).to_be_visible()
    expect(host.get_by_text("This board is too small")).to_be_hidden()
    button(host, "Make room").click()
    expect(button(host, "Start the game")).to_be_enabled()
    expect(players(host)).to_have_count(7)
    expect(players(host)).to_contain_text(["Ann", "Ben", "Cy"])


def test_start_waits_if_too_few_players_have_a_device(devices, server):
    ann, ben, _ = server.party("telephone", 3, start=False)
    host = devices.phone(path=f"t/{ann.code}", storage_state=devices.holding(ann, ben))
    press(button(host, "Start the game"))
    expect(host.locator("dialog[open]")).to_contain_text("Ben has no device to play on")
    choose(host, "Cancel")
    press(button(host, "Start the game"))
    choose(host, "Move to the audience")
    expect(host.get_by_text("Waiting for one more player")).to_be_visible()
    view = ann.view()
    assert (view["status"], view["seats"][ben.number]["role"]) == ("lobby", "audience")
