"""A stand-in is offered only what a stand-in may do, and the owner has a way back."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST
from tests.browser.shell.steps import (
    ask_for_seat,
    assert_sound,
    button,
    choose,
    from_menu,
    join_as,
    menu_entries,
    players,
)
from tests.browser.show_and_tile.playing import CAT, UNTIMED, build_cats, choose_first, of_artist


@pytest.fixture
def impatient(devices, own_server):
    """A server on which a seat without a page is soon absent."""
    server = own_server("--absent-seconds", "2")
    devices.url = f"http://{HOST}:{server.port}/"
    return server


def seat_with_the_host(devices, owner, *names):
    """Joins while the owner's page is open. Returns that page, and the new seats."""
    page = devices.laptop(owner)
    expect(page.locator(".lobby")).to_be_visible()
    seats = [owner.server.join(owner.code, name) for name in names]
    expect(players(page)).to_have_count(1 + len(names))
    return page, seats


def test_the_host_link_is_shown_on_request_and_opens_the_seat_elsewhere(devices, server):
    teacher = server.create("show-and-tile", "Ms Lee", role="presenter")
    laptop, tv = devices.laptop(teacher), devices.tv(teacher.code, teacher)
    pupil = devices.phone(server.join(teacher.code, "Ben"))
    for page in (tv, pupil):
        expect(players(page)).to_have_count(2)
        expect(button(page, "Your host link")).to_be_hidden()
        assert "Your host link" not in menu_entries(page)
    assert "Your host link" in menu_entries(laptop)

    requests = []
    laptop.on("request", lambda request: requests.append(request.url))
    button(laptop, "Your host link").click()
    assert teacher.token not in laptop.content()
    choose(laptop, "Show the link")
    url = laptop.locator(".share-url").inner_text()
    qr = laptop.locator(".share .qr")
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    assert not [address for address in requests if teacher.token in address]
    assert_sound(laptop)
    laptop.close()

    phone = devices.phone(path=url)
    expect(button(phone, "Start the game")).to_be_visible()
    assert phone.url == f"{devices.url}t/{teacher.code}"
    phone.reload()
    expect(button(phone, "Start the game")).to_be_visible()


def test_a_host_link_works_on_an_open_page_and_a_dead_one_says_so(devices, server):
    ann = server.create("shiho")
    page = devices.phone(path=None)
    for token in ("x" * 32, "é"):
        page.goto("about:blank")
        page.goto(f"t/{ann.code}#seat={token}")
        expect(page.get_by_text("This link does not work")).to_be_visible()
        assert "#" not in page.url
    page.evaluate("token => { location.hash = `seat=${token}` }", ann.token)
    expect(button(page, "Start the game")).to_be_visible()
    assert "#" not in page.url


def test_a_host_link_on_a_players_phone_shows_the_hosts_screens(devices, server):
    teacher = server.create("show-and-tile", "Ms Lee", role="presenter", approve=True, **UNTIMED)
    pupils = [server.join(teacher.code, name) for name in ("Ben", "Cy")]
    teacher.act("start")
    choose_first(pupils)
    build_cats(pupils)
    phone = devices.phone(pupils[0], path=f"t/{teacher.code}#seat={teacher.token}")
    expect(button(phone, "Approve and go on")).to_be_visible()
    expect(of_artist(phone, pupils[1].number).locator("[data-tile]")).to_have_count(len(CAT))


def test_only_the_owner_can_turn_approval_on(devices, impatient):
    ann = impatient.create("show-and-tile")
    owner, [ben] = seat_with_the_host(devices, ann, "Ben")
    page = devices.phone(ben)
    expect(players(page)).to_have_count(2)
    expect(owner.get_by_label("Approve pictures and guesses")).to_be_enabled()
    owner.close()
    expect(page.get_by_label("Real tiles")).to_be_enabled()
    expect(page.get_by_label("Approve pictures and guesses")).to_be_disabled()


def test_a_stand_in_has_no_say_over_the_table_or_its_owner(devices, impatient):
    ann = impatient.create("shiho")
    owner, (ben, cy) = seat_with_the_host(devices, ann, "Ben", "Cy")
    page = devices.phone(ben)
    expect(players(page)).to_have_count(3)
    owner.close()
    expect(page.locator(".lobby")).to_contain_text("You stand in while Ann is away")
    expect(page.locator(".person small").first).to_have_text("Host · Offline")
    expect(button(page, "Add a bot")).to_be_visible()
    expect(button(page, "Options for Ann")).to_be_hidden()
    expect(page.get_by_text("Table settings", exact=True)).to_be_hidden()
    button(page, "Options for Cy").click()
    expect(page.locator("dialog .entry")).to_have_text(["Rename", "Sit out", "Remove"])
    choose(page, "Close")
    assert not {"Your host link", "Delete the table"} & set(menu_entries(page))
    assert_sound(page)

    expect(players(devices.phone(cy))).to_have_count(3)
    asker = devices.phone(path=f"t/{ann.code}")
    ask_for_seat(asker, "Cy")
    expect(page.locator(".claim")).to_contain_text("Only the host can give it away")
    expect(button(page, "Allow")).to_be_hidden()
    expect(asker.locator("dialog")).to_contain_text("waits until they are back")


def test_a_pupil_is_told_what_waits_for_the_teacher(devices, impatient):
    teacher = impatient.create("show-and-tile", "Ms Lee", role="presenter")
    laptop, (ben, _) = seat_with_the_host(devices, teacher, "Ben", "Cy")
    pupil = devices.phone(ben)
    expect(players(pupil)).to_have_count(3)
    laptop.close()
    expect(pupil.locator(".lobby")).to_contain_text("everything else waits for them")
    expect(button(pupil, "Start the game")).to_be_visible()
    expect(pupil.get_by_label("Rounds")).to_be_disabled()
    for name in ("Add a bot", "Another game", "Options for Cy"):
        expect(button(pupil, name)).to_be_hidden()
    asker = devices.phone(path=f"t/{teacher.code}")
    ask_for_seat(asker, "Cy")
    expect(asker.locator("dialog")).to_contain_text("waits until they are back")

    laptop = devices.laptop(teacher)
    button(laptop, "Start the game").click()
    button(laptop, "Pause").click()
    expect(pupil.locator(".pause")).to_contain_text("until the host goes on")
    laptop.close()
    expect(pupil.locator(".pause")).to_contain_text("until Ms Lee is back")
    expect(pupil.locator(".pause button")).to_have_count(0)
    assert "Back to the lobby" not in menu_entries(pupil)


def test_a_newcomer_is_told_that_the_host_is_offline(devices, impatient):
    ann = impatient.create("shiho")
    page = devices.phone(path=f"t/{ann.code}")
    # Looking would count as presence, so the absence can only be waited out.
    page.wait_for_timeout(3000)
    join_as(page, "Eve")
    expect(page.get_by_text("Ann starts the game, but is offline right now.")).to_be_visible()
    expect(button(page, "Start the game")).to_be_hidden()


def test_an_owner_is_told_that_leaving_gives_the_table_away(devices, server):
    ann, ben = server.party("shiho", start=False)
    host, guest = devices.laptop(ann), devices.phone(ben)
    for page in (host, guest):
        expect(players(page)).to_have_count(2)
        from_menu(page, "Leave the table")
    expect(host.locator("dialog[open]")).to_contain_text("go to someone else")
    expect(guest.locator("dialog[open]")).not_to_contain_text("go to someone else")
    choose(guest, "Cancel")
    choose(host, "Leave the table")
    expect(guest.get_by_text("You are the host now.")).to_be_visible()


@pytest.mark.parametrize("place", [".lobby-foot", ".after-game"])
def test_a_table_that_everyone_has_left_promises_no_host(devices, server, place):
    ann, ben = server.party("shiho")
    ben.act("resign")
    ben.act("leave")
    if place == ".lobby-foot":
        ann.act("lobby")
    ann.act("leave")
    page = devices.phone(path=f"t/{ann.code}")
    expect(page.locator(".join")).to_contain_text("The host has left")
    join_as(page, "Eve")
    expect(page.locator(place)).to_contain_text("open a new table")
