"""Real answers fit the OpenAPI description, which names every field that they have."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import jsonschema_rs
import pytest
from msgspec import defstruct

from tests.games import SHORTEST_WIN, tile
from tests.simulation.scripts import SCRIPTS
from tests.tabletop import Tabletop
from tiletable.catalog import GAMES
from tiletable.game import Service
from tiletable.refusal import Refusal
from tiletable.server.http.openapi import describe
from tiletable.tangram.tiles import COLOUR_PAIRS

VIEW, RECORD = "/api/tables/{code}", "/api/tables/{code}/record"


def closed(schema):
    """The schema, with each struct refusing the fields that it does not describe."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | {"unevaluatedProperties": False} if "required" in schema else inner


def validator(description, method, path, status):
    responses = description["paths"][path][method.lower()]["responses"]
    content = responses[str(status) if status < 400 else "default"]["content"]
    schema = content["application/json"]["schema"] | {"components": description["components"]}
    return jsonschema_rs.Draft202012Validator(closed(schema))


def moments(game, seed):
    """The table in its lobby, and after each step of a random game."""
    script, rng = SCRIPTS[game.name], Random(seed)
    players = min(game.min_players + 1, game.max_players)
    table = Tabletop(game.name, players, seed=seed, **script.options(rng))
    if game.max_audience:
        table.join("Watcher", "audience")
    yield table
    table.act(0, "start")
    while table.table.status == "playing":
        yield table
        seat, action = script.needed(table.table, rng)
        if rng.random() < 0.7 and (likely := script.likely(table.table, rng)):
            seat, action = rng.randrange(len(table.view()["seats"])), likely
        if seat is None:
            table.wait(table.table.wake_at - table.clock + 0.001)
            continue
        with suppress(Refusal):
            table.act(seat, **action)
    yield table


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_views_and_records_of_whole_games_are_as_described(game):
    views, records = (validator(describe(GAMES), "GET", path, 200) for path in (VIEW, RECORD))
    for seed in range(8):
        for table in moments(game, seed):
            for seat in (None, 0, 1):
                views.validate(table.view(seat))
        records.validate(table.record())

    view = table.view(0)
    for wrong in ({"state": {}}, {"state": view["state"] | {"extra": 1}}, {"game": "chess"}):
        assert not views.is_valid(view | wrong)
    assert not records.is_valid(table.record() | {"extra": 1})


def test_every_route_answers_as_described(server):
    description, answered = server.call("GET", "/openapi.json"), set()

    def call(method, path, body=None, token=None, **parameters):
        status, content = server.request(method, path.format(**parameters), body, token)
        validator(description, method, path, status).validate(content)
        if status < 400:
            answered.add((method.lower(), path))
        return content

    call("GET", "/healthz")
    call("GET", "/api/server")
    assert call("GET", VIEW, code="AAAAAA")["error"]["status"] == 404
    call("POST", "/api/tables", {"game": "shiho"})
    opened = call("POST", "/api/tables", {"game": "show-and-tile", "name": "Ann"})
    code, token = opened["code"], opened["token"]
    call("POST", f"{VIEW}/seats", {"name": "Ben"}, code=code)
    claimed = call("POST", f"{VIEW}/claims", {"seat": 1}, code=code)
    assert call("GET", VIEW, token=token, code=code)["claims"]
    call(
        "DELETE",
        VIEW + "/claims/{claim}",
        None,
        claimed["token"],
        code=code,
        claim=claimed["claim"],
    )

    number = count()

    def act(type, **fields):
        action = {"id": str(next(number)), "type": type} | fields
        return call("POST", f"{VIEW}/actions", action, token, code=code)

    act("options", options={"rounds": 1})
    view = act("start")
    while view["status"] == "playing":
        if view["state"]["step"] == "build":
            act("place", **tile(0))
            act("remove", tile=0)
            act("arrange", tiles=[tile(1), tile(2)])
        view = act("skip")
    record = call("GET", RECORD, token=token, code=code)
    assert len(record["rounds"][0]["pictures"][0]["history"]) == 3
    hide = {"id": "hide", "type": "hide", "round": 1, "artist": 0}
    call("POST", VIEW + "/games/{number}/actions", hide, token, code=code, number=1)
    call("GET", VIEW + "/games", token=token, code=code)
    call("GET", VIEW + "/games/{number}", token=token, code=code, number=1)
    call("GET", "/api/galleries/{key}", key=view["gallery"])
    call("GET", "/api/galleries/{key}/{number}", key=view["gallery"], number=1)
    seats = [{"code": code, "token": each} for each in (token, "wrong")]
    assert call("POST", "/api/glances", {"seats": seats})["glances"][0]["view"]
    call("DELETE", VIEW, token=token, code=code)

    line = {"size": 5, "moves": SHORTEST_WIN}
    artwork = {"colours": COLOUR_PAIRS[0], "tiles": [tile()]}
    for service, body in {
        "shiho/position": line,
        "shiho/move": {"level": "easy"},
        "shiho/review": line,
        "shiho/export": line,
        "shiho/import": {"text": "1@a1"},
        "shiho/puzzle": {},
        "show-and-tile/words": {"text": "cat, dog*, dog, cow / bull"},
        "show-and-tile/guess": {"artwork": artwork},
        "show-and-tile/build": {"word": "cat"},
        "show-and-tile/word": {},
        "telephone/words": {"text": "cat, dog"},
        "challenge/words": {"text": "cat, dog"},
        "challenge/check": {"outline": artwork, "artwork": artwork},
        "challenge/book": {},
        "challenge/hint": {"outline": {"id": "square-2"}},
        "challenge/lesson": {"lesson": {"title": "Squares", "outlines": [{"id": "square-2"}]}},
    }.items():
        call("POST", f"/api/games/{service}", body)

    assert answered == {
        (method, path)
        for path, operations in description["paths"].items()
        for method in operations
        if not path.endswith(("/kit", "/worksheets", "/gif", ".svg"))
    }


def test_two_structs_of_one_name_in_a_game_are_an_error_that_names_them():
    shiho = GAMES["shiho"]
    service = Service(defstruct("Move", [("square", str)]), shiho.services["export"].answer)
    with pytest.raises(TypeError, match=r"shiho\.Move"):
        describe({"shiho": replace(shiho, services={"other": service})})
