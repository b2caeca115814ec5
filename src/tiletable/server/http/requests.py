"""Reading a request and writing an answer, the same way on every route."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from tiletable.refusal import Malformed, Refusal, TooLarge, UnknownToken
from tiletable.server import faults
from tiletable.server.http.auth import TABLES
from tiletable.server.limits import BODY_SECONDS, MAX_BODY_BYTES
from tiletable.server.parsing import parse
from tiletable.server.ws.messages import Reason

_Body = TypeVar("_Body")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)


def answer(content: object, status: int = 200) -> web.Response:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return web.Response(body=body, status=status, content_type="application/json")


def token_of(request: web.Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":  # A password on the proxy in front of us.
        return None
    if scheme.lower() != "bearer":
        raise UnknownToken("unknown_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


async def raw_body(request: web.Request, limit: int = MAX_BODY_BYTES) -> bytes:
    too_large = TooLarge("too_large", f"This request may have {limit // 1024} KB at most.")
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError, HttpProcessingError):
        raise Malformed("malformed", "The request did not arrive whole.") from None
    if len(body) > limit:
        raise too_large
    return body


async def body_of(request: web.Request, kind: type[_Body]) -> _Body:
    body: _Body = parse(_decoder(kind), await raw_body(request))  # type: ignore[arg-type]
    return body


@cache
def _decoder(kind: type[Any]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


@web.middleware
async def refusals(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        error = Reason.of(refusal)
        headers = {"Retry-After": "2"} if refusal.status in (429, 503) else {}
    except web.HTTPError as problem:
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
    response = answer({"error": error}, error.status)
    response.headers.update(headers)
    return response


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers.setdefault("Cache-Control", "no-store")
