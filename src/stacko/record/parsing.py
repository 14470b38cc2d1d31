"""JSON from a file that anyone may have made, at a cost in proportion to the file's size."""

import codecs
import json
import re

MAX_NESTING = 8
MAX_TOKENS = 200_000
"""Strings, brackets and commas. The longest game has about a tenth as many."""
MAX_STRING = 2_000_000
"""The longest motion fits, even with every character written as an escape."""
MAX_WIDE = 1_000_000
"""The summed length of strings that are not ASCII. One emoji makes a string four times the size."""

_ANSI = bytes(range(256)).decode("cp1252", errors="replace")
"""As a table, because the codec is slow at replacing."""
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+(?:"|\\?\Z)|\[|\]|\{|\}|,', re.DOTALL)
_WIDE_ESCAPE = re.compile(r"\\u(?!00)")


def parse_json(data: bytes) -> object:
    """Raises ValueError for what is not JSON, or is shaped like no record."""
    text = _text(data)
    _check_shape(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise ValueError(f"the file is not JSON: {error}") from None


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        pass
    # An editor's "ANSI". If the guess changes a name, the checksum says so.
    return codecs.charmap_decode(data, "strict", _ANSI)[0]


def _check_shape(text: str) -> None:
    """Parsed, a file of tiny values would take fifty times its size."""
    depth = wide = 0
    for count, found in enumerate(_TOKEN.finditer(text), start=1):
        if count > MAX_TOKENS:
            raise ValueError("the file has far more values than a record can have")
        if found.end() - found.start() > MAX_STRING:
            raise ValueError("the file has a far longer text than a record can have")
        token = found[0]
        if token in ("[", "{"):
            if (depth := depth + 1) > MAX_NESTING:
                raise ValueError(f"the file nests more than {MAX_NESTING} deep")
        elif token in ("]", "}"):
            depth -= 1
        elif not token.isascii() or _WIDE_ESCAPE.search(token):
            wide += len(token)
            if wide > MAX_WIDE:
                raise ValueError("the file has far more text outside ASCII than a record can have")
