"""What a browser gets before anyone plays."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, expect_game, players

WEIGHT = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def test_the_first_page_is_under_100_kb_with_its_headers(devices, server):
    for path in ("", f"t/{server.create('show-and-tile').code}"):
        page = devices.phone(path=path, locale="de-DE", fresh=True)
        expect(button(page, "Mitspielen")).to_be_visible()
        page.wait_for_load_state("networkidle")
        assert 10_000 < page.evaluate(WEIGHT) < 100_000


def test_language_and_theme_follow_the_browser_until_the_player_chooses(devices):
    page = devices.phone(locale="fr-CA", color_scheme="dark")
    html = page.locator("html")
    expect(button(page, "Rejoindre")).to_be_visible()
    expect(html).to_have_attribute("lang", "fr")
    expect(html).to_have_attribute("data-theme", "dark")
    button(page, "Couper le son").click()
    button(page, "Menu").click()
    page.get_by_label("Apparence").select_option("light")
    page.get_by_label("Langue").select_option("es")
    expect(button(page, "Silenciar")).to_have_attribute("aria-pressed", "true")
    expect(html).to_have_attribute("data-theme", "light")


def test_an_old_browser_gets_a_plain_message(devices):
    page = devices.phone(path=None, locale="de-DE")
    page.add_init_script("delete String.prototype.replaceAll")
    page.goto("")
    expect(page.get_by_text("Dieser Browser ist zu alt")).to_be_visible()
    without_scripts = devices.phone(java_script_enabled=False)
    assert "Tiletable needs JavaScript" in without_scripts.locator("main").inner_text()


@pytest.mark.parametrize(
    "lost",
    [
        "shell/table/roster.js",
        "shiho/web/manifest.js",
        "shiho/web/screens.js",
        "shiho/text/en/main.json",
    ],
)
def test_a_file_that_fails_to_load_leaves_a_way_on(devices, server, lost):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    # As if the one reload that the page tries by itself were spent.
    page.add_init_script("sessionStorage['tiletable.reloaded'] = Date.now()")
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto(f"t/{ann.code}")
    expect(page.get_by_role("heading", name="That did not load")).to_be_visible()
    page.unroute(f"**/{lost}")
    button(page, "Try again").click()
    expect(players(page)).to_have_text(["Ann"])


def test_a_button_whose_code_fails_to_load_offers_a_reload(devices, server):
    ann, ben = server.party("shiho")
    ben.act("resign")
    page = devices.phone(ann)
    review = page.locator(".shiho-ending > button")
    expect(review).to_be_visible()
    page.route("**/*.js", lambda route: route.abort())
    review.click()
    expect(page.get_by_role("dialog", name="That did not load")).to_be_visible()


def test_the_lobby_has_loaded_the_game(devices, server):
    ann, ben = server.party("show-and-tile", start=False)
    page = devices.phone(ben)
    expect(players(page)).to_have_count(2)
    page.route("**/static/**/*.js", lambda route: route.abort())
    ann.act("start")
    expect_game(page)


@pytest.mark.parametrize("path", ["rules/chess", "admin", "g/a/b/c"])
def test_a_wrong_address_leads_home(devices, path):
    page = devices.phone(path=path)
    expect(page.get_by_role("heading", name="There is nothing here")).to_be_visible()
    assert_sound(page)
    page.locator("main").get_by_role("link", name="Home").click()
    expect(page.get_by_label("Table code")).to_be_visible()
