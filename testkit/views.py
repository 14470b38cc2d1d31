"""The protocol's views for tests, which give only the fields that they care about."""

from msgspec import inspect, to_builtins

from stacko.protocol.views import RoomView

_EMPTY = {
    inspect.BoolType: False,
    inspect.IntType: 0,
    inspect.FloatType: 0.0,
    inspect.StrType: "",
    inspect.VarTupleType: (),
    inspect.DictType: {},
}


def view(kind, **given):
    """Any other field has its default, or else the emptiest value of its type."""
    fields = inspect.type_info(kind).fields
    return kind(**{field.name: _empty(field.type) for field in fields if field.required} | given)


def room_json(**given):
    return to_builtins(view(RoomView, **given), str_keys=True)


def _empty(kind):
    match kind:
        case inspect.UnionType():
            return None if kind.includes_none else _empty(kind.types[0])
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.TupleType():
            return tuple(map(_empty, kind.item_types))
        case inspect.StructType():
            return view(kind.cls)
    return _EMPTY[type(kind)]
