"""Turns each kind of failure into its status and its cause: JSON under /api, a page elsewhere."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.words import _
from sudokit.records import json_line
from sudokit.web.refusal import Refusal
from sudokit.web.routes.rendering import page

FAILURES = (
    Refusal,
    HTTPException,
    RequestValidationError,
    SudokitError,
    exc.OperationalError,
    exc.TimeoutError,
)
MOST_COMPLAINTS = 3

log = logging.getLogger(__name__)


async def explain_failure(request: Request, error: Exception) -> Response:
    status, cause = _status_and_cause(error)
    headers = getattr(error, "headers", None)
    if not request.scope["path"].startswith("/api/"):
        response = page("failure", status, cause=cause)
        response.headers.update(headers or {})
        return response
    record = {"error": cause} | ({"status": error.status} if isinstance(error, PuzzleError) else {})
    return Response(json_line(record), status, headers, "application/json")


def _status_and_cause(error: Exception) -> tuple[int, str]:
    match error:
        case Refusal():
            return error.status, error.cause
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return error.status_code, _("there is nothing at this address")
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            return HTTPStatus.UNPROCESSABLE_ENTITY, "; ".join(
                map(_complaint, error.errors()[:MOST_COMPLAINTS])
            )
        case SudokitError():
            return HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    log.error("The database failed: %s", getattr(error, "orig", error))
    return HTTPStatus.SERVICE_UNAVAILABLE, _("the database is not answering: try again soon")


def _complaint(error: Mapping[str, Any]) -> str:
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "json_invalid":
        return f"the body is not JSON: {error['ctx']['error']}"
    if tuple(error["loc"]) == ("body",):
        return "the body must be a JSON object, sent as application/json"
    return f"{'.'.join(map(str, error['loc'][1:]))[:80]}: {error['msg']}"
