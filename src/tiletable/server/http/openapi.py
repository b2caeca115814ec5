"""The OpenAPI description, made from the routes and structs that the server itself uses."""

import inspect
import re
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import msgspec
from aiohttp import web
from msgspec.structs import astuple

from tiletable.game import Download, Game, Json
from tiletable.server.http import api, records, services
from tiletable.server.http.requests import JSON, Endpoint, Refused, answer
from tiletable.table.events import Games
from tiletable.table.records import record_type

routes = web.RouteTableDef()
DESCRIPTION = web.AppKey("description", Json)
ENDPOINTS = (*api.routes.endpoints, *records.routes.endpoints, *services.routes.endpoints)

# For each type its schema, which for a struct is a reference to a component.
_Schemas = dict[Any, Json]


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
    return answer(request.app[DESCRIPTION] | {"servers": [{"url": root}]})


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


def describe(games: Games) -> Json:
    shared, components = _schemas(_shared_types(), prefix="")
    paths: dict[str, Json] = {}
    by_game: dict[str, _Schemas] = {}
    for name, game in games.items():
        # Two games may both have a struct called `Done`, so each has its own prefix.
        by_game[name], own_components = _schemas(_types_of(game), prefix=f"{name}.")
        components |= own_components
        paths |= _service_paths(game, by_game[name])

    for endpoint in ENDPOINTS:
        actions = [shared[action] for action in endpoint.table_actions]
        for name, game in games.items():
            actions += [by_game[name][action] for action in endpoint.game_actions(game)]
        body = {"anyOf": actions} if actions else shared.get(endpoint.body)
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(
            endpoint.path,
            endpoint.handler.__doc__ or "",
            body,
            endpoint.status,
            _content(endpoint, shared),
        )

    components["NewTable"]["properties"]["game"] = {"enum": list(games)}
    components["View"]["anyOf"] = [
        variant for name, game in games.items() for variant in _view_variants(game, by_game[name])
    ]
    components["GameRecord"]["anyOf"] = [
        by_game[name][game_types(game).record] | {"properties": {"game": {"const": name}}}
        for name, game in games.items()
    ]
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


def _shared_types() -> list[Any]:
    types: list[Any] = [Refused]
    for endpoint in ENDPOINTS:
        types += [return_type(endpoint.handler), *endpoint.table_actions]
        if endpoint.body:
            types.append(endpoint.body)
    return types


def _types_of(game: Game[Any, Any]) -> list[Any]:
    requests = [service.request for service in game.services.values()]
    answers = [return_type(service.answer) for service in game.services.values()]
    json_answers = [kind for kind in answers if kind is not Download]
    return [game.options, *game.actions, *astuple(game_types(game)), *requests, *json_answers]


def _schemas(types: list[Any], prefix: str) -> tuple[_Schemas, Json]:
    """The types' schemas, and the components that those refer to."""
    template = f"#/components/schemas/{prefix}{{name}}"
    schemas, components = msgspec.json.schema_components(types, ref_template=template)
    prefixed = {prefix + name: component for name, component in components.items()}
    return dict(zip(types, schemas, strict=True)), prefixed


def _content(endpoint: Endpoint, schemas: _Schemas) -> Json:
    if endpoint.content_type != JSON:
        return {endpoint.content_type: {}}
    return _json(schemas[return_type(endpoint.handler)])


def _service_paths(game: Game[Any, Any], schemas: _Schemas) -> dict[str, Json]:
    paths = {}
    for name, service in game.services.items():
        path, answered = f"/api/games/{game.name}/{name}", return_type(service.answer)
        summary = (service.request.__doc__ or name).partition("\n")[0]
        content = {"*/*": {}} if answered is Download else _json(schemas[answered])
        paths[path] = {"post": _operation(path, summary, schemas[service.request], 200, content)}
    return paths


def _view_variants(game: Game[Any, Any], schemas: _Schemas) -> list[Json]:
    """What `options` and `state` are at this game's tables: in the lobby, and after it."""
    types = game_types(game)
    return [
        {
            "properties": {
                "game": {"const": game.name},
                "status": {"enum": statuses},
                "options": schemas[types.options],
                "state": schemas[state],
            }
        }
        for statuses, state in ((["lobby"], types.preview), (["playing", "over"], types.state))
    ]


def _operation(path: str, summary: str, body: Json | None, status: int, content: Json) -> Json:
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
