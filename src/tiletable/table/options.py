"""A game's options on their way in from a request, and to and from the log.

The limits in their annotations hold for requests alone, so that tightening one harms no old table.
"""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, Literal, NoReturn, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from tiletable.game import Blob, Json
from tiletable.refusal import Malformed

_Struct = TypeVar("_Struct", bound=Struct)


def merged(current: _Struct, changes: Json, what: str) -> _Struct:
    """Applies a request, and checks only what it changes. Slow if a blob is still text."""
    kind = type(current)
    parsed: Json = {name: value for name, value in changes.items() if isinstance(value, Blob)}
    parsed |= {name: blob.parse(text) for name, (blob, text) in blob_texts(kind, changes).items()}
    try:
        checked = msgspec.convert(changes | dict.fromkeys(parsed), kind, dec_hook=_expected_text)
    except msgspec.ValidationError as error:
        raise Malformed(f"bad_{what}", f"These {what} cannot be used: {error}.") from None
    changed = {name: value for name, value in to_stored(checked).items() if name in changes}
    return from_stored(kind, to_stored(current) | changed | parsed)


def blob_texts(kind: type[Struct], changes: Json) -> dict[str, tuple[type[Blob], str]]:
    """The blobs that a request gives as text, by the option's name."""
    blobs = _blob_fields(kind).items()
    return {n: (blob, changes[n]) for n, blob in blobs if isinstance(changes.get(n), str)}


def blob_bytes(options: Struct) -> int:
    values = msgspec.structs.astuple(options)
    return sum(len(value.content) for value in values if isinstance(value, Blob))


def to_stored(options: Struct) -> Json:
    """JSON, but for blobs. Defaults are stored too, so that changing one changes no old game."""
    fields = _fields(type(options))
    values = {name: getattr(options, attribute) for name, (attribute, _) in fields.items()}
    blobs = {name: value for name, value in values.items() if isinstance(value, Blob)}
    # Through JSON, so that it is the same now as when it is read back from the log.
    stored: Json = msgspec.json.decode(msgspec.json.encode(values | dict.fromkeys(blobs)))
    return stored | blobs


def from_stored(kind: type[_Struct], stored: Json) -> _Struct:
    values = {
        attribute: _decode(stored[name], annotation)
        for name, (attribute, annotation) in _fields(kind).items()
        if name in stored
    }
    return kind(**values)


def with_blobs(kind: type[Struct], stored: Json, blobs: Mapping[str, bytes]) -> Json:
    """Options as they were read from the log, with each blob in place of its reference."""
    found = {}
    for name, blob in _blob_fields(kind).items():
        match stored.get(name):
            case {"$blob": key}:
                found[name] = blob(blobs[key])
            case str(text):
                found[name] = blob.from_format_1(text)
    return stored | found


def _decode(value: Any, annotation: Any) -> Any:
    """Like `msgspec.convert`, but heeds no limit and no list of choices, in nested structs too."""
    for kind in _alternatives(annotation):
        origin, arguments = get_origin(kind), get_args(kind)
        if isinstance(value, Blob) or (origin is Literal and isinstance(value, str | int)):
            return value
        if isinstance(value, dict) and _is_subclass(kind, Struct):
            config = kind.__struct_config__
            if value.get(config.tag_field) == config.tag:
                return from_stored(kind, value)
        if isinstance(value, list | tuple) and (origin is list or ... in arguments):
            return origin(_decode(item, arguments[0]) for item in value)
    return msgspec.convert(value, annotation)


@cache
def _fields(kind: type[Struct]) -> dict[str, tuple[str, Any]]:
    """By its name in JSON, each field's attribute and its annotation without the limits."""
    annotations = get_type_hints(kind)
    return {f.encode_name: (f.name, annotations[f.name]) for f in msgspec.structs.fields(kind)}


@cache
def _blob_fields(kind: type[Struct]) -> dict[str, type[Blob]]:
    return {
        name: alternative
        for name, (_, annotation) in _fields(kind).items()
        for alternative in _alternatives(annotation)
        if _is_subclass(alternative, Blob)
    }


def _alternatives(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _is_subclass(annotation: Any, parent: type) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, parent)


def _expected_text(_: type, value: object) -> NoReturn:
    raise TypeError(f"Expected `str | null`, got `{type(value).__name__}`")
