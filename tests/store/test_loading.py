"""What a server reads from its store, and how often it writes a word list there."""

import json
import sqlite3
from contextlib import closing

from tests.games import win_shiho
from tests.postgres import execute
from tests.running import Seat
from tests.store.test_migrations import FORMATS, restore
from tiletable.store import is_postgres


def run(database, sql):
    """`{}` stands before a table's name."""
    if is_postgres(database):
        return execute(database, sql.format("tiletable_"))
    with closing(sqlite3.connect(database, isolation_level=None)) as file:
        return file.execute(sql.format("")).fetchall()


def test_a_table_needs_only_its_last_game_and_still_knows_every_id(own_server, database):
    server = own_server("--absent-seconds", "3600", database=database)
    ann, ben = server.party("shiho", start=False)
    ann.act("rename", id="early", seat=1, name="Benny")
    ann.act("rename", seat=1, name="Ben")
    first = ann.act("start")["version"]
    win_shiho([ann, ben])
    record, second = ann.record(), ann.act("lobby")["version"]
    for _ in range(3):
        last = ann.act("start")["version"]
        view = ann.act("lobby")
    server.kill()
    others = f"version < {first} OR version BETWEEN {second} AND {last}"
    run(database, f"UPDATE {{}}log SET events = 'rubbish', action_id = NULL WHERE {others}")
    server.start()
    assert ann.act("rename", id="early", seat=1, name="Benny")["version"] == view["version"]
    assert server.call("GET", f"/api/galleries/{view['gallery']}/1") == record
    assert ben.act("leave", id="early")["version"] == view["version"] + 1


def test_a_migrated_table_knows_the_ids_of_its_earlier_games(own_server, database):
    restore(database)
    then = json.loads((FORMATS / "1.json").read_text("utf-8"))[2]
    code, number = then["view"]["code"], then["view"]["you"]
    first = f"SELECT action_id FROM {{}}log WHERE code = '{code}' AND seat = {number}"
    ((early,),) = run(database, f"{first} AND action_id IS NOT NULL ORDER BY version LIMIT 1")
    flags = ["--keep-unfinished-days", "forever", "--absent-seconds", "3600"]
    host = Seat(own_server(*flags, database=database), code, number, then["token"])
    assert host.act("lobby", id=early)["status"] == "playing"
    assert host.act("lobby")["status"] == "lobby"


def test_a_long_list_is_stored_once_however_often_the_game_changes(own_server, database):
    server = own_server("--absent-seconds", "3600", database=database)
    words = "\n".join(f"quokka{n}" for n in range(3000))
    ann, _ = server.party("show-and-tile", words=words, start=False)
    for _ in range(5):
        ann.act("lobby", game="shiho")
        ann.act("lobby", game="show-and-tile")
        ann.act("options", options={"words": words + "\n"})
    server.kill()
    server.start()
    assert ann.view()["options"]["word_count"] == 3000
    assert run(database, "SELECT count(*) FROM {}blobs") == [(1,)]
    assert run(database, "SELECT max(length(events)) FROM {}log")[0][0] < 2000
