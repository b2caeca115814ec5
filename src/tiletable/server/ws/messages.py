"""What travels on a socket, besides actions."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from tiletable.game import Json, doc
from tiletable.refusal import Closed, Refusal
from tiletable.table.views import View


class Hello(Struct):
    """A client's first message. `screen` asks for what a spectator sees."""

    token: Annotated[str, Meta(max_length=256)] | None = None
    screen: bool = False
    # Lets messages that are ready together come in one frame, a line each.
    lines: bool = False


class Ping(Struct, tag="ping"):
    """A page's own heartbeat, since browsers do not show it the protocol's."""


class Pong(Struct, tag="pong"):
    pass


class Ack(Struct, tag="ack", gc=False):
    id: str


class Reason(Struct):
    code: str
    message: str
    status: int
    # As in a view, for a caller who may have none.
    closed: bool | UnsetType = UNSET

    @classmethod
    def of(cls, refusal: Refusal) -> "Reason":
        closed = True if isinstance(refusal, Closed) else UNSET
        return cls(refusal.code, refusal.message, refusal.status, closed)


class Error(Struct, tag="error"):
    """The refusal of an action; with a null `id`, of a message that has none or of the socket."""

    id: str | None
    error: Reason


class Snapshot(Struct, tag="view"):
    version: int
    build: str
    view: View


class Patch(Struct, tag="patch", gc=False):
    """Turns the `state` of the version before into that of this one."""

    version: int
    at: str
    changes: Annotated[Sequence[Sequence[Any]], doc("Each is a path and its new value, if any.")]


class Connected(Struct, tag="presence"):
    version: int
    connected: list[int]


class Signalled(Struct, tag="signal", gc=False):
    version: int
    seat: int
    content: Json
