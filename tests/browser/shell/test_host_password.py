"""Opening a table on a server that has a host password."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import (
    assert_sound,
    button,
    choose,
    expect_game,
    join_as,
    play_bots,
    players,
)
from tests.browser.taps.thumb import Thumb
from tests.running import Server, eventually

PASSWORD = "open sésame"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("password"), "--host-password", PASSWORD) as guarded:
        yield guarded


def give(page, password):
    page.get_by_label("Host password").fill(password)
    choose(page, "Continue")


def test_the_host_is_asked_once_and_guests_never(devices):
    page = devices.phone()
    button(page, "Play with friends").first.click()
    page.get_by_label("Your name").fill("Ann")
    choose(page, "Open a table")
    expect(page.get_by_label("Host password")).to_be_focused()
    choose(page, "Close")
    expect(page.get_by_label("Your name")).to_have_value("Ann")

    choose(page, "Open a table")
    give(page, "open barley")
    expect(page.get_by_text("That password is wrong.")).to_be_visible()
    expect(page.get_by_label("Host password")).to_have_value("open barley")
    assert_sound(page)
    give(page, PASSWORD)
    expect(players(page)).to_have_text(["Ann"])

    guest = devices.phone(path=page.url)
    join_as(guest, "Ben")
    expect(players(page)).to_have_text(["Ann", "Ben"])

    page.goto("")
    # The list of tables comes late and moves the button, which then takes no tap for a moment.
    expect(page.locator(".home-recent")).to_contain_text("Ben")
    play_bots(page, "Play a bot")
    expect_game(page)


def test_a_refused_name_does_not_lose_the_password(devices):
    page = devices.phone()
    button(page, "Play with friends").first.click()
    page.get_by_label("Your name").fill("\u200b")
    choose(page, "Open a table")
    give(page, PASSWORD)
    expect(page.get_by_label("Host password")).to_have_count(0)
    expect(page.locator("dialog .error")).to_contain_text("name")
    page.get_by_label("Your name").fill("Ann")
    choose(page, "Open a table")
    expect(players(page)).to_have_text(["Ann"])


def test_a_changed_password_is_asked_for_and_double_taps_open_one_table(devices):
    page = devices.phone(path=None)
    page.add_init_script("""localStorage["tiletable.host_password"] ??= '"of last year"'""")
    sent = []
    page.on("request", lambda r: r.url.endswith("/api/tables") and sent.append(r.post_data_json))
    thumb = Thumb(page, "")
    thumb.double(button(page, "Play a bot"))
    thumb.double(button(page, "Play"))
    page.get_by_label("Host password").fill(PASSWORD)
    expect(page.get_by_text("That password is wrong.")).to_have_count(0)

    # The second tap comes after the guard has let go, but before the answer.
    held = []
    page.route("**/api/tables", lambda route: held.append(route))
    choose(page, "Continue")
    choose(page, "Continue")
    eventually(lambda: page.evaluate("true") and held)[0].continue_()
    expect_game(page)
    assert [body["password"] for body in sent] == ["of last year", PASSWORD]
