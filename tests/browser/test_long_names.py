"""The longest names and addresses leave the words around them whole."""

from playwright.sync_api import expect

from tests.browser.shiho.board import detail, expect_played, headline, play_over_the_api
from tests.browser.show_and_tile.playing import UNTIMED, build_cats, choose_first, reveal_the_rest
from tests.browser.words import is_readable, lines_of
from tests.shiho.play.tables import SIX_STACKS

LONG = "Maximiliane Oberhausener"


def test_a_phone_keeps_the_port_on_one_line(server, devices):
    address = devices.phone(server.create("shiho")).locator(".invite .address")
    expect(address).to_have_text(f"tiletable.test:{server.port}")
    assert len(lines_of(address, str(server.port))) == 1


def test_shiho_says_who_is_to_move_and_that_phase_two_begins(server, devices):
    ann = server.create("shiho", "W" * 24)
    seats = [ann, server.join(ann.code, "M" * 24)]
    ann.act("start")
    play_over_the_api(seats, SIX_STACKS)
    for page in (devices.phone(seats[1]), devices.tv(ann.code)):
        expect_played(page, len(SIX_STACKS))
        assert is_readable(headline(page), "to move")
        assert is_readable(headline(page), "W" * 24)
        assert is_readable(detail(page), "Phase 2: you may now take your own tiles back.")


def test_the_podium_names_winners_and_fans_in_full(server, devices):
    ann = server.create("show-and-tile", rounds=1, **UNTIMED)
    seats = [ann, server.join(ann.code, LONG), server.join(ann.code, "Cy")]
    ann.act("start")
    choose_first(seats)
    build_cats(seats)
    for seat in seats:
        seat.act("done")
    reveal_the_rest(ann)
    for seat in seats:
        seat.act("favourite", round=1, artist=(seat.number + 1) % len(seats))
    for page in (devices.phone(ann), devices.tv(ann.code)):
        for place in (".podium .name", ".fans"):
            assert is_readable(page.locator(place, has_text=LONG), LONG)
