"""Getting in, getting back, and taking things off the screens."""

import sys

from tests.games import choose_words, refused, tile
from tests.running import eventually

TOKEN = "made-by-the-client-0123456789"


def finish_show_and_tile(seats):
    ann, ben = seats[:2]
    choose_words(seats)
    ben.act("place", **tile())
    ann.act("skip")
    ben.act("guess", artist=0, text="something rude")
    while ann.act("skip")["status"] != "over":
        pass


def hide(seat, number, **fields):
    action = {"id": repr(fields), "type": "hide", "round": 1} | fields
    path = f"/api/tables/{seat.code}/games/{number}/actions"
    return seat.server.call("POST", path, action, seat.token)


def test_asking_again_for_a_seat_or_a_claim_makes_no_second_one(server):
    ann = server.create("shiho")
    seats, claims = (f"/api/tables/{ann.code}/{what}" for what in ("seats", "claims"))
    first = server.call("POST", seats, {"name": "Ben", "token": TOKEN})
    ann.act("start")
    assert server.call("POST", seats, {"name": "Ben", "token": TOKEN}) == first
    assert first == {"seat": 1, "token": TOKEN}
    with refused(409, "token_used"):
        server.call("POST", claims, {"seat": 0, "token": TOKEN})
    with refused(422):
        server.call("POST", claims, {"seat": 0, "token": "short"})
    claim = {"seat": 1, "token": TOKEN[::-1]}
    assert server.call("POST", claims, claim) == server.call("POST", claims, claim)
    assert (len(ann.view()["seats"]), len(ann.view()["claims"])) == (2, 1)
    ann.act("approve_claim", claim=ann.view()["claims"][0]["claim"])
    assert server.call("POST", claims, claim) == claim | {"claim": None}


def test_a_private_link_gets_its_qr_code_with_nothing_in_the_address(server):
    url = "http://192.0.2.1/t/BCDFGH"
    assert server.call("POST", "/api/qr.svg", {"url": url}) == server.call(
        "GET", f"/api/qr.svg?url={url}"
    )


def test_a_cancelled_claim_cannot_be_approved(server):
    ann, ben = server.party("shiho")
    made = server.call("POST", f"/api/tables/{ann.code}/claims", {"seat": 1})
    path = f"/api/tables/{ann.code}/claims/{made['claim']}"
    with refused(409, "no_claim"):
        server.call("DELETE", path, token=ben.token)
    server.call("DELETE", path, token=made["token"])
    with refused(409, "no_claim"):
        ann.act("approve_claim", claim=made["claim"])
    assert ben.view()["you"] == 1


def test_a_newcomer_to_a_deserted_table_is_only_a_guest(own_server):
    server = own_server("--absent-seconds", "1")
    ann = server.create("shiho")
    eventually(lambda: b"tiletable_tables 0.0" in server.request("GET", "/metrics")[1])
    eve = server.join(ann.code, "Eve")
    assert eve.view()["host"] == 0
    with refused(403):
        eve.act("kick", seat=0)
    with refused(403):
        server.call("DELETE", f"/api/tables/{ann.code}", token=eve.token)


def test_removing_renaming_and_hiding_reach_an_earlier_game(own_server):
    server = own_server()
    ann, ben, cy = seats = server.party("show-and-tile", 3, rounds=1)
    finish_show_and_tile(seats)
    view = ann.act("lobby", game="shiho")
    assert view["last_game"] == {"number": 1, "game": "show-and-tile"}
    with refused(403, "host_only"):
        hide(ben, 1, artist=0)
    with refused(409, "no_picture"):
        hide(ann, 1, artist=7)
    with refused(404, "no_record"):
        hide(ann, 2, artist=1)
    hide(ann, 1, artist=1)
    hide(ann, 1, artist=0, guesser=1)
    cy.act("leave")
    ann.act("rename", seat=2, name="Cyril")
    assert "Ben" not in repr(ann.act("kick", seat=1))
    ann.act("lobby", game="show-and-tile")
    server.kill()
    server.start()
    record = server.call("GET", f"/api/galleries/{view['gallery']}/1")
    assert [(s["name"], s["removed"]) for s in record["seats"]][1:] == [
        ("", True),
        ("Cyril", False),
    ]
    assert "rude" not in repr(record)
    assert record["rounds"][0]["pictures"][1]["artwork"]["tiles"] == []
    shown = hide(ann, 1, artist=1, hidden=False)
    assert shown["rounds"][0]["pictures"][1]["artwork"]["tiles"] == [tile()]


def test_hiding_in_the_game_that_just_ended_reaches_the_tables_screens(server):
    ann, ben = seats = server.party("show-and-tile", rounds=1)
    finish_show_and_tile(seats)
    hide(ann, 1, artist=1)
    assert [picture["hidden"] for picture in ben.state()["gallery"]] == [False, True]


def test_a_full_log_still_lets_the_host_hide_remove_and_revoke(own_server):
    short = "from tiletable.server import limits; limits.MAX_LOG_ENTRIES = 40"
    program = [sys.executable, "-c", f"{short}; from tiletable.cli import main; main()"]
    ann, ben = seats = own_server(program=program).party("show-and-tile", rounds=1)
    finish_show_and_tile(seats)
    ann.act("rematch")
    with refused(413, "log_full"):
        for _ in range(40):
            ann.act("resume")
    assert ann.act("hide", artist=1)["state"]["hidden"] == [1]
    assert hide(ann, 1, artist=1)["rounds"][0]["pictures"][1]["hidden"]
    assert ann.act("revoke_gallery")["gallery"] is None
    assert ann.act("kick", seat=ben.number)["seats"][1]["removed"]
