"""The HTTP API, against both stores."""

import pytest

from tests.games import SHORTEST_WIN, choose_words, refused, tile, win_shiho
from tests.running import Seat, Server, eventually


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("api"), database=url) as running:
        yield running
        assert " ERROR " not in running.log()


def test_the_first_player_hosts_a_table_that_a_tv_opened(server):
    status, made = server.request("POST", "/api/tables", {"game": "shiho"})
    assert (status, made["token"]) == (201, None)
    assert server.spectator(made["code"]).view()["host"] is None
    view = server.join(made["code"].lower(), "Ann").view()
    assert (view["you"], view["host"], view["status"]) == (0, 0, "lobby")


def test_each_refusal_has_its_status_and_changes_nothing(server):
    ann, ben = server.party("shiho", start=False)
    before = ann.view()
    with refused(403, "host_only"):
        ben.act("start")
    with refused(401):
        Seat(server, ann.code, 0, "made up").view()
    with refused(401):
        server.spectator(ann.code).act("start")
    with refused(404, "no_table"):
        server.spectator("AAAAAA").view()
    with refused(409):
        ann.act("move", move="1@a1")
    with refused(409, "no_record"):
        ann.record()
    with refused(422):
        ann.act("dance")
    with refused(422, "bad_options"):
        ann.act("options", options={"size": 8})
    with refused(422, "no_game"):
        server.create("chess")
    assert ann.view() == before


def test_an_id_counts_once_for_its_seat_even_after_a_rematch_and_a_restart(server):
    ann, ben = seats = server.party("shiho")
    with refused(409):
        ben.act("move", id="same", move="1@a1")
    ann.act("move", id="same", move="1@b1")
    version = ben.act("move", id="same", move="1@d1")["version"]
    assert ann.act("move", id="same", move="1@c1")["version"] == version
    ann.act("lobby")
    ann.act("start")
    win_shiho(seats)
    version = ann.act("rematch")["version"]
    server.kill()
    server.start()
    assert ann.act("move", id="same", move="1@c1")["version"] == version
    version = ann.act("lobby", game="show-and-tile")["version"]
    assert ann.act("move", id="same", move="1@c1")["version"] == version


def test_an_action_that_changed_nothing_does_nothing_when_it_is_sent_again(server):
    ann, _ = seats = server.party("show-and-tile", build_seconds=None)
    choose_words(seats)
    ann.act("remove", id="early", tile=0)
    ann.act("place", **tile(0))
    assert ann.act("remove", id="early", tile=0)["state"]["mats"][0]["tiles"] == [tile(0)]


def test_a_kicked_token_stops_working_and_leaving_can_be_repeated(server):
    ann, ben, cy = server.party("shiho", 3, start=False)
    ann.act("kick", seat=1)
    with refused(401):
        ben.view()
    assert cy.act("leave", id="bye")["version"] == cy.act("leave", id="bye")["version"]
    with refused(401):
        cy.view()
    with refused(401):
        cy.act("leave")


def test_a_seat_moves_to_a_new_device_once_the_host_agrees(server):
    ann, old = server.party("shiho")
    claim = server.call("POST", f"/api/tables/{ann.code}/claims", {"seat": 1})
    new = Seat(server, ann.code, 1, claim["token"])
    with refused(409, "claim_pending"):
        new.view()
    ann.act("approve_claim", claim=claim["claim"])
    assert new.view()["you"] == 1
    with refused(401):
        old.view()


def test_the_record_and_the_gallery_outlast_the_game_until_the_link_is_revoked(server):
    ann, _ = seats = server.party("shiho")
    win_shiho(seats)
    record, key = ann.record(), ann.act("rematch")["gallery"]
    assert record["moves"] == SHORTEST_WIN
    assert ann.code not in str(record)
    assert server.spectator(ann.code).view()["gallery"] is None
    assert server.call("GET", f"/api/galleries/{key}")["games"] == [{"number": 1, "game": "shiho"}]
    assert server.call("GET", f"/api/galleries/{key}/1") == ann.record() == record
    with refused(404):
        server.call("GET", f"/api/galleries/{key}/2")
    ann.act("revoke_gallery")
    assert ann.act("open_gallery")["gallery"] != key
    with refused(404, "no_gallery"):
        server.call("GET", f"/api/galleries/{key}/1")


def test_seats_reach_every_finished_game_without_a_gallery_and_spectators_the_last(server):
    ann, ben = server.party("shiho")
    records = []
    for loser in (ann, ben):
        loser.act("resign")
        records.append(ann.record())
        ann.act("rematch")
    games = f"/api/tables/{ann.code}/games"
    assert [game["number"] for game in server.call("GET", games, token=ben.token)["games"]] == [
        1,
        2,
    ]
    assert [server.call("GET", f"{games}/{n}", token=ben.token) for n in (1, 2)] == records
    assert server.call("GET", games)["games"] == [{"number": 2, "game": "shiho"}]
    assert server.call("GET", f"{games}/2") == records[1]
    with refused(403, "seats_only"):
        server.call("GET", f"{games}/1")
    with refused(404, "no_record"):
        server.call("GET", f"{games}/3", token=ben.token)
    ann.act("revoke_gallery")
    assert server.call("GET", f"{games}/1", token=ann.token) == records[0]
    with refused(403, "seats_only"):
        server.call("GET", f"{games}/1", token=ben.token)


def test_with_spectators_off_a_seat_can_still_open_the_shared_screen(server):
    ann = server.create("shiho", settings={"spectators": False})
    with refused(403, "no_spectators"):
        server.spectator(ann.code).view()
    assert server.call("GET", f"/api/tables/{ann.code}?screen=1", token=ann.token)["you"] is None
    assert server.join(ann.code, "Ben").number == 1


def test_only_the_host_deletes_a_table(server):
    ann, ben = server.party("shiho")
    key = ann.view()["gallery"]
    with refused(403):
        server.call("DELETE", f"/api/tables/{ann.code}", token=ben.token)
    server.call("DELETE", f"/api/tables/{ann.code}", token=ann.token)
    with refused(404):
        ann.view()
    with refused(404):
        server.call("GET", f"/api/galleries/{key}")


def test_a_timer_ends_its_step(server):
    seats = server.party("show-and-tile", build_seconds=1, guess_seconds=None)
    choose_words(seats)
    assert eventually(lambda: seats[0].state()["step"] == "guess")


def test_a_bot_plays_on_after_a_restart(server):
    ann = server.create("shiho")
    ann.act("add_bot", level="easy")
    ann.act("start")
    ann.act("move", move="1@c3")
    server.kill()
    server.start()
    assert eventually(lambda: ann.state()["legal"])
    assert ann.state()["played"] == 2
