"""The one page that every screen opens, and its files."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import PurePosixPath
from typing import Any

from aiohttp import web

from tiletable.game import Game
from tiletable.refusal import Refusal
from tiletable.server import assets
from tiletable.server.http.auth import TABLES, address_of, admit

routes = web.RouteTableDef()
PREFIX = web.AppKey("prefix", str)


@routes.get("/t/{code}")
@routes.get("/t/{code}/screen")
async def table_page(request: web.Request) -> web.Response:
    try:
        await admit(request.app[TABLES], address_of(request), request.match_info["code"], None)
    except Refusal as refusal:
        return _page(request, refusal.status)
    return _page(request)


@routes.get("/static/{build}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    # A page from before an upgrade must not get today's files: it reloads instead.
    if request.match_info["build"] != assets.build() or name not in assets.files():
        raise web.HTTPNotFound
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    body = assets.files()[name]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = assets.compressed(name), "gzip"
    content_type = assets.CONTENT_TYPES[PurePosixPath(name).suffix]
    charset = "utf-8" if content_type.startswith("text/") else None
    return web.Response(body=body, headers=headers, content_type=content_type, charset=charset)


@routes.get("/")
@routes.get("/g/{key}")
@routes.get("/g/{key}/{number}")
@routes.get("/rules/{game}")
@routes.get("/print")
async def page(request: web.Request) -> web.Response:
    return _page(request)


def routes_of_games(games: Iterable[Game[Any, Any]]) -> Iterator[web.RouteDef]:
    for game in games:
        for path in (f"{game.name}/{{page:.+}}", *game.pages):
            yield web.get(f"/{path}", page)


def root_of(request: web.Request) -> str:
    """Relative, so that a page works under any sub-path that a proxy gives it."""
    return "../" * (_inner_path(request).count("/") - 1) or "./"


def wants_page(request: web.Request) -> bool:
    """Whether a person has opened this address in a browser."""
    if request.method != "GET" or "text/html" not in request.headers.get("Accept", ""):
        return False
    return not f"{_inner_path(request)}/".startswith(("/api/", "/static/"))


def missing_page(request: web.Request) -> web.Response:
    return _page(request, 404, missing=True)


def _inner_path(request: web.Request) -> str:
    path, prefix = request.rel_url.raw_path, request.app[PREFIX]
    return path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path


def _page(request: web.Request, status: int = 200, *, missing: bool = False) -> web.Response:
    root = root_of(request)
    static, games = f"{root}static/{assets.build()}/", request.app[TABLES].node.env.games.values()
    manifests = (f"{static}{game.name.replace('-', '_')}/web/manifest.js" for game in games)
    values = {
        "root": root,
        "missing": str(missing).lower(),
        "static": static,
        "games": " ".join(game.name for game in games),
        "titles": escape(", ".join(game.title for game in games)),
        "manifests": "".join(f'<link rel="modulepreload" href="{url}">' for url in manifests),
    }
    template = assets.files()["web/index.html"].decode()
    html = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)
    response = web.Response(text=html, status=status, content_type="text/html")
    response.enable_compression()
    return response
