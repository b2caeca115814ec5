"""Whole games through a real nginx, under a sub-path, across two nodes."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, Devices
from tests.browser.shell.steps import button, join_as, players
from tests.browser.shiho.board import expect_played, make_move
from tests.games import SHORTEST_WIN
from tests.nginx import nginx


@pytest.fixture
def nodes(postgres, own_server):
    url = postgres.new_database()
    return [own_server("--absent-seconds", "3600", database=url) for _ in range(2)]


def sockets_at(node):
    (line,) = [
        row for row in node.call("GET", "/metrics").splitlines() if row[10:18] == b"sockets "
    ]
    return float(line.split()[1])


@pytest.mark.parametrize("websockets", [True, False], ids=["sockets", "polling"])
def test_a_game_goes_on_when_a_node_dies(browser, nodes, tmp_path, websockets):
    ann = nodes[0].create("shiho")
    with nginx(tmp_path, nodes, websockets=websockets) as port:
        devices = Devices(browser, f"http://{HOST}:{port}/play/")
        pages = [devices.phone(ann), devices.phone(path=f"t/{ann.code}")]
        join_as(pages[1], "Ben")
        expect(players(pages[0])).to_have_count(2)
        button(pages[0], "Start the game").click()
        for played, move in enumerate(SHORTEST_WIN):
            if played == 3:
                assert (sum(map(sockets_at, nodes)) > 0) == websockets
                nodes.sort(key=sockets_at)
                nodes[1].kill()
            expect_played(pages[played % 2], played)
            make_move(pages[played % 2], move)
        for page in pages:
            expect_played(page, len(SHORTEST_WIN))
            assert page.url.startswith(devices.url)
        devices.close()
    assert devices.faults == []
    assert ann.through(nodes[0]).record()["moves"] == SHORTEST_WIN
