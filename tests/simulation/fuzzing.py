"""Any action, with fields drawn from its type."""

from functools import cache

from msgspec import inspect

_TEXTS = ["", "Ann", "Zoë", "Kit", "acorn", "ant", "1@a1", "^a1", "pass", "x" * 30, "\x07"]
_fields_of = cache(lambda kind: inspect.type_info(kind).fields)


def tag_of(kind):
    return kind.__struct_config__.tag


def any_action(kind, rng, known):
    """`known` has values to choose from, by a field's name."""
    return {"type": tag_of(kind)} | _filled(_fields_of(kind), rng, known)


def _filled(fields, rng, known):
    return {
        field.name: rng.choice(known[field.name])
        if field.name in known
        else _any_value(field.type, rng, known)
        for field in fields
        if field.name not in ("id", "at") and (field.required or rng.random() < 0.6)
    }


def _any_value(kind, rng, known):
    match kind:
        case inspect.UnionType():
            return _any_value(rng.choice(kind.types), rng, known)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.IntType() | inspect.FloatType():
            return rng.randrange(6)
        case inspect.Metadata():
            return _any_value(kind.type, rng, known)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.StrType():
            return rng.choice(_TEXTS)
        case inspect.VarTupleType():
            return [_any_value(kind.item_type, rng, known) for _ in range(rng.randrange(3))]
        case inspect.TupleType():
            return [_any_value(item, rng, known) for item in kind.item_types]
        case inspect.StructType():
            return _filled(kind.fields, rng, known)
        case inspect.DictType():
            return rng.choice([{}, {}, {rng.choice(_TEXTS): 1}])
        case inspect.NoneType():
            return None
    raise TypeError(f"The simulator cannot make a {kind}")
