"""The routes that serve the page, and the answer to whatever is refused."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stacko.errors import StackoError
from stacko.protocol.codes import HTTP_STATUS
from stacko.protocol.responses import Problem
from stacko.record import RecordError
from stacko.server.http.bodies import json_response
from stacko.server.http.static import StaticFiles, wants_page
from stacko.server.http.tables import TableRoutes
from stacko.server.meters import Meters


class PageRoutes:
    def __init__(self, files: StaticFiles, tables: TableRoutes, meters: Meters) -> None:
        self._files, self._tables, self._meters = files, tables, meters

    async def index(self, request: Request) -> Response:
        return self._files.serve(request)

    async def asset(self, request: Request) -> Response:
        return self._files.serve(request, request.scope["path"].removeprefix("/"))

    async def table(self, request: Request) -> Response:
        try:
            await self._tables.find(request)
        except StackoError as error:
            # The page explains in the player's language, and may hold a token that still works.
            return self._files.serve(request, status=HTTP_STATUS[error.code])
        return self._files.serve(request)

    async def refusal(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status, headers = error.status_code, error.headers
            problem = Problem("not_found" if status == 404 else "bad_method", error.detail.lower())
        else:
            assert isinstance(error, StackoError)
            status, headers = HTTP_STATUS.get(error.code, 400), None
            move = error.move if isinstance(error, RecordError) else None
            problem = Problem(error.code, str(error), move)
        self._meters.refusal(problem.error)
        if wants_page(request):
            return self._files.serve(request, status=status)
        response = json_response(problem, status)
        response.headers.update(headers or {})
        return response
