"""The OpenAPI description, made from the routes and structs that the server itself uses."""

import re
from importlib.metadata import version
from typing import Any, Literal

import msgspec
from aiohttp import web
from msgspec import Struct

from tiletable.game import Json, Level, Role
from tiletable.server.http import api, services
from tiletable.server.http.requests import answer
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.events import Games

routes = web.RouteTableDef()
DESCRIPTION = web.AppKey("description", Json)


class SeatView(Struct):
    name: str
    bot: bool
    level: Level | None
    role: Role
    connected: bool
    left: bool
    removed: bool


class View(Struct):
    code: str
    game: str
    version: int
    at: str
    status: Literal["lobby", "playing", "over"]
    you: int | None
    host: int | None
    seats: list[SeatView]
    state: dict[str, Any]


class Opened(Struct):
    code: str
    seat: int | None
    token: str | None


class Seated(Struct):
    seat: int
    token: str


class Reason(Struct):
    code: str
    message: str


class Refused(Struct):
    error: Reason


# By handler: the body that it takes, its status, and its answer.
_SHAPES: dict[object, tuple[Any, int, Any]] = {
    api.create_table: (api.NewTable, 201, Opened),
    api.take_seat: (api.NewSeat, 201, Seated),
    api.claim_seat: (api.NewClaim, 201, Seated),
    services.draw_private_qr: (services.Link, 200, None),
    api.view_table: (None, 200, View),
    api.act: (None, 200, View),
}


@routes.get("/openapi.json")
@routes.get("/api/openapi.json")
async def serve_description(request: web.Request) -> web.Response:
    root = "../" if request.path.endswith("/api/openapi.json") else "./"
    return answer(request.app[DESCRIPTION] | {"servers": [{"url": root}]})


def describe(games: Games) -> Json:
    components: Json = {}

    def schema(kind: Any, scope: str = "") -> Json:
        # Each game has its own names, as two games may both have an action called `done`.
        template = f"#/components/schemas/{scope}{{name}}"
        (found,), named = msgspec.json.schema_components([kind], ref_template=template)
        components.update({scope + name: part for name, part in named.items()})
        return found

    def operation(path: str, summary: str, body: Json | None, status: int, result: Any) -> Json:
        names = re.findall(r"\{(\w+)\}", path)
        return {
            "summary": summary,
            "parameters": [
                {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
                for name in names
            ],
            **({"requestBody": {"required": True, **_json(body)}} if body else {}),
            "responses": {
                str(status): {"description": "Done.", **(_json(schema(result)) if result else {})},
                "default": {"description": "A refusal.", **_json(schema(Refused))},
            },
        }

    actions = [schema(action) for action in TABLE_ACTIONS]
    moderation: list[Json] = []
    paths: dict[str, Json] = {}
    for game in games.values():
        scope = f"{game.name}."
        actions += [schema(action, scope) for action in game.actions]
        moderation += [schema(action, scope) for action in game.moderation]
        schema(game.options, scope)
        for name, service in game.services.items():
            path, body = f"/api/games/{game.name}/{name}", schema(service.request, scope)
            summary = (service.request.__doc__ or name).partition("\n")[0]
            paths[path] = {"post": operation(path, summary, body, 200, None)}
    unions: dict[object, list[Json]] = {api.act: actions, api.moderate: moderation}
    for route in (*api.routes, *services.routes):
        if isinstance(route, web.RouteDef) and route.handler is not services.serve_game:
            takes, status, result = _SHAPES.get(route.handler, (None, 200, None))
            union = unions.get(route.handler)
            taken = {"anyOf": union} if union else takes and schema(takes)
            described = operation(route.path, route.handler.__doc__ or "", taken, status, result)
            paths.setdefault(route.path, {})[route.method.lower()] = described
    components["NewTable"]["properties"]["game"] = {"enum": list(games)}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tiletable", "version": version("tiletable")},
        "paths": paths,
        "security": [{}, {"seat": []}],
        "components": {
            "schemas": components,
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
