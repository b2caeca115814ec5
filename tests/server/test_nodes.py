"""Two nodes on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games import choose_words, refused, tile, win_shiho
from tests.postgres import execute
from tests.running import Refused, Server, eventually
from tests.sockets import socket_of


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    with Server(folder, database=url) as one, Server(folder, database=url) as two:
        yield one, two
        assert " ERROR " not in one.log() + two.log()


def test_a_game_may_use_another_node_for_every_request(nodes):
    one, two = nodes
    ann = one.create("shiho")
    ben = two.join(ann.code, "Ben")
    assert ben.through(one).view()["you"] == 1
    version = ann.through(two).act("start", id="once")["version"]
    assert ann.act("start", id="once")["version"] == version
    win_shiho([ann, ben])
    assert ann.record() == ben.record()


def test_of_two_moves_that_race_exactly_one_is_played(nodes):
    def attempt(seat, move):
        try:
            return seat.act("move", move=move)["state"]["played"]
        except Refused as refusal:
            return refusal.status

    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            ann, _ = nodes[0].party("shiho")
            ann.through(nodes[1]).view()
            results = pool.map(attempt, [ann, ann.through(nodes[1])], ["1@a1", "1@b1"])
            assert sorted(results) == [1, 409]


def test_drops_that_race_are_all_kept(nodes):
    ann, ben = seats = nodes[0].party("show-and-tile", build_seconds=None)
    choose_words(seats)
    with socket_of(ann) as here, socket_of(ben.through(nodes[1])) as there:
        last = here.view["version"] + 28
        for number in range(14):
            for client in (here, there):
                client.send({"id": str(number), "type": "place", **tile(number)})
        for client in (here, there):
            mats = client.reach(last)["state"]["mats"]
            assert [mat["tiles"] for mat in mats] == [[tile(n) for n in range(14)]] * 2


def test_a_timer_and_a_bot_act_once_though_both_nodes_hold_the_table(nodes):
    ann, ben = seats = nodes[0].party("show-and-tile", build_seconds=1, guess_seconds=None)
    with socket_of(ann) as here, socket_of(ben.through(nodes[1])) as there:
        last = here.view["version"] + 3
        choose_words(seats)
        assert here.reach(last)["state"]["step"] == there.reach(last)["state"]["step"] == "guess"
    cy = nodes[0].create("shiho")
    cy.act("add_bot", level="easy")
    cy.act("start")
    with socket_of(cy) as here, socket_of(cy.through(nodes[1])) as there:
        here.act("move", move="1@a1")
        assert here.reach(5)["state"]["played"] == there.reach(5)["state"]["played"] == 2
    assert (ann.view()["version"], cy.view()["version"]) == (last, 5)


def test_presence_and_drags_cross_nodes(nodes):
    ann, ben = seats = nodes[0].party("show-and-tile", build_seconds=None)
    choose_words(seats)
    with socket_of(ann, screen=True) as tv:
        with socket_of(ben.through(nodes[1])) as phone:
            eventually(lambda: ann.view()["seats"][1]["connected"])
            phone.act("drag", **tile(5))
            assert tv.until("signal")["seat"] == 1
        eventually(lambda: not ann.view()["seats"][1]["connected"])


def test_a_change_that_no_notification_announced_is_caught_up(nodes):
    ann, _ = nodes[0].party("shiho", start=False)
    with socket_of(ann) as client:
        events = '[{"type":"table.gallery_changed","key":null}]'
        row = f"'{ann.code}', 3, NULL, NULL, '{events}', now()"
        execute(nodes[0].database, f"INSERT INTO tiletable_log VALUES ({row})")
        assert client.reach(3)["gallery"] is None


def test_a_table_deleted_on_one_node_is_gone_on_the_other(nodes):
    ann, ben = nodes[0].party("shiho")
    with socket_of(ben.through(nodes[1])) as client:
        nodes[0].call("DELETE", f"/api/tables/{ann.code}", token=ann.token)
        assert client.until("error")["error"]["code"] == "no_table"
    with refused(404):
        ben.through(nodes[1]).view()


def test_the_host_is_handed_on_when_their_node_dies_and_back_when_they_return(postgres, own_server):
    url = postgres.new_database()
    one, two = (own_server("--absent-seconds", "3", database=url) for _ in range(2))
    ann, ben = one.party("shiho", start=False)
    with socket_of(ann), socket_of(ben.through(two)) as client:
        eventually(lambda: ben.through(two).view()["seats"][0]["connected"])
        one.kill()
        while client.view["host"] != 1:
            client.receive()
    assert ann.through(two).view()["host"] == 0


def test_nodes_do_not_hand_the_host_back_and_forth(postgres, own_server):
    url = postgres.new_database()
    one, two = (own_server("--absent-seconds", "5", database=url) for _ in range(2))
    ann, ben = one.party("shiho", start=False)
    with socket_of(ben), socket_of(ben.through(two)) as client:
        assert client.reach(3)["host"] == 1
        assert ann.view()["host"] == client.reach(4)["host"] == 0
        assert client.reach(5)["host"] == 1
        assert ben.view()["version"] == 5


def test_a_long_note_in_any_script_arrives_whole(postgres):
    from tiletable.store.postgres.pubsub import PubSub

    class Listener:
        def message_received(self, note):
            self.note = note

    note, listener, receiver = ('😂 "\\ ü\n' * 3000).encode(), Listener(), PubSub()
    for payload in PubSub().pack({}, note):
        assert len(payload.encode()) < 8000
        receiver._receive(payload, listener)
    assert listener.note == note


def test_a_node_goes_on_listening_after_a_notification_that_it_cannot_use(postgres, caplog):
    from tiletable.store.postgres.pubsub import PubSub

    (payload,) = PubSub().pack({"AAAAAA": 2})
    PubSub()._receive(payload, subscriber=object())
    assert "was lost: AttributeError" in caplog.text
