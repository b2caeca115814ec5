"""The operator's pages under /admin. They exist only on a server with an admin password."""

import logging
from collections.abc import Iterator
from functools import partial
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Handler

from tiletable.refusal import Refusal, WrongPassword
from tiletable.server.http.admin import screens
from tiletable.server.http.admin.download import Downloads
from tiletable.server.http.admin.health import health_of
from tiletable.server.http.admin.listing import Selection, find_table, select_tables
from tiletable.server.http.admin.sessions import Sessions, check_same_origin
from tiletable.server.http.auth import TABLES
from tiletable.server.http.pages import root_of
from tiletable.server.http.requests import raw_body, while_awaited
from tiletable.server.live.replays import no_table

_SESSIONS = web.AppKey("admin sessions", Sessions)
_DOWNLOADS = web.AppKey("admin downloads", Downloads)
_logger = logging.getLogger(__name__)
_MAX_FORM_BYTES = 16 * 1024
_ACTION = "/admin/tables/{code:[A-Za-z]+}/{action:end|delete}"


def set_up(app: web.Application) -> Iterator[web.RouteDef]:
    """Yields the routes."""
    config = app[TABLES].node.config
    if config.admin_password is None:
        return
    app[_SESSIONS] = Sessions(config.admin_password)
    app[_DOWNLOADS] = Downloads(config.database)
    for method, path, handler in (
        ("GET", "/admin", _overview),
        ("GET", "/admin/", _overview),
        ("GET", "/admin/login", _back_to_overview),
        ("POST", "/admin/login", _sign_in),
        ("POST", "/admin/logout", _sign_out),
        ("GET", "/admin/backup", _download),
        ("GET", _ACTION, _confirm),
        ("POST", _ACTION, _act),
    ):
        yield web.route(method, path, partial(_serve, handler))


async def _serve(handler: Handler, request: web.Request) -> web.StreamResponse:
    """Lets only the operator through, and answers a refusal with a page."""
    sessions = request.app[_SESSIONS]
    try:
        if handler is not _sign_in:
            sessions.check(request)
        if request.method == "POST":
            check_same_origin(request)
            if handler is not _sign_in:
                sessions.check_form(request, await _field(request, "token"))
        return await handler(request)
    except WrongPassword as refusal:
        response = screens.sign_in(request, refusal)
        # A browser would cover the form with a dialog of its own for Basic.
        scheme = "Form" if "text/html" in request.headers.get("Accept", "") else "Basic"
        response.headers["WWW-Authenticate"] = f'{scheme} realm="Tiletable", charset="UTF-8"'
        return response
    except Refusal as refusal:
        return screens.problem(request, refusal)


async def _field(request: web.Request, name: str) -> str:
    body = await raw_body(request, _MAX_FORM_BYTES)
    return dict(parse_qsl(body.decode(errors="replace"))).get(name, "")


def _redirect(request: web.Request, query: str = "") -> web.Response:
    return web.Response(status=303, headers={"Location": f"{root_of(request)}admin{query}"})


async def _back_to_overview(request: web.Request) -> web.Response:
    return _redirect(request)


async def _sign_in(request: web.Request) -> web.Response:
    response = _redirect(request)
    request.app[_SESSIONS].sign_in(request, await _field(request, "password"), response)
    return response


async def _sign_out(request: web.Request) -> web.Response:
    response = _redirect(request)
    request.app[_SESSIONS].sign_out(response)
    return response


async def _overview(request: web.Request) -> web.Response:
    health, token = await health_of(request.app), request.app[_SESSIONS].form_token(request)
    try:
        selecting = select_tables(request.app[TABLES], Selection.of(request))
        found = await while_awaited(request, selecting)
    except Refusal as refusal:  # The health is wanted most when the store is down.
        return screens.overview(request, health, refusal, token)
    return screens.overview(request, health, found, token)


async def _download(request: web.Request) -> web.StreamResponse:
    check_same_origin(request)
    _logger.info("The admin asked for a backup.")
    return await while_awaited(request, request.app[_DOWNLOADS].send(request))


async def _confirm(request: web.Request) -> web.Response:
    table = await find_table(request.app[TABLES], request.match_info["code"].upper())
    if table is None:
        raise no_table()
    token = request.app[_SESSIONS].form_token(request)
    return screens.confirmation(request, request.match_info["action"], table, token)


async def _act(request: web.Request) -> web.Response:
    """Doing either twice is as doing it once, so a double tap gets the same answer."""
    tables, code = request.app[TABLES], request.match_info["code"].upper()
    action = request.match_info["action"]
    if action == "delete":
        await tables.delete(code)
    else:
        await tables.end(code)
    _logger.info("The admin chose to %s table %s.", action, code)
    return _redirect(request, Selection.of(request).query(code="", done=action, table=code))
