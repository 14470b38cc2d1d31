"""Table codes, which people read aloud, and tokens, which nobody else may learn."""

import secrets
from hashlib import sha256

ALPHABET = "ACDEFHJKMNPRTWXY34679"
"""Nothing that is mistaken for another character: no 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G or U V."""
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(typed[:100].split()).replace("-", "").upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def new_guest() -> str:
    """The id by which others see a guest. It has no bearing on the token, so it opens nothing."""
    return secrets.token_hex(6)
