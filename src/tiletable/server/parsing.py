"""Reading JSON that anybody may have sent."""

import re
from typing import Annotated, TypeVar

import msgspec

from tiletable.refusal import Malformed, TooLarge
from tiletable.server.limits import MAX_NESTING

_Parsed = TypeVar("_Parsed")
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")
_NOT_A_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_MAX_CAUSE_LENGTH = 200


class _Identified(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=256)] | None = None


def id_in(data: bytes) -> str | None:
    """The `id` of an action that cannot be read otherwise."""
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def parse(decoder: msgspec.json.Decoder[_Parsed], data: bytes) -> _Parsed:
    if b"\\u0000" in data and _NUL.search(data):
        raise Malformed("malformed", "Text cannot hold a NUL character.")
    if data.count(b"{") + data.count(b"[") > MAX_NESTING:
        _check_nesting(data)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error)[:_MAX_CAUSE_LENGTH]
        raise Malformed("malformed", f"That request cannot be read: {cause}.") from None


def _check_nesting(data: bytes) -> None:
    if data.count(b"{") + data.count(b"[") + data.count(b'"') > 200_000:
        raise TooLarge("too_many_values", "That request holds too many values.")
    depth = 0
    for bracket in _NOT_A_BRACKET.sub(b"", data):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_NESTING:
            raise TooLarge("too_deep", f"JSON may be nested {MAX_NESTING} deep at most.")
