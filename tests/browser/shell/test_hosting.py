"""The host stays in charge."""

from playwright.sync_api import expect

from tests.browser.devices import HOST
from tests.browser.shell.steps import (
    add_bot,
    assert_sound,
    button,
    choose,
    expect_game,
    from_menu,
    join_as,
    manage,
    players,
    switch_game,
)


def test_a_teacher_orders_the_class(devices, server):
    host = devices.laptop()
    button(host, "Play with friends").first.click()
    host.get_by_role("button", name="Host without playing").click()
    expect(host.locator(".person")).to_contain_text("Not playing")
    code = host.url.rsplit("/", 1)[1]
    for name, role in (("A", "player"), ("B", "player"), ("C", "audience"), ("D", "audience")):
        server.join(code, name, role)
    pupil = devices.phone(path=f"t/{code}")
    join_as(pupil, "Silly", "Be in the audience")
    manage(host, "Silly", "Rename")
    host.get_by_label("Name", exact=True).fill("E")
    choose(host, "Rename")
    expect(pupil.locator(".roster-audience .name")).to_have_text(["C", "D", "E"])

    for group in ("CD", "AE", "BC"):
        button(host, "Next builders").click()
        expect(players(host)).to_have_text(["Host", *group])
    expect(players(pupil)).to_have_text(["Host", "B", "C"])
    manage(pupil, "E", "Move to the players")
    expect(players(host)).to_have_text(["Host", "B", "C", "E"])

    host.get_by_text("Table settings").click()
    host.get_by_label("Spectators").uncheck()
    host.get_by_label("Lock the table").check()
    expect(pupil.get_by_text("The host has locked this table.")).to_be_visible()
    assert_sound(host)
    manage(host, "E", "Remove")
    choose(host, "Remove")
    expect(pupil.get_by_text("You no longer have a seat here")).to_be_visible()
    join_as(pupil, "E again")
    expect(pupil.get_by_role("alert")).to_have_text("The host has locked this table.")

    pupil.goto(f"t/{code}/screen")
    expect(pupil.get_by_role("heading", name="This table is private")).to_be_visible()
    assert_sound(pupil)
    host.goto(f"t/{code}/screen")
    expect(players(host)).to_have_text(["Host", "B", "C"])


def test_a_party_pauses_moves_on_and_breaks_up(devices, server):
    ann, ben = server.party("show-and-tile", build_seconds=None, guess_seconds=None)
    host, guest = devices.laptop(ann), devices.phone(ben)
    expect_game(guest)
    button(host, "Pause").click()
    for page in (guest, host):
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    assert_sound(guest)
    button(host, "Look at the game").click()
    expect(host.locator("main")).to_be_visible()
    expect(guest.locator("main")).to_be_hidden()
    button(host, "Resume").click()
    expect(guest.get_by_role("heading", name="Paused")).to_be_hidden()

    key = ann.act("end")["gallery"]
    expect(guest.get_by_text("Ann picks what comes next.")).to_be_visible()
    from_menu(host, "Gallery link")
    expect(host.locator("dialog .share-url")).to_contain_text(f"/g/{key}")
    choose(host, "Revoke the link")
    expect(host.get_by_text("The gallery has no link now.")).to_be_visible()
    assert server.request("GET", f"/api/galleries/{key}")[0] == 404
    choose(host, "Close")

    switch_game(host, "Shiho")
    expect(guest.get_by_role("heading", name="Shiho")).to_be_visible()
    manage(host, "Ben", "Make host")
    expect(host.get_by_role("dialog", name="Make Ben the host?")).to_be_visible()
    assert ann.view()["owner"] == ann.number
    choose(host, "Make host")
    add_bot(guest, "Easy")
    expect(players(host)).to_have_text(["Ann", "Ben", "Pixel"])
    expect(button(host, "Start the game")).to_be_hidden()
    from_menu(host, "Leave the table")
    choose(host, "Leave the table")
    expect(host.get_by_label("Table code")).to_be_visible()
    expect(players(guest)).to_have_text(["Ben", "Pixel"])

    server.call("DELETE", f"/api/tables/{ben.code}", token=ben.token)
    expect(guest.get_by_role("heading", name="No such table")).to_be_visible()
    expect(guest.locator("main").get_by_role("link", name="Home")).to_be_visible()


def test_two_people_on_one_device_both_stay_seated(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann)
    button(page, "Add a player on this device").click()
    page.get_by_label("Name", exact=True).fill("Ben")
    choose(page, "Join")
    expect(page.get_by_text("This device", exact=True)).to_be_visible()
    page.reload()
    expect(page.locator(".person small")).to_have_text(["Host · This device", "This device"])
    manage(page, "Ben", "Remove")
    choose(page, "Remove")
    expect(page.locator(".person small")).to_have_text(["Host · You"])


def test_a_shared_device_stays_the_hosts_in_a_game_that_cannot_be_shared(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)

    def without_sharing(route):
        manifest = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.fulfill(response=manifest, body=manifest.text().replace("Device: true", "Device: 0"))

    page.route("**/show_and_tile/web/manifest.js", without_sharing)
    page.goto(f"t/{ann.code}")
    button(page, "Add a player on this device").click()
    page.get_by_label("Name", exact=True).fill("Ben")
    choose(page, "Join")
    expect(page.get_by_text("This device", exact=True)).to_be_visible()
    notice = page.get_by_text("everyone needs a device of their own")
    expect(notice).to_be_hidden()
    ann.act("start")
    ann.act("move", move="1@a1")
    expect(page.get_by_role("heading", name="Ben to move")).to_be_visible()

    ann.act("lobby", game="show-and-tile")
    expect(notice).to_be_visible()
    ann.act("start")
    expect(page.locator(".stage-holder[data-step=choose]")).to_be_visible()
    from_menu(page, "Go on without waiting")
    expect(page.locator(".stage-holder[data-step=build]")).to_be_visible()


def test_typing_goes_on_where_it_was_after_a_pause(devices, server):
    ann, ben = server.party("show-and-tile", 2, build_seconds=None, guess_seconds=None)
    ann.act("skip")
    ann.act("place", tile=0, x=5, y=5, turn=0, flipped=False)
    ann.act("skip")
    page = devices.laptop(ben)
    guess = page.locator(".guess-card input")
    guess.fill("light")
    ann.act("pause")
    expect(page.locator(".pause")).to_be_visible()
    expect(guess).not_to_be_focused()
    ann.act("resume")
    expect(guess).to_be_focused()
    page.keyboard.type("house")
    expect(guess).to_have_value("lighthouse")


def test_a_full_house_fits_the_tv(devices, server):
    host = server.create("show-and-tile", "Ms Ó Briain", role="presenter")
    names = ["W" * 20, "李小龍", "محمد", "👩‍👩‍👧‍👦", "Zoë", "Александра"]
    for number in range(112):
        server.join(
            host.code, f"{names[number % 6]} {number}", "audience" if number >= 12 else "player"
        )
    tv = devices.tv(host.code)
    expect(tv.locator(".person")).to_have_count(113)
    expect(tv.locator(".person").last).to_be_in_viewport(ratio=0.99)
    expect(tv.locator(".invite .code")).to_be_in_viewport(ratio=0.99)
