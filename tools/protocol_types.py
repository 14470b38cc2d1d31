"""Prints the page's TypeScript types from the protocol's Python definition: `make protocol`."""

import json

from msgspec import inspect

from stacko.protocol import frames, messages, requests, responses
from stacko.protocol.sizes import MAX_NAME

ROOTS = {
    "ClientMessage": requests.ClientMessage,
    "ServerMessage": messages.ServerMessage,
    "TableOptions": requests.TableOptions,
    "TableSummary": responses.TableSummary,
    "ServerSummary": responses.ServerSummary,
    "Replay": responses.Replay,
    "Problem": responses.Problem,
}


def typescript() -> str:
    interfaces: dict[str, str] = {}
    aliases = [
        f"export type {name} = {written};\n"
        for name, root in ROOTS.items()
        if (written := _write(inspect.type_info(root), interfaces)) != name
    ]
    return "\n".join(
        [
            "// Generated from the Python protocol by `make protocol`. Do not edit.\n",
            f"export const PHASES = {json.dumps(frames.PHASES)} as const;",
            f"export const MAX_NAME = {MAX_NAME};\n",
            "export type Player = PlayerView;\n",
            *aliases,
            *interfaces.values(),
        ]
    )


def _write(kind: inspect.Type, interfaces: dict[str, str]) -> str:
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            if name not in interfaces:
                interfaces[name] = _interface(kind, interfaces)
            return name
        case inspect.UnionType():
            return " | ".join(_write(member, interfaces) for member in kind.types)
        case inspect.LiteralType():
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in kind.values)
        case inspect.VarTupleType():
            return f"Array<{_write(kind.item_type, interfaces)}>"
        case inspect.TupleType():
            return f"[{', '.join(_write(item, interfaces) for item in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {_write(kind.value_type, interfaces)}>"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.StrType() | inspect.BytesType():
            return "string"
        case inspect.BoolType():
            return "boolean"
        case inspect.NoneType():
            return "null"
    raise TypeError(f"no TypeScript for {kind}")


def _interface(kind: inspect.StructType, interfaces: dict[str, str]) -> str:
    lines = [f"  {kind.tag_field}: {json.dumps(kind.tag)};"] if kind.tag else []
    for field in kind.fields:
        # The server writes every field of the settings, and the page sends them all back.
        optional = "" if field.required or kind.cls is requests.Settings else "?"
        lines.append(f"  {field.encode_name}{optional}: {_write(field.type, interfaces)};")
    return "\n".join([f"export interface {kind.cls.__name__} {{", *lines, "}\n"])


if __name__ == "__main__":
    print(typescript(), end="")
