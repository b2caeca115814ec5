import json
import random
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.games import choose_words, tile
from tests.running import TIMEOUT_SECONDS, eventually
from tests.sockets import open_socket, socket_of
from tiletable.server.limits import MAX_MESSAGE_BYTES


def raw_socket(server, code):
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(TIMEOUT_SECONDS)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(
        f"GET /api/tables/{code}/ws HTTP/1.1\r\nHost: tiletable.test\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: VGlsZXRhYmxlIHRlc3QgIQ==\r\n\r\n".encode()
    )
    assert b" 101 " in raw.recv(4096)
    return raw


def masked(message):
    payload = json.dumps(message).encode()
    return b"\x81\xfe" + len(payload).to_bytes(2) + bytes(4) + payload


def read_to_the_end(raw):
    return b"".join(iter(lambda: raw.recv(65536), b""))


def test_small_messages_keep_every_screen_equal_to_its_view(server):
    seats, rng = server.party("shiho", 3, size=4), random.Random(1)
    watcher = server.spectator(seats[0].code)
    with ExitStack() as stack:
        clients = [stack.enter_context(socket_of(seat)) for seat in [*seats, watcher]]
        tv = clients[-1]
        while tv.view["status"] == "playing":
            mover = clients[tv.view["state"]["turn"]]
            answer = mover.act("move", move=rng.choice(mover.view["state"]["legal"]))
            assert answer["type"] == "ack"
            for client, seat in zip(clients, [*seats, watcher], strict=True):
                assert client.reach(mover.view["version"])["state"] == seat.state()


def test_actions_sent_without_waiting_happen_in_order(server):
    ann, _ = server.party("shiho", start=False)
    with open_socket(server, ann.code) as client:
        client.send({"token": ann.token})
        client.send({"id": "1", "type": "options", "options": {"size": 3}})
        client.send({"id": "2", "type": "start"})
        client.send({"id": "3", "type": "move", "move": "1@e5"})
        client.send({"id": "4", "type": "move", "move": "1@a1"})
        answers = [client.until("ack", "error") for _ in range(4)]
    assert [(a["id"], a["type"]) for a in answers] == [
        ("1", "ack"),
        ("2", "ack"),
        ("3", "error"),
        ("4", "ack"),
    ]


def test_presence_changes_without_a_new_version(server):
    ann, ben = server.party("shiho")
    with socket_of(ann) as client:
        with socket_of(ben):
            assert client.until("presence") == {
                "type": "presence",
                "version": 3,
                "connected": [0, 1],
            }
        assert client.until("presence")["connected"] == [0]
    server.call("GET", f"/api/tables/{ann.code}?poll=1", token=ben.token)
    assert ann.view()["seats"][1]["connected"]


@pytest.mark.parametrize(
    ("code", "hello", "reason"),
    [
        (None, {"token": "made up"}, "unknown_token"),
        ("AAAAAA", {}, "no_table"),
        (None, [], "malformed"),
    ],
)
def test_a_refused_socket_is_told_why_and_closed(server, code, hello, reason):
    with open_socket(server, code or server.create("shiho").code) as client:
        client.send(hello)
        assert client.receive()["error"]["code"] == reason
        with pytest.raises(ConnectionClosed):
            client.receive()


def test_a_kicked_seat_hears_no_more(server):
    ann, ben = server.party("shiho", start=False)
    with socket_of(ben) as client:
        ann.act("kick", seat=1)
        assert client.receive()["error"]["code"] == "unknown_token"


def test_a_bad_message_is_answered_and_the_socket_goes_on(server):
    ann = server.create("shiho")
    with socket_of(ann) as client, socket_of(server.spectator(ann.code)) as watcher:
        client.socket.send(b"\xff{")
        assert client.until("error")["id"] is None
        assert client.act("kick", id="x", seat="one")["id"] == "x"
        assert watcher.act("start")["error"]["status"] == 401
        client.socket.send(['{"type"', ':"pi', 'ng"}'])
        assert client.until("pong")
        assert client.socket.ping().wait(TIMEOUT_SECONDS)


def test_a_message_past_the_limit_is_refused(server):
    with socket_of(server.create("shiho")) as client:
        client.socket.send("x" * (MAX_MESSAGE_BYTES + 1))
        assert client.until("error")["error"]["status"] == 413


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (b"\x81\x81\0\0\0\0\xff", 1007),  # Text that is not UTF-8.
        (b"\x88\x82\0\0\0\0\x00\x01", 1002),  # A close code that does not exist.
        (b"\x81\xff" + (2**40).to_bytes(8) + bytes(4), 1009),
    ],
)
def test_a_breach_of_the_protocol_closes_with_its_code(server, frame, code):
    with raw_socket(server, server.create("shiho").code) as raw:
        raw.sendall(frame)
        assert read_to_the_end(raw) == b"\x88\x02" + code.to_bytes(2)


def test_a_move_on_the_clock_is_a_patch_that_starts_the_countdown_again(server):
    ann, ben = server.party("shiho", move_seconds=600)
    with socket_of(ben) as client:
        eventually(lambda: ben.state()["seconds_left"] < 599.5)
        ann.act("move", move="1@a1")
        message = client.until("patch", "view")
        assert message["type"] == "patch"
        assert any(path == ["seconds_left"] for path, *_ in message["changes"])
        assert client.view["state"] | {"seconds_left": 0} == ben.state() | {"seconds_left": 0}


def test_frames_may_arrive_a_byte_at_a_time_and_noise_ends_only_its_own_socket(server):
    ann, rng = server.create("shiho"), random.Random(1)
    with raw_socket(server, ann.code) as raw:
        raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in masked({"token": ann.token}):
            raw.sendall(bytes([byte]))
        assert b'"type":"view"' in raw.recv(4096)
    for _ in range(100):
        with raw_socket(server, ann.code) as raw:
            raw.sendall(masked({"token": None}) + rng.randbytes(rng.randrange(300)))
    assert ann.view()["version"] == 1


def test_a_drag_reaches_the_screen_and_not_the_log(server):
    ann, _ = seats = server.party("show-and-tile", build_seconds=None)
    choose_words(seats)
    with socket_of(ann) as phone, socket_of(ann, screen=True) as tv:
        assert (tv.view["you"], tv.view["state"]["word"]) == (None, None)
        assert phone.act("drag", **tile(3))["type"] == "ack"
        assert tv.until("signal")["content"]["tile"] == 3
        assert ann.view()["version"] == tv.view["version"]


def test_a_signal_without_an_id_is_answered_only_if_it_cannot_be_read(server):
    ann, _ = seats = server.party("show-and-tile", build_seconds=None)
    choose_words(seats)
    watcher = server.spectator(ann.code)
    with socket_of(ann) as phone, socket_of(watcher) as tv:
        tv.send({"type": "drag", **tile(1)})
        phone.send({"type": "react", "emoji": "👏"})
        phone.send({"type": "drag", **tile(3)})
        phone.send({"type": "drag", **tile(99)})
        phone.send({"type": "place", **tile(3)})
        phone.send({"type": "ping"})
        answers = [phone.receive() for _ in range(3)]
        assert [answer["type"] for answer in answers] == ["error", "error", "pong"]
        assert "`$.tile`" in answers[0]["error"]["message"]
        assert "`id`" in answers[1]["error"]["message"]
        shown = tv.receive()
        assert (shown["seat"], shown["content"]) == (0, {"type": "drag", **tile(3)})


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(server):
    ann, ben = server.party("show-and-tile", start=False)
    for number in range(100):
        server.join(ann.code, f"{'Ж' * 20} {number}", "audience")
    with raw_socket(server, ann.code) as raw, socket_of(ann) as client:
        raw.sendall(masked({"token": ben.token}))
        eventually(lambda: ann.view()["seats"][1]["connected"])
        for number in range(5000):
            assert client.act("settings", settings={"locked": number % 2 == 0})["type"] == "ack"
            if not client.view["seats"][1]["connected"]:
                break
        assert not ann.view()["seats"][1]["connected"]


def test_a_flood_is_refused_and_a_silent_client_sent_away_while_the_others_play(own_server):
    server = own_server(rate_limit=True)
    ann, ben = server.party("shiho")
    with raw_socket(server, ann.code) as silent, socket_of(ben) as flooder:
        for number in range(1500):
            flooder.send({"id": str(number), "type": "start"})
        assert ann.act("move", move="1@a1")["state"]["played"] == 1
        eventually(lambda: any(flooder.until("error")["error"]["status"] == 429 for _ in range(99)))
        assert b"no_hello" in read_to_the_end(silent)
