"""Declaring a route, reading its request and writing its answer or refusal."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from tiletable.game import Action, Game
from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.server import faults
from tiletable.server.http.auth import TABLES
from tiletable.server.limits import BODY_SECONDS, MAX_BODY_BYTES
from tiletable.server.parsing import parse
from tiletable.server.ws.messages import Reason
from tiletable.table.replay import decoder

JSON = "application/json"
_Body = TypeVar("_Body")
_Handler = TypeVar("_Handler", bound=Callable[[web.Request], Awaitable[object]])
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)


class Refused(msgspec.Struct):
    error: Reason


class Empty(msgspec.Struct):
    pass


@dataclass(frozen=True)
class Endpoint:
    """A route of the API. OpenAPI takes the handler's docstring and return annotation."""

    method: str
    path: str
    handler: Callable[[web.Request], Awaitable[object]]
    _: KW_ONLY
    body: type | None = None
    # In place of `body`: any one of these actions.
    table_actions: Sequence[type[Action]] = ()
    game_actions: Callable[[Game[Any, Any]], Sequence[type[Action]]] = lambda _: ()
    status: int = 200
    # For any other than JSON, the handler returns bytes.
    content_type: str = JSON

    async def serve(self, request: web.Request) -> web.Response:
        return answer(await self.handler(request), self.status, self.content_type)


class ApiRoutes(web.RouteTableDef):
    """A route table that also lists its endpoints, for OpenAPI."""

    def __init__(self) -> None:
        super().__init__()
        self.endpoints: list[Endpoint] = []

    def endpoint(self, method: str, path: str, **details: Any) -> Callable[[_Handler], _Handler]:
        """`details` are the other fields of an Endpoint."""

        def add(handler: _Handler) -> _Handler:
            endpoint = Endpoint(method, path, handler, **details)
            self.endpoints.append(endpoint)
            self.route(method, path)(endpoint.serve)
            return handler

        return add


def answer(content: object, status: int = 200, content_type: str = JSON) -> web.Response:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return web.Response(body=body, status=status, content_type=content_type)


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
    body: _Body = parse(decoder((kind,)), await raw_body(request))  # type: ignore[arg-type]
    return body


@web.middleware
async def refusals(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Answers every error with the same JSON, and counts it."""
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
    response = answer(Refused(error), error.status)
    response.headers.update(headers)
    return response


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if response.status != HTTPStatus.SWITCHING_PROTOCOLS:
        response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers.setdefault("Cache-Control", "no-store")
