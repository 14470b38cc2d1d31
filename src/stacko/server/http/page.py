"""Serves the built page, and the answer to whatever is refused."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles

from stacko.errors import ServeError, StackoError
from stacko.host.api import problem_of, tables
from stacko.protocol.codes import HTTP_STATUS
from stacko.protocol.responses import Problem
from stacko.server.http.api import Api
from stacko.server.http.bodies import json_response

FOLDER = Path(__file__).parents[1] / "page"

# Windows takes these from its registry, where other programs get them wrong.
for _ending, _kind in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_kind, _ending)


def wants_page(request: Request) -> bool:
    """Is this a browser going to an address, and not a program or the page asking for data?"""
    return request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "")


class PageRoutes:
    def __init__(self, api: Api) -> None:
        if not (FOLDER / "index.html").exists():
            raise ServeError(
                "no_page", "the page has not been built: run `make play` in the project's folder"
            )
        self.files = GZipMiddleware(StaticFiles(directory=FOLDER), compresslevel=6)
        # The page is served at every depth, so it is told where its root is.
        root = f'="{api.host.services.site.prefix}/'
        self._api = api
        self._html = (FOLDER / "index.html").read_text("utf-8").replace('="./', root)

    async def index(self, request: Request) -> Response:
        try:
            if "code" in request.path_params:
                await tables.find(self._api.host, self._api.call(request))
        except StackoError as error:
            # The page explains in the player's language, and may hold a token that still works.
            return HTMLResponse(self._html, HTTP_STATUS[error.code])
        return HTMLResponse(self._html, headers={"Cache-Control": "no-cache"})

    async def refusal(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status, headers = error.status_code, error.headers
            problem = Problem("not_found" if status == 404 else "bad_method", error.detail.lower())
        else:
            assert isinstance(error, StackoError)
            status, headers = HTTP_STATUS.get(error.code, 400), None
            problem = problem_of(error)
        self._api.host.services.meters.refusal(problem.error)
        if wants_page(request):
            return HTMLResponse(self._html, status)
        response = json_response(problem, status)
        response.headers.update(headers or {})
        return response
