"""A database of every format opens whole. `python -m scripts.keep_format` keeps a new one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.postgres import execute
from tests.running import Seat
from tiletable.store import is_postgres
from tiletable.store.migrations import current_format

FORMATS = Path(__file__).parent / "formats"
# 1bcbeb1 wrote the last with actions that changed nothing, and then called its tables damaged.
# Its Shiho record, which that release could not serve, is the game as it was played.
KEPT = [*map(str, range(1, current_format() + 1)), "1-empty-entries"]
WORDS = {"comet", "kite", "rabbit", "Löwe", "boat", "tent"}


def as_much_as(now, then):
    """What is there now, without fields that have been added since, or running timers."""
    if isinstance(then, dict):
        return {
            key: then[key] if key == "seconds_left" and now[key] else as_much_as(now[key], value)
            for key, value in then.items()
        }
    if isinstance(then, list):
        return [as_much_as(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_database_shows_what_it_showed_and_plays_on(name, database, own_server):
    kept = FORMATS / name
    if is_postgres(database):
        execute(database, kept.with_suffix(".sql").read_text("utf-8"))
    else:
        shutil.copy(kept.with_suffix(".sqlite"), database)
    flags = ["--keep-unfinished-days", "forever", "--absent-seconds", "3600"]
    server, hosts, players = own_server(*flags, database=database), [], []
    for then in json.loads(kept.with_suffix(".json").read_text("utf-8")):
        seat = Seat(server, then["view"]["code"], then["view"]["you"], then["token"])
        assert as_much_as(seat.view(), then["view"]) == then["view"]
        record = seat.record()
        if then["record"].get("text", "").startswith("shiho"):  # It has gained tags above that.
            record["text"] = record["text"].partition("]\n\n")[2]
        assert as_much_as(record, then["record"]) == then["record"]
        hosts += [seat] if seat.number == then["view"]["host"] else []
        players += [seat] if then["view"]["state"].get("cards") else []
    assert len(hosts) == (4 if name == "7" else 2)
    for host in hosts:
        before = host.view()["version"]
        assert host.act("lobby", id="kept")["version"] == before
        view = host.act("lobby")
        assert view["status"] == "lobby"
        assert server.call("GET", f"/api/galleries/{view['gallery']}/1") == host.record()
        if view["game"] == "show-and-tile":
            host.act("lobby", game="shiho")
            server.kill()
            server.start()
            host.act("lobby", game="show-and-tile")
            host.act("start")
            hands = [seat.state()["cards"] for seat in players]
            dealt = {word["word"] for hand in hands for card in hand for word in card}
            assert len(dealt) >= 4 and dealt <= WORDS
        server.call("DELETE", f"/api/tables/{host.code}", token=host.token)
