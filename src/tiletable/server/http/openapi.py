"""The OpenAPI description, made from the routes and structs that the server itself uses."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from typing import Any

import msgspec
from aiohttp import web

from tiletable.game import Download, Game, Json
from tiletable.server.http import api, glances, records, services
from tiletable.server.http.requests import JSON, Refused, answer
from tiletable.table.events import Games
from tiletable.table.records import record_type

routes = web.RouteTableDef()
DESCRIPTION = web.AppKey[Callable[[], Json]]("description")
ENDPOINTS = [
    each for module in (api, glances, records, services) for each in module.routes.endpoints
]


class GameTypes(msgspec.Struct):
    """The types of a game's parts of a view, and of its record."""

    options: Any
    preview: Any
    state: Any
    record: Any


@routes.get("/openapi.json")
@routes.get("/api/openapi.json")
async def serve_description(request: web.Request) -> web.Response:
    root = "../" if request.path.endswith("/api/openapi.json") else "./"
    return answer(request.app[DESCRIPTION]() | {"servers": [{"url": root}]})


def return_type(function: Callable[..., Any], default: Any = Json) -> Any:
    annotation = inspect.signature(function, eval_str=True).return_annotation
    return default if annotation is inspect.Signature.empty else annotation


def game_types(game: Game[Any, Any]) -> GameTypes:
    return GameTypes(
        options=return_type(game.show_options, game.options),
        preview=return_type(game.preview),
        state=return_type(game.view),
        record=record_type(return_type(game.record or game.view, msgspec.Struct)),
    )


def _schema(components: Json, kind: Any, game: Game[Any, Any] | None = None) -> Json:
    """The structs that the schema refers to are added to `components`."""
    # Two games may both have a struct called `Done`, so each has its own prefix.
    prefix = f"{game.name}." if game else ""
    template = f"#/components/schemas/{prefix}{{name}}"
    (schema,), structs = msgspec.json.schema_components([kind], ref_template=template)
    for name, struct in structs.items():
        if components.setdefault(prefix + name, struct) != struct:
            raise TypeError(f"Two structs of the API are called {prefix}{name}. Rename one.")
    return schema


def describe_later(games: Games) -> Callable[[], Json]:
    """Describes when first called, so that a server starts sooner."""
    return cache(partial(describe, games))


def describe(games: Games) -> Json:
    components: Json = {}
    schema, paths = partial(_schema, components), defaultdict[str, Json](dict)

    for game in games.values():
        for name, service in game.services.items():
            path, answered = f"/api/games/{game.name}/{name}", return_type(service.answer)
            summary = (service.request.__doc__ or name).partition("\n")[0]
            content = {"*/*": {}} if answered is Download else _json(schema(answered, game))
            body = schema(service.request, game)
            paths[path]["post"] = _operation(path, summary, body, 200, content)

    for endpoint in ENDPOINTS:
        actions = [schema(action) for action in endpoint.table_actions]
        for game in games.values():
            actions += [schema(action, game) for action in endpoint.game_actions(game)]
        body = {"anyOf": actions} if actions else {}
        if endpoint.body:
            body = schema(endpoint.body)
        content = {endpoint.content_type: {}}
        if endpoint.content_type == JSON:
            content = _json(schema(return_type(endpoint.handler)))
        paths[endpoint.path][endpoint.method.lower()] = _operation(
            endpoint.path, endpoint.handler.__doc__ or "", body, endpoint.status, content
        )

    schema(Refused)
    components["NewTable"]["properties"]["game"] = {"enum": list(games)}
    _describe_games(components, games)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tiletable", "version": version("tiletable")},
        "paths": dict(paths),
        "security": [{}, {"seat": []}],
        "components": {
            "schemas": components,
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _describe_games(components: Json, games: Games) -> None:
    """Adds each game's record, and its `options` and `state` in the lobby and after it."""
    views = components["View"]["anyOf"] = []
    game_records = components["GameRecord"]["anyOf"] = []
    for game in games.values():
        schema, types = partial(_schema, components, game=game), game_types(game)
        schema(game.options)  # No route refers to it, since a request takes any game's options.
        named = {"game": {"const": game.name}}
        game_records.append(schema(types.record) | {"properties": named})
        for statuses, state in ((["lobby"], types.preview), (["playing", "over"], types.state)):
            parts = {"options": schema(types.options), "state": schema(state)}
            views.append({"properties": named | {"status": {"enum": statuses}} | parts})


def _operation(path: str, summary: str, body: Json, status: int, content: Json) -> Json:
    refusal = _json({"$ref": "#/components/schemas/Refused"})
    operation = {
        "summary": summary,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in re.findall(r"\{(\w+)\}", path)
        ],
        "responses": {
            str(status): {"description": "Done.", "content": content},
            "default": {"description": "A refusal.", "content": refusal},
        },
    }
    if body:
        operation["requestBody"] = {"required": True, "content": _json(body)}
    return operation


def _json(schema: Json) -> Json:
    return {JSON: {"schema": schema}}
