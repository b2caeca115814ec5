from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button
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

    host.act("revoke_gallery")
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("This gallery is closed")


def test_the_rules_keep_decisions_apart_and_credit_the_designers(devices):
    phone = devices.phone(path="rules/show-and-tile", locale="es")
    expect(phone.locator("main h2")).to_have_text(["Reglas", "Decisiones"])
    expect(phone.locator("main")).to_contain_text("Isaac Shalev")
    expect(phone.locator(".framed-mat:has([data-tile])")).to_have_count(3)
    assert_sound(phone)
