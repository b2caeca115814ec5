"""The application: its routes, the answer to any error, and the headers of every response."""

from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from tiletable.refusal import Refusal
from tiletable.server import faults
from tiletable.server.http import (
    admin,
    api,
    glances,
    metrics,
    openapi,
    pages,
    records,
    services,
    sockets,
)
from tiletable.server.http.auth import TABLES
from tiletable.server.http.requests import Refused, answer
from tiletable.server.limits import MAX_BODY_BYTES
from tiletable.server.live.tables import Tables
from tiletable.server.ws.connection import Connections
from tiletable.server.ws.messages import Reason

_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)


def make_app(tables: Tables) -> web.Application:
    app = web.Application(middlewares=[_answer_errors], client_max_size=MAX_BODY_BYTES)
    prefix = urlsplit(tables.node.config.public_url or "").path.rstrip("/")
    app[TABLES] = tables
    app[sockets.CONNECTIONS] = Connections(tables.node)
    app[pages.PREFIX] = prefix
    app[openapi.DESCRIPTION] = openapi.describe_later(tables.node.env.games)
    app.on_response_prepare.append(_add_headers)
    routes = list(pages.routes_of_games(tables.node.env.games.values()))
    for module in (sockets, api, glances, records, services, pages, metrics, openapi):
        routes += module.routes
    routes += admin.set_up(app)
    app.add_routes(routes)
    if prefix:  # A proxy may pass its sub-path on, or strip it.
        app.add_routes(web.route(r.method, prefix + r.path, r.handler) for r in routes)
    return app


@web.middleware
async def _answer_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answers every error with the same JSON, or a browser's wrong address with a page."""
    try:
        return await handler(request)
    except Refusal as refusal:
        error = Reason.of(refusal)
        headers = {"Retry-After": "2"} if refusal.status in (429, 503) else {}
    except web.HTTPError as problem:
        problem.__traceback__ = None  # The request keeps the router's error: a cycle.
        code = problem.reason.lower().replace(" ", "_")
        error = Reason(code, f"{problem.reason}.", problem.status)
        headers = {"Allow": problem.headers["Allow"]} if "Allow" in problem.headers else {}
    except (web.HTTPException, ConnectionError):
        raise
    except Exception as fault:
        live = request.app[TABLES].loaded.get(request.match_info.get("code", "").upper())
        table = live.room.table if live else None
        error, headers = Reason.of(faults.report(fault, "answering a request", table)), {}
    request.app[TABLES].node.refusals[error.status] += 1
    if error.code == "not_found" and pages.wants_page(request):
        return pages.missing_page(request)
    response = answer(Refused(error), error.status)
    response.headers.update(headers)
    return response


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if response.status != HTTPStatus.SWITCHING_PROTOCOLS:
        response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers.setdefault("Cache-Control", "no-store")
