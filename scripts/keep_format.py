"""Writes the databases of today's format that every later version must open.

Run it once for each new format: python -m scripts.keep_format
"""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from tests.games import choose_words, tile
from tests.postgres import Postgres
from tests.running import Seat, Server, eventually
from tiletable.challenge.outlines.solver import solve
from tiletable.store.migrations import current_format

KEPT = Path(__file__).parent.parent / "tests" / "store" / "formats" / str(current_format())


def shiho_rematch(server: Server) -> list[Seat]:
    ann, ben, _, dee = server.party("shiho", 4, start=False)
    ann.act("kick", seat=2)
    ann.act("rename", seat=1, name="Bénédicte")
    ann.act("options", options={"size": 6, "clock": {"seconds": 1}, "stand_ins": False})
    ann.act("settings", settings={"locked": True})
    ann.act("start")
    eventually(lambda: ann.state()["ending"] == "time")
    ann.act("lobby")
    ann.act("options", options={"clock": {"seconds": 3600, "increment": 5}, "games": 3})
    ann.act("options", options={"repetition": True, "automatic": ["size", "elements"]})
    ann.act("start")
    ben.act("move", id="kept", move="1@c3")
    dee.act("leave")
    ann.act("move", move="2@c3")
    for answer in ("decline_undo", "accept_undo"):
        ann.act("ask_undo")
        ben.act(answer)
    ann.act("pause")
    ann.act("resume")
    ann.act("hand_host", seat=1)
    ben.act("open_gallery")
    server.call("POST", f"/api/tables/{ann.code}/claims", {"seat": 0})
    return [ben, ann]


def show_and_tile_rematch(server: Server) -> list[Seat]:
    options = {"rounds": 1, "words": "a first list", "pack": "fairy-tales", "build_seconds": 3600}
    ann, ben = seats = server.party("show-and-tile", start=False, **options)
    ann.act("options", options={"words": "comet*, kite, rabbit / bunny, Löwe, boat, tent"})
    ann.act("options", options={"quick_reveal": True})
    ann.act("lobby", game="shiho")
    ann.act("lobby", game="show-and-tile")
    ben.act("set_avatar", figure="fox", colours=["red", "green"])
    ann.act("start")
    fan = server.join(ann.code, "Fan", "audience")
    chosen = choose_words(seats)
    ann.act("arrange", tiles=[tile(0), tile(12, 2, 3)])
    ben.act("place", **tile(4))
    ann.act("skip")
    ben.act("guess", artist=0, text=chosen[0])
    fan.act("guess", artist=0, text=chosen[0])
    ann.act("guess", artist=1, text="a teapot")
    ann.act("set_timers", quick_reveal=False)
    while ann.state()["step"] != "favourite":
        ann.act("skip")
    ann.act("favourite", round=1, artist=1)
    if ben.act("favourite", round=1, artist=0)["status"] != "over":
        ann.act("skip")  # The audience's last call.
    for number in range(30):  # So many that the checkpoint keeps the seats apart.
        server.join(ann.code, f"Guest {number}", "audience")
    asking = {"name": "Kike", "role": "audience", "fallback_name": "Guest"}
    server.call("POST", f"/api/tables/{ann.code}/seats", asking)
    ann.act("rename", seat=fan.number, name="Dick", allow=True)
    for seat in seats:
        seat.act("set_device", device=7)
    ann.act("rematch")
    for seat in seats:  # They share a device now, so they take turns and guess aloud.
        choose_words([seat])
        seat.act("place", id="kept", **tile(7))
        seat.act("done")
    ann.act("skip")  # The audience's time to guess.
    ann.act("next")
    ann.act("credit", guesser=1)
    return [ann, ben, fan]


def review_after_speaking(server: Server) -> list[Seat]:
    ann, ben, cy = server.party("show-and-tile", 3, start=False, approve=True, guess_seconds=None)
    fan = server.join(ann.code, "Fan", "audience")
    for seat in (ann, ben):
        seat.act("set_device", device=7)
    for step in ("start", "end", "rematch"):  # Every kept table has a record.
        ann.act(step)
    for turn in ([ann, cy], [ben]):
        choose_words(turn)
        turn[0].act("place", **tile(7))
        ann.act("skip")
    ann.act("approve")
    cy.act("guess", artist=0, text="a teapot")
    for step in ("skip", "next", "approve"):
        ann.act(step)
    return [fan]


def telephone_rematch(server: Server) -> list[Seat]:
    untimed = {"build_seconds": None, "write_seconds": None}
    ann, ben, cy, dee = seats = server.party("telephone", 4, approve=True, **untimed)
    ann.act("write", text="a cat on skis")
    ben.act("write", text="un hérisson")
    cy.act("write", text="something unkind")
    ann.act("skip")
    ann.act("hide", seat=cy.number)
    ann.act("approve")
    for seat in seats:
        seat.act("arrange", tiles=[tile(0), tile(12, 2, 3)])
        seat.act("remove", tile=0)
        seat.act("done")
    dee.act("leave")
    late = server.join(ann.code, "Late")
    ann.act("approve")
    late.act("write", text="a cat")
    ann.act("set_timers", quick_reveal=True)
    while ann.state()["step"] != "reveal":
        ann.act("skip")
    ann.act("next")
    ann.act("skip")
    ann.act("hide", seat=ben.number, chain=1)
    ben.act("favourite", chain=0)
    ann.act("skip")
    ann.act("rematch")
    ann.act("write", id="kept", text="half a thou")
    return [ann, late]


def challenge_with_a_lesson(server: Server) -> list[Seat]:
    untimed = {"build_seconds": None, "vote_seconds": None}
    ann, ben, cy = seats = server.party("challenge", 3, task="mixed", rounds=2, **untimed)
    ben.act("help")
    cy.act("hint")
    outline = ann.state()["outline"]
    solution = solve(outline["rings"], outline["pieces"], Random(0), budget=100_000)
    ann.act("arrange", tiles=msgspec.to_builtins(solution))
    ann.act("skip")
    ann.act("next")
    for seat in seats:
        seat.act("place", **tile(seat.number))
        seat.act("done")
    ben.act("vote", pair=0, choice=1)
    ann.act("set_timers", vote_seconds=60)
    ann.act("skip")
    ann.act("hide", artist=cy.number)
    ann.act("next")
    ann.act("lobby")
    lesson = {"title": "Flächen", "outlines": [{"name": "Dach", "tiles": [tile(0)]}, {"id": "cat"}]}
    ann.act("options", options={"lesson": json.dumps(lesson)})
    ann.act("set_role", seat=cy.number, role="audience", waiting=True)
    ann.act("start")
    ann.act("place", id="kept", **tile(0))
    ben.act("done")
    return [ann, cy]


def tiletable(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "tiletable", *map(str, arguments)], check=True)


def main() -> None:
    if KEPT.with_suffix(".sqlite").exists():
        sys.exit(f"Format {current_format()} is already kept, and must never be written again.")
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, Postgres() as postgres:
        tables = [
            shiho_rematch(server),
            show_and_tile_rematch(server),
            review_after_speaking(server),
            telephone_rematch(server),
            challenge_with_a_lesson(server),
        ]
        seen = [
            {"token": seat.token, "view": seat.view(), "record": seat.record()}
            for seats in tables
            for seat in seats
        ]
        server.stop()
        KEPT.with_suffix(".sqlite").write_bytes(Path(server.database).read_bytes())
        KEPT.with_suffix(".json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", "utf-8")
        url = postgres.new_database()
        tiletable("copy", server.database, url)
        dump = [postgres.programs / "pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.run(dump, check=True, capture_output=True, text=True).stdout.splitlines()
        sql = [
            line for line in lines if line and not line.startswith(("--", "\\", "SET ", "SELECT"))
        ]
        KEPT.with_suffix(".sql").write_text("\n".join(sql) + "\n", "utf-8")


if __name__ == "__main__":
    main()
