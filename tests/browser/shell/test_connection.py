"""Actions arrive once and in order, whatever happens to the line."""

import json
import time

from playwright.sync_api import expect

from tests.browser.shell.steps import add_bot, button, expect_game, players
from tests.running import eventually

STORE_DOWN = {"code": "store_down", "message": "Down.", "status": 503}


class Line:
    """Stands between a page and the server's socket. `down` may change or drop what comes back."""

    def __init__(self, page):
        self.sockets = []
        self.up = self.down = lambda message: message
        page.route_web_socket("**/ws", self._open)

    def _open(self, near):
        far = near.connect_to_server()
        self.sockets.append(near)
        near.on_message(lambda text: self._pass(self.up, text, far))
        far.on_message(lambda text: self._pass(self.down, text, near))

    @staticmethod
    def _pass(change, text, to):
        for line in text.split("\n"):
            if message := change(json.loads(line)):
                to.send(json.dumps(message))


def levels(seat):
    return [other["level"] for other in seat.view()["seats"] if other["bot"]]


def test_lost_answers_and_passing_refusals_change_neither_count_nor_order(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    line, ids = Line(page), []
    page.goto(f"t/{ann.code}")

    def refuse_the_first_try(message):
        if message.get("level") == "hard":
            ids.append(message["id"])
            if len(ids) == 1:
                refusal = {"type": "error", "id": message["id"], "error": STORE_DOWN}
                line.sockets[-1].send(json.dumps(refusal))
                return None
        return message

    line.up = refuse_the_first_try
    line.down = lambda message: message["type"] != "ack" and message
    for level in ("Easy", "Hard", "Medium"):
        add_bot(page, level)
    expect(players(page)).to_have_count(2)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    line.down = lambda message: message
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(players(page)).to_have_count(4)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    assert levels(ann) == ["easy", "hard", "medium"]
    assert len(ids) > 1 and len(set(ids)) == 1


def test_a_socket_that_went_quiet_is_replaced(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    line = Line(page)
    page.clock.install()
    page.goto(f"t/{ann.code}")
    server.join(ann.code, "Ben")
    expect(players(page)).to_have_count(2)
    eventually(lambda: page.title() and line.sockets)

    def join_unheard(name):
        dead = len(line.sockets)
        line.down = lambda message: len(line.sockets) > dead and message
        server.join(ann.code, name)

    join_unheard("Cy")
    page.clock.run_for(10_000)
    expect(players(page).last).to_have_text("Cy")

    # With the page's timers stopped, only waking up can bring the news.
    page.clock.pause_at(time.time() + 3600)
    join_unheard("Dee")
    page.dispatch_event("body", "visibilitychange")
    expect(players(page).last).to_have_text("Dee")


def test_what_is_done_while_the_server_is_dead_happens_when_it_is_back(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann)
    expect(players(page)).to_have_count(1)
    server.kill()
    add_bot(page, "Hard")
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    expect(players(page)).to_have_count(2)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    assert levels(ann) == ["hard"]


def test_what_still_waits_at_a_reload_happens_once_and_in_order(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    line = Line(page)
    line.down = lambda message: message["type"] != "ack" and message
    page.goto(f"t/{ann.code}")
    for level in ("Easy", "Hard", "Medium"):
        add_bot(page, level)
    expect(players(page)).to_have_count(2)
    assert levels(ann) == ["easy"]

    page.reload()
    expect(players(page)).to_have_count(4)
    assert levels(ann) == ["easy", "hard", "medium"]
    assert not [key for key in page.evaluate("Object.keys(sessionStorage)") if "outbox" in key]


def test_a_guess_that_a_reload_sends_too_late_is_named(devices, server):
    ann, ben = server.party("show-and-tile", build_seconds=None, guess_seconds=None)
    ann.act("skip")
    ann.act("place", tile=0, x=5, y=5, turn=0, flipped=False)
    ann.act("skip")
    page = devices.phone(ben, path=None)
    line = Line(page)
    line.up = lambda message: message.get("type") != "guess" and message
    page.goto(f"t/{ann.code}")
    for text in ("light", "lighthouse"):
        page.locator(".guess-card input").fill(text)
        page.wait_for_function("text => JSON.stringify(sessionStorage).includes(text)", arg=text)
    ann.act("skip")
    page.reload()
    expect(page.locator(".toast")).to_have_text(
        "This guess arrived too late and did not count: “lighthouse” (picture by Ann)."
    )


def test_what_waited_too_long_for_a_reload_is_dropped_with_a_word(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    line = Line(page)
    line.up = lambda message: message.get("type") != "add_bot" and message
    page.goto(f"t/{ann.code}")
    add_bot(page, "Easy")
    page.clock.set_fixed_time(time.time() + 3600)
    page.reload()
    expect(page.locator(".toast")).to_contain_text("too late")
    assert levels(ann) == []


def test_without_websockets_play_goes_on_and_the_host_is_told_why(devices, server):
    ann = server.create("shiho")
    page = devices.laptop(ann, path=None)
    page.route_web_socket("**/ws", lambda socket: socket.on_message(lambda _: socket.close()))
    page.goto(f"t/{ann.code}")
    expect(page.get_by_text("WebSockets do not reach the server")).to_be_visible()
    server.join(ann.code, "Ben")
    expect(players(page)).to_have_text(["Ann", "Ben"])
    button(page, "Start the game").click()
    expect_game(page)
    assert ann.view()["status"] == "playing"


def test_a_page_that_finds_a_newer_server_reloads_into_its_seat(devices, server):
    ann = server.create("shiho")
    page = devices.phone(ann, path=None)
    line = Line(page)
    page.goto(f"t/{ann.code}")
    add_bot(page, "Hard")
    expect(players(page)).to_have_count(2)
    line.down = lambda message: message | {"build": "another"}
    with page.expect_navigation():
        page.evaluate("setTimeout(() => dispatchEvent(new Event('online')))")
    add_bot(page, "Easy")
    expect(players(page)).to_have_count(3)
