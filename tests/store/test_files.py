"""What a server does with a database that it cannot, or must not, use."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.games import choose_words, tile, win_shiho
from tests.postgres import execute
from tests.running import TIMEOUT_SECONDS, free_port


def tiletable(*arguments):
    command = [sys.executable, "-m", "tiletable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)


def complaint(*arguments):
    done = tiletable(*arguments)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def refusal_to_serve(database, port=None):
    port = port or free_port()
    return complaint("--no-browser", "--host", "127.0.0.1", "--port", port, "--database", database)


def test_a_port_in_use_gets_one_line(server, tmp_path):
    assert f"Port {server.port} is in use" in refusal_to_serve(tmp_path / "new", server.port)


def test_an_unwritable_database_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write the database" in refusal_to_serve(tmp_path / "file" / "tables.sqlite")
    assert "Cannot write the database" in refusal_to_serve(tmp_path)


def test_a_second_server_on_one_file_is_refused(server):
    assert "Another Tiletable is using" in refusal_to_serve(server.database)
    assert server.create("shiho").view()["status"] == "lobby"


@pytest.mark.parametrize("kind", ["text", "other database", "newer"])
def test_a_file_that_is_not_ours_or_is_newer_is_left_untouched(kind, tmp_path, own_server):
    path = tmp_path / "kept" / "file"
    path.parent.mkdir()
    if kind == "text":
        path.write_text("Dear diary")
    else:
        if kind == "newer":
            own_server(database=path).stop()
        with closing(sqlite3.connect(path)) as database:
            database.executescript("CREATE TABLE other (a); PRAGMA user_version = 99")
    before = {file.name: file.read_bytes() for file in path.parent.iterdir()}
    expected = "newer Tiletable" if kind == "newer" else "not a Tiletable database"
    assert expected in refusal_to_serve(path)
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_newer_postgres_database_is_refused(postgres, own_server):
    url = postgres.new_database()
    own_server(database=url).stop()
    execute(url, "UPDATE tiletable_store SET format = 99")
    before = execute(url, "SELECT * FROM tiletable_store")
    assert "newer Tiletable" in refusal_to_serve(url)
    assert execute(url, "SELECT * FROM tiletable_store") == before


def test_an_unreachable_postgres_gets_one_line_without_the_password(postgres):
    line = refusal_to_serve(f"postgresql://nobody:hunter2@127.0.0.1:{postgres.port}/nothing")
    assert "Cannot use PostgreSQL" in line
    assert "hunter2" not in line


def test_running_tables_go_to_postgres_and_back_into_a_backup(postgres, own_server, tmp_path):
    first, url, backup = own_server(), postgres.new_database(), tmp_path / "backup.sqlite"
    finished = first.party("shiho")
    win_shiho(finished)
    building = first.party("show-and-tile", build_seconds=3000)
    choose_words(building)
    building[0].act("place", id="drop", **tile())
    assert tiletable("copy", first.database, url).stderr == "Copied 2 tables.\n"
    assert "already has tables" in complaint("copy", first.database, url)
    second = own_server(database=url)
    assert tiletable("backup", backup, "--database", url).returncode == 0
    for server in (second, own_server(database=backup)):
        assert finished[0].through(server).record() == finished[0].record()
        state = building[0].through(server).act("place", id="drop", **tile(1))["state"]
        assert state["mats"][0]["tiles"] == [tile()]
        assert 2700 < state["seconds_left"] <= 3000


def test_backing_up_a_missing_database_says_so(tmp_path):
    assert "no database at" in complaint("backup", tmp_path / "new", "--database", tmp_path / "old")
