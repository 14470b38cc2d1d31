"""Codes that people read aloud and type: a table's, and the host key."""

import secrets

ALPHABET = "ACDEFHJKMNPRTWXY34679"
"""Nothing that is mistaken for another character: no 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G or U V."""
TABLE_CODE_LENGTH = 6


def new_code(length: int = TABLE_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(typed[:100].split()).replace("-", "").upper()
