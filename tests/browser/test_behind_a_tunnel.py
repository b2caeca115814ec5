"""Links and QR codes behind a tunnel whose address the server was never told."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.browser.shell.steps import assert_sound, button, choose, expect_game, from_menu, join_as
from tests.caddy import DOMAIN, TUNNEL, caddy

LAN = "192.168.1.23"
# A laptop on Wi-Fi, though it listens on loopback only.
ON_A_LAN = f"""
from tiletable.server import addresses
addresses._own_hosts = lambda _: ["{LAN}"]
from tiletable.cli import main
main()
"""


@pytest.fixture
def laptop(own_server):
    return own_server("--absent-seconds", "3600", program=[sys.executable, "-c", ON_A_LAN])


@pytest.fixture
def tunnel(laptop, tmp_path):
    with caddy(tmp_path, [laptop], TUNNEL) as (port, _):
        yield f"https://{DOMAIN}:{port}/"


def expect_qr(within, url):
    qr = within.get_by_role("img", name=f"QR code for {url}", exact=True)
    expect(qr).to_be_in_viewport(ratio=1)
    expect(qr).not_to_have_js_property("naturalWidth", 0)


def test_pages_from_the_tunnel_show_its_address_whatever_others_forge(browser, laptop, tunnel):
    code = laptop.create("shiho", name=None).code
    forged = dict.fromkeys(("Host", "X-Forwarded-Host", "X-Forwarded-For"), "forged.example")
    for path in (f"/t/{code}", "/api/server"):
        assert "forged" not in repr(laptop.request("GET", path, headers=forged))
    assert laptop.call("GET", "/api/server")["addresses"] == [f"http://{LAN}:{laptop.port}/"]

    devices = Devices(browser, tunnel)
    tv = devices.tv(code, ignore_https_errors=True)
    phone = devices.phone(path=f"t/{code}", ignore_https_errors=True)
    join_as(phone, "Ann")
    for page in (tv, phone):
        expect_qr(page, f"{tunnel}t/{code}")
        assert LAN not in page.content()
    devices.close()
    assert devices.faults == []


def use_address(host):
    choose(host, "Use it in links and QR codes")
    # When the tap guard held the button that opens the dialog, Playwright scrolled to try again.
    host.locator("main").evaluate("main => main.scrollTo(0, 0)")


def test_a_host_on_localhost_enters_the_address_once_for_every_link(browser, laptop):
    tunnel = "https://four-unusually-longwinded-recommendations.trycloudflare.com/"
    ann, _ = laptop.party("show-and-tile", start=False)
    devices = Devices(browser, f"http://localhost:{laptop.port}/")
    host = devices.laptop(ann)
    tv = host.context.new_page()
    tv.goto(f"t/{ann.code}/screen")
    expect_qr(tv, f"http://{LAN}:{laptop.port}/t/{ann.code}")

    button(host, "Enter a tunnel’s address").click()
    field = host.get_by_label("Paste the address")
    for wrong in ("http://127.0.0.1:8000", "javascript:alert(1)", "two words.example", "a.b:99999"):
        field.fill(wrong)
        assert "public address" in field.evaluate("field => field.validationMessage")
    for right in (f"2026-05-01T18:00:00Z INF |  {tunnel[:-1]}     |", f"{tunnel[:-1]}."):
        field.fill(right)
        assert field.evaluate("field => field.validationMessage") == ""
    field.fill(" four-unusually-longwinded-recommendations.trycloudflare.com/t/BCDFGH ")
    assert_sound(host)
    use_address(host)
    for page in (host, tv):
        expect_qr(page, f"{tunnel}t/{ann.code}")

    for shown, typed, address in (
        (tunnel, "", f"http://{LAN}:{laptop.port}/"),
        ("", f"|  {tunnel}.  |", tunnel),
    ):
        button(host, "Enter a tunnel’s address").click()
        expect(field).to_have_value(shown)
        field.fill(typed)
        use_address(host)
        for page in (host, tv):
            expect_qr(page, f"{address}t/{ann.code}")

    from_menu(host, "Your host link")
    choose(host, "Show the link")
    expect_qr(host, f"{tunnel}t/{ann.code}#seat={ann.token}")
    ann.act("start")
    ann.act("end")
    host.reload()
    expect_game(host)
    from_menu(host, "Gallery link")
    expect_qr(host, f"{tunnel}g/{ann.view()['gallery']}")

    ann.act("lobby")
    host.clock.set_fixed_time(host.evaluate("Date.now()") / 1000 + 13 * 3600)
    host.goto(f"t/{ann.code}")
    expect_qr(host, f"http://{LAN}:{laptop.port}/t/{ann.code}")
    devices.close()
    assert devices.faults == []
