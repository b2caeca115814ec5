"""The one page that every screen opens, and its files."""

from pathlib import PurePosixPath

from aiohttp import web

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
@routes.get("/timer")
@routes.get("/practice")
async def page(request: web.Request) -> web.Response:
    return _page(request)


def _page(request: web.Request, status: int = 200) -> web.Response:
    # Relative, so that the page works under any sub-path that a proxy gives it.
    path, prefix = request.rel_url.raw_path, request.app[PREFIX]
    inside = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
    root = "../" * (inside.count("/") - 1) or "./"
    html = assets.files()["web/index.html"].decode()
    html = html.replace("{{root}}", root).replace("{{static}}", f"{root}static/{assets.build()}/")
    response = web.Response(text=html, status=status, content_type="text/html")
    response.enable_compression()
    return response
