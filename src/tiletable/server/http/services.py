"""Routes that need no table."""

import io
from importlib.metadata import version
from urllib.parse import urlsplit

import segno
from aiohttp import web
from msgspec import Struct

from tiletable.game import Download
from tiletable.refusal import Malformed, NotFound, TooFast
from tiletable.server import limits
from tiletable.server.addresses import base_urls, is_loopback
from tiletable.server.assets import build
from tiletable.server.http.auth import TABLES, address_of
from tiletable.server.http.requests import answer, body_of

routes = web.RouteTableDef()
WAITING = web.AppKey("waiting", set[int])
_MAX_QR_LENGTH = 300


class Link(Struct):
    url: str


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    """Answers once the store does."""
    await request.app[TABLES].node.log.ping()
    return answer({"ok": True})


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    """The version, the games, and the addresses that phones can reach, likeliest first."""
    games = list(request.app[TABLES].node.env.games)
    about = {"version": version("tiletable"), "build": build(), "games": games}
    return answer(about | {"addresses": base_urls(request.app[TABLES].node.config)})


@routes.get("/api/qr.svg")
async def draw_qr(request: web.Request) -> web.Response:
    """A QR code for the link in `url`."""
    return _qr(request, request.query.get("url", ""))


@routes.post("/api/qr.svg")
async def draw_private_qr(request: web.Request) -> web.Response:
    """The same for a link that must stay out of a proxy's log."""
    return _qr(request, (await body_of(request, Link)).url)


def _qr(request: web.Request, url: str) -> web.Response:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or len(url) > _MAX_QR_LENGTH or not url.isascii():
        raise Malformed("bad_url", f"`url` must be a link of {_MAX_QR_LENGTH} characters at most.")
    if is_loopback(parts.hostname or "localhost"):
        raise Malformed("bad_url", "No phone can reach that address.")
    request.app[TABLES].node.limiter.spend(limits.SERVICES, address_of(request))
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.post("/api/games/{game}/{service}")
async def serve_game(request: web.Request) -> web.Response:
    node, waiting = request.app[TABLES].node, request.app[WAITING]
    name = request.match_info["service"]
    game = node.env.games.get(request.match_info["game"])
    if game is None or name not in game.services:
        raise NotFound("no_service", "There is no such service.")
    node.limiter.spend(limits.SERVICES, address_of(request))
    service = game.services[name]
    body = await body_of(request, service.request)
    arguments = (body, node.guesser) if service.needs_guesser else (body,)
    if len(waiting) >= limits.MAX_WAITING_SERVICES:
        raise TooFast("too_busy", "The server is busy. Try again in a moment.")
    waiting.add(id(request))
    try:
        result = await node.off_loop(f"{game.name} {name}", service.answer, *arguments)
    finally:
        waiting.discard(id(request))
    if not isinstance(result, Download):
        return answer(result)
    headers = {"Content-Disposition": f'attachment; filename="{result.filename}"'}
    return web.Response(body=result.content, content_type=result.content_type, headers=headers)
