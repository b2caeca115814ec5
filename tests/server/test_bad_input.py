from ipaddress import ip_network

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.games import choose_words
from tests.running import eventually
from tests.sockets import open_socket, socket_of
from tiletable.catalog import GAMES
from tiletable.server import limits
from tiletable.server.config import Config
from tiletable.server.http.auth import client_address

PLACE = '{"id":"x","type":"place","tile":0,"y":5,"flipped":false,%s}'


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (PLACE % '"x":NaN,"turn":0', 422),
        (PLACE % '"x":5,"turn":1e999', 422),
        (PLACE % f'"x":{"9" * 5000},"turn":0', 422),
        (PLACE % '"x":"5","turn":0', 422),
        (PLACE % '"x":11,"turn":0', 422),
        ('{"id":"a\\u0000","type":"done"}', 422),
        ('{"id":"\\ud800","type":"done"}', 422),
        ('{"id":"","type":"done"}', 422),
        (f'{{"id":"{"x" * 65}","type":"done"}}', 422),
        ('{"id":"x","type":"kick","seat":-1}', 422),
        ('{"id":"x","type":"kick","seat":true}', 422),
        ('{"id":"x","type":["done"]}', 422),
        ("", 422),
        ("null", 422),
        ('{"id":"x","type":"done","more":' + "[" * 100_000, 413),
        (f'{{"id":"x","type":"done","more":"{"x" * limits.MAX_MESSAGE_BYTES}"}}', 413),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_action_gets_a_4xx_and_leaves_the_table_whole(server, body, status):
    ann, _ = seats = server.party("show-and-tile", build_seconds=None)
    choose_words(seats)
    before = ann.view()
    path = f"/api/tables/{ann.code}/actions"
    got, answer = server.request("POST", path, body.encode(), ann.token)
    assert (got, bool(answer["error"]["message"])) == (status, True)
    assert ann.view() == before


def test_brackets_and_backslashes_in_text_are_just_text(server):
    ann = server.create("shiho", "[" * 20)
    assert ann.act("rename", id="\\u0000", seat=0, name="{" * 20)["seats"][0]["name"] == "{" * 20


@pytest.fixture
def description(server):
    return server.call("GET", "/openapi.json")


def test_fuzzing_every_described_route_never_gives_a_5xx(server, description):
    schema, ann = schemathesis.openapi.from_dict(description), server.create("show-and-tile")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 15
    for operation in operations:
        cases = [operation.as_strategy(generation_mode=GenerationMode.POSITIVE)]
        if operation.body:
            cases.append(operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))

        @settings(max_examples=4 if operation.path.endswith(("kit", "gif", "review")) else 15)
        @given(st.one_of(cases))
        def send(case):
            code = ann.code if case.method != "DELETE" else "AAAAAA"
            if "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = code
            headers = {"Authorization": f"Bearer {ann.token}"}
            assert case.call(server.url, headers=headers, timeout=120).status_code < 500

        send()


def test_fuzzing_actions_at_running_tables_never_breaks_one(server, description):
    operation = schemathesis.openapi.from_dict(description)["/api/tables/{code}/actions"]["POST"]
    actions = operation.as_strategy().map(lambda case: case.body)

    @settings(max_examples=30)
    @given(st.sampled_from([*GAMES]), st.lists(actions, min_size=8, max_size=8))
    def play(game, actions):
        seats = server.party(game, 3)
        if game == "show-and-tile":
            choose_words(seats)
        for number, action in enumerate(actions):
            path, token = f"/api/tables/{seats[0].code}/actions", seats[number // 6].token
            assert server.request("POST", path, action | {"at": None}, token)[0] < 500
        assert server.request("GET", f"/api/tables/{seats[0].code}")[0] in (200, 403)

    play()


def test_a_class_behind_one_address_meets_no_limit_but_a_code_guesser_does(own_server):
    server = own_server(rate_limit=True)
    host = server.create("show-and-tile")
    for number in range(30):
        assert server.request("GET", "/t/XXXXXX")[0] == 404  # Everybody mistypes once.
        assert server.request("GET", f"/t/{host.code}")[0] == 200
        with socket_of(server.join(host.code, f"Pupil {number}", "audience")) as client:
            assert client.view["you"] == number + 1

    def guess(number):
        headers = {"X-Forwarded-For": f"198.51.100.{number}"}
        return server.request("GET", "/api/tables/XXXXXX", headers=headers)[0]

    def blocked(attempt):
        """The token bucket refills, so it is emptied before each try."""
        return eventually(lambda: 429 in map(guess, range(250)) and attempt() == 429)

    def over_a_socket():
        with open_socket(server, host.code) as client:
            client.send({"token": None})
            return client.receive().get("error", {}).get("status")

    assert blocked(lambda: server.request("GET", f"/t/{host.code}")[0])
    assert blocked(lambda: server.request("GET", f"/api/tables/{host.code}", token="wrong")[0])
    assert blocked(over_a_socket)
    assert host.view()["you"] == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("198.51.100.7", "203.0.113.1", "198.51.100.7"),
        ("192.0.2.1", "203.0.113.9, 203.0.113.1", "203.0.113.1"),
        ("192.0.2.1", "203.0.113.1, 192.0.2.2", "203.0.113.1"),
        ("::ffff:192.0.2.1", "2001:db8::1:2", "2001:db8::/64"),
        ("192.0.2.1", "nonsense", "192.0.2.1"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_our_proxy(peer, forwarded, believed):
    config = Config(host="", port=0, database="", trusted_proxies=(ip_network("192.0.2.0/24"),))
    assert client_address(config, peer, forwarded) == believed
