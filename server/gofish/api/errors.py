"""Turns every kind of HTTP failure into the one error shape, or a page for a lost browser."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from gofish.api.context import Context
from gofish.assets.pages import missing_page
from gofish.process.gc_tuning import drop_tracebacks
from gofish.protocol.inbound import bad_message
from gofish.protocol.outbound import Failure, problem_of
from gofish.table.refusal import ErrorCode, Refusal

_STATUS: dict[ErrorCode, int] = {
    "bad_message": 422,
    "bad_passphrase": 403,
    "no_such_table": 404,
    "no_such_replay": 404,
    "not_found": 404,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
    "server_full": 503,
}
_CONFLICT = 409

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Failure}, 503: {"model": Failure}}
"""For the OpenAPI description of any route that can refuse."""


def refusal_response(
    context: Context, refusal: Refusal, status: int = 0, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    context.count(refusal)
    body = {"error": problem_of(refusal)}
    return JSONResponse(body, status or _STATUS.get(refusal.code, _CONFLICT), headers)


def install(app: FastAPI, context: Context) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> JSONResponse:
        return refusal_response(context, refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        drop_tracebacks(error)
        if isinstance(error.body, bytes):
            message = "Send the body as JSON, with Content-Type: application/json."
            return refusal_response(context, Refusal("bad_message", message))
        return refusal_response(context, bad_message(error.errors()))

    @app.exception_handler(HTTPException)
    async def failed(request: Request, error: HTTPException) -> Response:
        drop_tracebacks(error)
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return missing_page(request)
        code: ErrorCode = "not_found" if error.status_code == 404 else "bad_message"
        return refusal_response(
            context, Refusal(code, error.detail), error.status_code, error.headers
        )
