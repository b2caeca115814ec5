import json
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, choose
from tests.browser.show_and_tile.playing import (
    CAT,
    UNTIMED,
    build_cats,
    choose_first,
    reveal_the_rest,
    said,
)

SVG = "{http://www.w3.org/2000/svg}"


def play_a_round(seats):
    ann, ben, cy = seats
    words = choose_first(seats)
    build_cats(seats)
    ben.act("guess", artist=0, text=words[0])
    cy.act("guess", artist=0, text="<b>jam & gravy")
    ann.act("skip")
    reveal_the_rest(ann)
    ann.act("skip")
    return words


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).tap()
    return download.value.path()


def test_a_gallery_shows_and_saves_each_game_until_it_is_revoked(server, devices):
    seats = server.party("show-and-tile", 3, rounds=1, **UNTIMED)
    host = seats[0]
    words = play_a_round(seats)
    host.act("hide", round=1, artist=2)
    host.act("rematch")
    play_a_round(seats)

    phone = devices.phone(path=f"g/{host.view()['gallery']}")
    expect(phone.locator("[aria-current=page]")).to_have_text("Game 2")
    phone.get_by_role("link", name="Game 1").tap()
    expect(phone.locator("[aria-current=page]")).to_have_text("Game 1")
    expect(phone.locator(".exhibit .starred-word")).to_have_text(list(words.values()))
    expect(phone.locator(".mat-cover")).to_have_text(["", "", "Hidden"])
    expect(phone.locator(".score")).to_have_text(["2", "1", "0"])
    assert host.code not in phone.content()
    assert_sound(phone)

    poster = ElementTree.parse(saved(phone, "Save a poster (SVG)"))
    assert len(poster.findall(f".//{SVG}polygon")) == 2 * len(CAT)
    lines = {line.text for line in poster.iter(f"{SVG}text")}
    assert {"Ann wins!", words[0], words[1], "<b>jam & gravy?"} <= lines
    assert "data:font/woff2" in poster.find(f"{SVG}style").text
    with Image.open(saved(phone, "Save a poster (PNG)")) as image:
        assert image.width == int(poster.getroot().get("width"))

    phone.locator(".exhibit").first.tap()
    expect(said(phone, "<b>jam & gravy")).to_contain_text("Cy")
    button(phone, "Replay").tap()
    expect(phone.locator("dialog [data-tile]")).to_have_count(len(CAT))
    assert_sound(phone)
    polygons = ElementTree.parse(saved(phone, "SVG")).findall(f".//{SVG}polygon")
    assert len(polygons) == len(CAT)
    with Image.open(saved(phone, "PNG")) as image:
        colours = image.convert("RGB").getcolors(image.width * image.height)
    assert polygons[-1].get("fill") in {"#" + bytes(colour).hex() for _, colour in colours}
    with Image.open(saved(phone, "GIF"), formats=["GIF"]) as gif:
        assert gif.n_frames > 3
        gif.seek(gif.n_frames - 1)
        band = gif.convert("RGB").crop((0, 480, 480, 560))
    # The page wrote the word in cream, and the artist's name in yellow.
    bright = [blue for _, (red, _, blue) in band.getcolors() if red > 200]
    assert min(bright) < 60 < 200 < max(bright)

    host.act("revoke_gallery")
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("This gallery is closed")


def test_the_owner_hides_things_in_an_earlier_game(server, devices):
    seats = server.party("show-and-tile", 3, rounds=1, **UNTIMED)
    host, guest, _ = seats
    play_a_round(seats)
    laptop = devices.laptop(host)
    with laptop.context.expect_page() as opened:
        button(laptop, "Open the gallery").click()
    owner = opened.value
    host.act("lobby", game="shiho")
    expect(owner.locator(".notice")).to_contain_text("This is your table’s gallery")
    visitor = devices.phone(guest, path=None)
    visitor.clock.install()
    visitor.goto(owner.url)
    expect(visitor.locator(".exhibit")).to_have_count(3)
    expect(visitor.locator(".hide-button, .notice")).to_have_count(0)

    for cover in ("Hidden", "", "Hidden"):
        button(owner, "Hide the picture by Ben").click()
        expect(owner.locator(".mat-cover")).to_have_text(["", cover, ""])
    assert_sound(owner)
    owner.locator(".exhibit").first.click()
    for text in ("Hidden", "<b>jam & gravy", "Hidden"):
        choose(owner, "Hide the guess by Cy")
        expect(said(owner, text)).to_contain_text("Cy")

    visitor.locator(".exhibit").first.tap()
    visitor.clock.fast_forward(30_000)
    expect(said(visitor, "Hidden")).to_contain_text("Cy")
    expect(visitor.locator(".exhibits .mat-cover")).to_have_text(["", "Hidden", ""])
    host.act("revoke_gallery")
    visitor.clock.fast_forward(30_000)
    expect(visitor.get_by_role("alert")).to_contain_text("This gallery is closed")
    expect(visitor.locator("dialog, .exhibit")).to_have_count(0)


def test_a_gallery_asks_only_once_about_the_tables_of_an_older_client(server, devices):
    seats = server.party("show-and-tile", 3, rounds=1, **UNTIMED)
    play_a_round(seats)
    host, other, deleted = seats[0], server.create("shiho"), server.create("shiho")
    server.request("DELETE", f"/api/tables/{deleted.code}", token=deleted.token)
    visits = [
        {"code": seat.code, "game": "", "tickets": [{"seat": 0, "token": seat.token}]}
        for seat in (deleted, other, host)
    ]
    page = devices.phone()
    page.evaluate("visits => localStorage['tiletable.tables'] = visits", json.dumps(visits))
    page.goto(f"g/{host.view()['gallery']}")
    expect(page.locator(".notice")).to_contain_text("This is your table’s gallery")

    asked = []
    page.on("request", lambda request: asked.extend(request.url.split("/api/tables/")[1:]))
    page.reload()
    expect(page.locator(".notice")).to_contain_text("This is your table’s gallery")
    assert asked == [host.code]


def test_a_laptop_on_localhost_shares_an_address_that_phones_reach(server, devices):
    seats = server.party("show-and-tile", 3, rounds=1, **UNTIMED)
    host = seats[0]
    play_a_round(seats)
    laptop = devices.laptop(path=None)
    about = server.call("GET", "/api/server") | {"addresses": ["http://192.0.2.7:8000/"]}
    laptop.route("**/api/server", lambda route: route.fulfill(json=about))
    visits = [{"code": host.code, "game": "", "tickets": [{"seat": 0, "token": host.token}]}]
    laptop.add_init_script(f"localStorage['tiletable.tables'] = {json.dumps(json.dumps(visits))}")
    gallery = f"g/{host.view()['gallery']}/1"
    shared = f"http://192.0.2.7:8000/{gallery}"

    for path in (f"t/{host.code}", gallery):
        laptop.goto(f"http://localhost:{server.port}/{path}")
        button(laptop, "Share: link or QR code").click()
        dialog = laptop.get_by_role("dialog")
        expect(dialog).to_contain_text(shared)
        expect(dialog.get_by_role("img", name=shared)).to_be_visible()
        expect(dialog.get_by_role("button", name="Copy")).to_be_visible()


def test_the_rules_keep_decisions_apart_and_credit_the_designers(devices):
    phone = devices.phone(path="rules/show-and-tile", locale="es")
    expect(phone.locator("main h2")).to_have_text(["Reglas", "Decisiones"])
    expect(phone.locator("main")).to_contain_text("Isaac Shalev")
    expect(phone.locator(".framed-mat:has([data-tile])")).to_have_count(3)
    assert_sound(phone)
