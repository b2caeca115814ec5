"""Putting the routes together."""

import asyncio
from urllib.parse import urlsplit

from aiohttp import web

from tiletable.server.http import api, metrics, openapi, pages, records, requests, services, sockets
from tiletable.server.http.auth import TABLES
from tiletable.server.limits import MAX_BODY_BYTES, MAX_WAITING_SERVICES
from tiletable.server.live.tables import Tables
from tiletable.server.ws.connection import Connections


def make_app(tables: Tables) -> web.Application:
    app = web.Application(middlewares=[requests.refusals], client_max_size=MAX_BODY_BYTES)
    prefix = urlsplit(tables.node.config.public_url or "").path.rstrip("/")
    app[TABLES] = tables
    app[sockets.CONNECTIONS] = Connections(tables.node)
    app[services.SLOTS] = asyncio.Semaphore(MAX_WAITING_SERVICES)
    app[pages.PREFIX] = prefix
    app[openapi.DESCRIPTION] = openapi.describe(tables.node.env.games)
    app.on_response_prepare.append(requests.add_headers)
    routes = list(pages.routes_of_games(tables.node.env.games.values()))
    for module in (sockets, api, records, services, pages, metrics, openapi):
        routes += module.routes
    app.add_routes(routes)
    if prefix:  # A proxy may pass its sub-path on, or strip it.
        app.add_routes(web.route(r.method, prefix + r.path, r.handler) for r in routes)
    return app
