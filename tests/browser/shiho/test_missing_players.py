"""Those who sleep, sit out or were removed."""

import re

from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, expect_recorded, record_texts
from tests.browser.shiho.board import detail, expect_played, make_move


def test_a_sleeper_is_named_and_counted_down_before_a_bot_stands_in(own_server, devices):
    server = own_server("--absent-seconds", "10")
    devices.url = re.sub(r":\d+/$", f":{server.port}/", devices.url)
    ann, _ = server.party("shiho")
    phone = devices.phone(ann)
    record_texts(phone, ".shiho-facts")
    make_move(phone, "1@c3")
    expect_recorded(phone, r"Waiting for Ben\.\D*[0-3]$")
    expect_played(phone, 2)
    expect(detail(phone)).to_have_text(re.compile(r"^A bot placed a \d on \w\d for Ben\.$"))
    expect(phone.locator(".shiho-player").last).to_contain_text("bot plays")
    expect(phone.get_by_role("timer")).to_be_hidden()


def test_those_who_sit_out_are_named_and_a_removed_player_is_not(server, devices):
    ann, ben, *_, hal, ida = server.party("show-and-tile", 9, start=False)
    ann.act("lobby", game="shiho")
    for seat in (hal, ida):
        ann.act("set_role", seat=seat.number, role="audience")
    ann.act("start")
    phone, tv = devices.phone(ida), devices.tv(ann.code)
    expect(phone.get_by_text("You are sitting this game out.")).to_be_in_viewport()
    expect(tv.get_by_text("Sitting out: Hal and Ida")).to_be_in_viewport()
    expect(phone.locator(".shiho-panel button:visible")).to_have_count(0)
    assert_sound(phone)

    ann.act("move", move="1@c3")
    ben.act("move", move="2@c3")
    ann.act("kick", seat=ben.number)
    expect(detail(tv)).to_have_text("Removed player placed a 2 on c3.")
    assert "Ben" not in tv.locator("main").inner_html()
