"""Asking for a seat, new or old, leaves nothing behind that nobody wants."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import (
    ask_for_seat,
    assert_sound,
    button,
    choose,
    join_as,
    lose_answer,
    players,
    request_number,
)
from tests.running import eventually


def names(seat):
    return [other["name"] for other in seat.view()["seats"]]


def waiting(host):
    return [claim["claim"] for claim in host.view()["claims"]]


def expect_seated_as(page, name):
    expect(page.locator(".person").filter(has_text="You").locator(".name")).to_have_text(name)


@pytest.mark.parametrize("then", ["tap again", "reload", "new tab"])
def test_a_lost_answer_to_joining_leaves_no_empty_seat(devices, server, then):
    ann = server.create("shiho")
    page = devices.phone(path=f"t/{ann.code}")
    lose_answer(page, "**/seats")
    join_as(page, "Ben")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    if then == "tap again":
        button(page, "Join").click()
    elif then == "reload":
        page.reload()
    else:
        page = page.context.new_page()
        page.goto(f"t/{ann.code}")
    expect_seated_as(page, "Ben")
    assert names(ann) == ["Ann", "Ben"]


def test_joining_works_after_the_host_has_removed_the_seat_of_a_lost_answer(devices, server):
    ann = server.create("shiho")
    page = devices.phone(path=f"t/{ann.code}")
    lose_answer(page, "**/seats")
    join_as(page, "Ben")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    ann.act("kick", seat=1)
    button(page, "Join").click()
    expect_seated_as(page, "Ben")


def test_a_join_that_overtakes_a_reload_takes_one_seat(devices, server):
    ann = server.create("shiho")
    page = devices.phone(path=f"t/{ann.code}")
    page.route("**/seats", lambda route: route.abort(), times=1)
    with page.expect_request("**/seats") as sent:
        join_as(page, "Ben")
    page.reload()
    expect(button(page, "Join")).to_be_visible()
    server.call("POST", f"/api/tables/{ann.code}/seats", sent.value.post_data_json)
    page.get_by_label("Your name").fill("Ben")
    button(page, "Join").dblclick()
    expect_seated_as(page, "Ben")
    assert names(ann) == ["Ann", "Ben"]


def test_a_lost_answer_to_adding_a_player_here_leaves_no_empty_seat(devices, server):
    page = devices.phone(server.create("shiho"))
    lose_answer(page, "**/seats")
    button(page, "Add a player on this device").click()
    page.get_by_label("Name", exact=True).fill("Ben")
    choose(page, "Join")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    page.reload()
    expect(page.locator(".person small")).to_have_text(["Host · This device", "This device"])


def test_both_sides_see_the_number_and_that_the_seat_is_in_use(devices, server):
    ann, ben = server.party("shiho", start=False)
    host, old, new = devices.phone(ann), devices.phone(ben), devices.phone(path=f"t/{ann.code}")
    number = ask_for_seat(new, "Ben")
    card = host.locator(".claim")
    expect(card).to_contain_text(f"Request {number}")
    expect(card).to_contain_text("Ben is connected right now")
    expect(new.locator("dialog")).to_contain_text("that device loses the seat")
    assert_sound(host)
    assert_sound(new)

    old.close()
    expect(card).not_to_contain_text("connected")
    expect(new.locator("dialog")).not_to_contain_text("connected")
    button(card, "Allow").click()
    expect_seated_as(new, "Ben")


@pytest.mark.parametrize("how", ["cancel", "leave"])
def test_giving_up_withdraws_the_request(devices, server, how):
    ann, ben = server.party("shiho", start=False)
    host, new = devices.laptop(ann), devices.phone(path=f"t/{ann.code}")
    ask_for_seat(new, "Ben")
    expect(host.locator(".claim")).to_be_visible()
    if how == "cancel":
        choose(new, "Cancel")
    else:
        new.goto("")
    expect(host.locator(".claim")).to_be_hidden()
    assert waiting(ann) == []
    assert ben.view()["you"] == ben.number


def test_a_cancel_that_comes_after_the_yes_takes_the_seat(devices, server):
    ann, _ = server.party("shiho", start=False)
    new = devices.phone(path=f"t/{ann.code}")
    number = ask_for_seat(new, "Ben")

    def approve_first(route):
        ann.act("approve_claim", claim=number)
        route.continue_()

    new.route(f"**/claims/{number}", approve_first)
    choose(new, "Cancel")
    expect_seated_as(new, "Ben")


def test_a_lost_answer_and_a_reload_leave_one_request(devices, server):
    ann, _ = server.party("shiho", start=False)
    new = devices.phone(path=f"t/{ann.code}")
    lose_answer(new, "**/claims")
    first = ask_for_seat(new, "Ben")
    assert waiting(ann) == [first]
    new.reload()
    second = request_number(new)
    eventually(lambda: waiting(ann) == [second])
    ann.act("approve_claim", claim=second)
    expect_seated_as(new, "Ben")


def test_many_requests_bury_neither_the_host_nor_the_real_one(devices, server):
    ann, ben, cy = server.party("shiho", 3, start=False)
    host, new = devices.phone(ann), devices.phone(path=f"t/{ann.code}")
    expect(players(devices.phone(ben))).to_have_count(3)
    for seat in [ben.number] * 20 + [cy.number]:
        server.call("POST", f"/api/tables/{ann.code}/claims", {"seat": seat})
    number = ask_for_seat(new, "Cy")
    expect(host.get_by_text("22 requests for seats")).to_be_visible()
    assert host.locator(".notices").bounding_box()["height"] < 100

    button(host, "Show").click()
    real = host.locator("dialog .claim").nth(1)
    expect(real).to_contain_text(f"Request {number}")
    assert_sound(host)
    button(real, "Allow").click()
    expect_seated_as(new, "Cy")
    expect(host.locator("dialog .claim")).to_have_count(20)
    choose(host, "Refuse all")
    expect(host.locator(".notices .card").first).to_be_hidden()
    assert waiting(ann) == []


def test_asking_for_the_hosts_seat_says_what_will_work(devices, server):
    ann, _ = server.party("shiho", start=False)
    host, new = devices.laptop(ann), devices.phone(path=f"t/{ann.code}")
    ask_for_seat(new, "Ann")
    expect(new.locator("dialog")).to_contain_text("open your host link")
    expect(host.locator(".claim")).to_contain_text("This is your own seat")
    button(host, "Allow").click()
    expect(host.get_by_role("dialog", name="Give your seat to the other device?")).to_be_visible()
    assert len(waiting(ann)) == 1
    choose(host, "Allow")
    expect(button(new, "Start the game")).to_be_visible()


def test_a_yes_that_meets_a_reload_takes_the_seat_and_ends_the_asking(devices, server):
    ann, ben = server.party("shiho", start=False)
    new = devices.phone(path=f"t/{ann.code}")
    number = ask_for_seat(new, "Ben")
    new.route("**/api/tables/*?poll=1", lambda route: route.abort())
    expect(new.locator("dialog")).to_contain_text("cannot be reached")
    ann.act("approve_claim", claim=number)
    new.reload()
    new.unroute("**/api/tables/*?poll=1")
    expect_seated_as(new, "Ben")

    other = server.call("POST", f"/api/tables/{ann.code}/claims", {"seat": ben.number})
    ann.act("approve_claim", claim=other["claim"])
    expect(new.get_by_text("You no longer have a seat here")).to_be_visible()
    expect(new.locator("dialog")).to_have_count(0)


def test_a_request_outlasts_the_end_of_a_slow_page_load(devices, server):
    ann, _ = server.party("shiho", start=False)
    new = devices.phone(path=f"t/{ann.code}")
    ask_for_seat(new, "Ben")
    for restored in (False, True):
        new.evaluate(
            "persisted => dispatchEvent(new PageTransitionEvent('pageshow', { persisted }))",
            restored,
        )
        assert new.locator("dialog[open]").count() == (0 if restored else 1)
    eventually(lambda: waiting(ann) == [])
