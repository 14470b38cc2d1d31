"""What a browser is shown under a host name that the server does not answer to.

The page itself cannot say it, since its script is refused under that name too.
"""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape

from starlette.responses import HTMLResponse

_WORDS = {
    "en": (
        "Stacko is not at this address",
        "Go to Stacko",
        "If that does not work, ask whoever runs the game for its link. To use this address, "
        "they can start Stacko with --lan or --public-url.",
    ),
    "nb": (
        "Stacko er ikke på denne adressen",
        "Gå til Stacko",
        "Hvis det ikke virker, kan du be den som kjører spillet, om lenken. For å bruke denne "
        "adressen må Stacko startes med --lan eller --public-url.",
    ),
}
_LANGUAGES = {"en": "en", "nb": "nb", "nn": "nb", "no": "nb"}
_STYLE = (
    "body{max-width:28rem;margin:15vh auto;padding:1rem;background:#16233f;color:#fff;"
    "font:1.1rem/1.4 system-ui,sans-serif}"
    "a{display:inline-block;padding:.7rem 1.2rem;border-radius:12px;background:#ffd23f;"
    "color:#1d1a10;font-weight:700;text-decoration:none}"
)
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()
_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; frame-ancestors 'none'"


def wrong_host_page(accept_language: str, link: str) -> HTMLResponse:
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", accept_language.lower())
    language = next((_LANGUAGES[tag] for tag in asked if tag in _LANGUAGES), "en")
    title, go, advice = _WORDS[language]
    return HTMLResponse(
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Stacko</title><style>{_STYLE}</style><main><h1>{title}</h1>"
        f'<p><a href="{escape(link)}" autofocus>{go}</a></p><p>{advice}</p></main></html>',
        403,
        {"Content-Security-Policy": _POLICY, "Cache-Control": "no-store"},
    )
