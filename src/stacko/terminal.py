"""Other people's text, made safe to print."""


def plain(text: str) -> str:
    """With control characters written out, so that a file cannot steer the terminal."""
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)
