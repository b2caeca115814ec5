"""Declaring a route, reading its request and writing its answer."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from tiletable.game import Action, Game
from tiletable.refusal import Malformed, TooLarge
from tiletable.server.limits import BODY_SECONDS, MAX_BODY_BYTES
from tiletable.server.parsing import parse
from tiletable.server.ws.messages import Reason
from tiletable.table.replay import decoder

JSON = "application/json"
_Body = TypeVar("_Body")
_HANG_UP_CHECK_SECONDS = 0.1
_Handler = TypeVar("_Handler", bound=Callable[[web.Request], Awaitable[object]])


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


def too_large(limit: int) -> TooLarge:
    return TooLarge("too_large", f"This request may have {limit // 1024} KB at most.")


async def raw_body(request: web.Request, limit: int = MAX_BODY_BYTES) -> bytes:
    if (request.content_length or 0) > limit:
        raise too_large(limit)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large(limit) from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError, HttpProcessingError):
        raise Malformed("malformed", "The request did not arrive whole.") from None
    if len(body) > limit:
        raise too_large(limit)
    return body


async def while_awaited(request: web.Request, work: Coroutine[Any, Any, _Body]) -> _Body:
    """Cancels the work if the caller hangs up. Other work goes on, since it may be half stored."""
    task = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([task], timeout=_HANG_UP_CHECK_SECONDS))[0]:
            if request.transport is None:
                raise ConnectionResetError
        return task.result()
    finally:
        task.cancel()
        del task  # It holds its error, whose traceback holds this frame.


async def body_of(request: web.Request, kind: type[_Body]) -> _Body:
    body: _Body = parse(decoder((kind,)), await raw_body(request))  # type: ignore[arg-type]
    return body
