"""Lets pages of the origins that the host names call the routes that store nothing."""

import re
from collections.abc import Collection, Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from sudokit.core.errors import SudokitError

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/?#*@\s]+")


def checked_origins(given: Sequence[str]) -> list[str]:
    """As browsers write them: in lower case, with no last slash."""
    origins = [each.strip().lower().removesuffix("/") for text in given for each in text.split(",")]
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise SudokitError(f"{origin!r} is not an origin: write it as https://example.org, or * for all")
    return origins


class OpenToOrigins:
    def __init__(self, app: ASGIApp, paths: Collection[str], origins: Sequence[str]) -> None:
        self.app, self.paths = app, paths
        self.shared = CORSMiddleware(app, origins, ["GET", "POST"], expose_headers=["Retry-After"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.shared if scope.get("path") in self.paths else self.app)(scope, receive, send)
