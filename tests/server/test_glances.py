"""Looking at one's tables from the home page, and finding them there after days."""

import sys

from tests.games import refused
from tests.running import Seat, eventually
from tiletable.server import limits


def glances(server, *seats, tag=None):
    asked = [{"code": seat.code, "token": seat.token, "tag": tag} for seat in seats]
    return server.call("POST", "/api/glances", {"seats": asked})["glances"]


def outcomes(server, *seats, tag=None):
    return [glance["outcome"] for glance in glances(server, *seats, tag=tag)]


def test_a_glance_shows_the_seats_view_until_the_seat_is_gone(server):
    ann, ben = server.party("shiho")
    first, second = glances(server, ann, ben)
    assert (first["view"], second["view"]) == (ann.view(), ben.view())
    assert outcomes(server, ann, ben, tag=first["tag"]) == ["unchanged", "view"]
    stranger = Seat(server, ann.code, 0, "x" * 32)
    nowhere = Seat(server, "AAAAAA", 0, ann.token)
    assert glances(server, stranger, tag=first["tag"]) == glances(server, nowhere)
    ben.act("leave")
    assert outcomes(server, ann, ben, nowhere, tag=first["tag"]) == ["view", "gone", "gone"]
    with refused(422):
        glances(server, *[ann] * (limits.MAX_GLANCES + 1))


def test_a_glance_is_no_presence(own_server):
    server = own_server("--absent-seconds", "1")
    ann, ben = server.party("shiho", start=False)
    ann.view()
    eventually(lambda: glances(server, ann) and ben.view()["host"] == 1)
    assert glances(server, ann)[0]["view"]["host"] == 1


def test_lost_seats_have_a_limit_that_keeps_nobody_from_joining(own_server):
    program = (
        "from tiletable.server import limits; from tiletable.cli import main;"
        "limits.LOST_SEATS = limits.Rate(150, 1, ''); main()"
    )
    server = own_server(rate_limit=True, program=[sys.executable, "-c", program])
    ann, lost = server.create("shiho"), [Seat(server, "AAAAAA", 0, "old")] * 100
    assert set(outcomes(server, *lost)) == {"gone"}
    assert outcomes(server, *lost)[::99] == ["gone", "unavailable"]
    assert server.join(ann.code, "Ben").number == 1


def test_a_game_under_way_outlives_the_days_that_a_table_is_kept(own_server, database):
    server = own_server(database=database)
    running, paused = (server.party("shiho", clock={"days": 3})[0] for _ in range(2))
    paused.act("pause")
    idle = server.party("shiho")[0]
    # Those with a finished game go last, so this shows that the others have had their turn.
    finished = server.party("shiho")[0]
    finished.act("resign")
    server.kill()
    server.flags += ["--keep-unfinished-days", "1e-9", "--keep-finished-days", "1e-9"]
    server.start()
    eventually(lambda: outcomes(server, finished) == ["gone"])
    assert outcomes(server, idle, running, paused) == ["gone", "view", "view"]
    assert 2.9 < glances(server, running)[0]["view"]["state"]["seconds_left"] / 86_400 <= 3
