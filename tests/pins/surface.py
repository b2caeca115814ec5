"""Describes what programs and databases rely on, without the names that are ours to change."""

import argparse
import inspect
import re
from importlib import import_module

import msgspec

from tiletable import cli
from tiletable.catalog import GAMES
from tiletable.server.http.openapi import describe
from tiletable.table.events import TABLE_EVENTS

LIBRARIES = ("tiletable.shiho", "tiletable.show_and_tile")


def http():
    """Each route with its statuses, and each request by its name in OpenAPI."""
    description = describe(GAMES)
    components, requests = description["components"]["schemas"], {}

    def collect(schema):
        for name in re.findall(r'schemas/([^"]+)', msgspec.json.encode(schema).decode()):
            if name not in requests:
                requests[name] = _without_prose(components[name])
                collect(components[name])

    routes = {}
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            routes[f"{method.upper()} {path}"] = {
                "statuses": list(operation["responses"]),
                "body": body and body["schema"],
            }
            collect(body)
    for name, game in GAMES.items():
        collect({"$ref": f"#/components/schemas/{name}.{game.options.__name__}"})
    return routes | requests


def commands():
    return dict(_commands("tiletable", cli._parser("")))


def _commands(name, parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command, below in action.choices.items():
                yield from _commands(f"{name} {command}", below)
        elif not isinstance(action, argparse._HelpAction):
            flag = {
                "values": action.nargs,
                "required": action.required,
                "choices": action.choices and sorted(action.choices),
                # The default database is in the user's own folder.
                "default": None if action.dest == "database" else action.default,
                "variable": re.findall(r"TILETABLE_\w+", action.help or ""),
            }
            yield f"{name} {' '.join(action.option_strings) or action.metavar}", flag


def python():
    found = {}
    for library in map(import_module, LIBRARIES):
        for name in library.__all__:
            thing = getattr(library, name)
            found[f"{library.__name__}.{name}"] = _signature(thing)
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if not member.startswith("_"):
                    found[f"{library.__name__}.{name}.{member}"] = _signature(value)
    return found


def _signature(thing):
    thing = getattr(thing, "__func__", thing)
    if not callable(thing):
        return "attribute"
    return re.sub(r"\b(?:[a-z_]\w*\.)+(?=[A-Z])", "", str(inspect.signature(thing)))


def stored():
    """Each event by its tag, and each game's options."""
    found = {event.__struct_config__.tag: _inlined(event) for event in TABLE_EVENTS}
    for game in GAMES.values():
        found[f"{game.name} options"] = _inlined(game.options)
        for event in game.events:
            found[f"{game.name} {event.__struct_config__.tag}"] = _inlined(event)
    return found


def _inlined(kind):
    schema = msgspec.json.schema(kind)
    parts = schema.pop("$defs")

    def inline(node):
        if isinstance(node, list):
            return [inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        inner = {key: inline(value) for key, value in node.items() if key != "$ref"}
        if "$ref" in node:
            inner |= inline(_without_prose(parts[node["$ref"].rpartition("/")[2]]))
        return inner

    return inline(schema)


def _without_prose(schema):
    return {key: value for key, value in schema.items() if key not in ("title", "description")}


SURFACES = {"http": http, "commands": commands, "python": python, "stored": stored}
