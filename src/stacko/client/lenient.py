"""The protocol's types, loosened so that a later server's new fields and new names are ignored."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, UNSET, Struct, defstruct
from msgspec.structs import fields


@cache
def lenient(kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return type(parts[0])
    if origin is Annotated:
        return lenient(parts[0])
    if origin in (Union, UnionType):
        return reduce(or_, map(lenient, parts))
    if origin:
        return origin[tuple(map(lenient, parts))]
    if isinstance(kind, type) and issubclass(kind, Struct):
        # A field that is unset is left out of the message.
        members: list[Any] = [
            (each.name, lenient(each.type), UNSET if each.default is UNSET else NODEFAULT)
            for each in fields(kind)
        ]
        return defstruct(kind.__name__, members, kw_only=True)
    return kind
