"""What every request passes before it reaches a route, and the headers that every response gets."""

from collections.abc import Collection
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sudokit.messages.languages import speaking
from sudokit.web.language import preferred
from sudokit.web.refusal import Refusal
from sudokit.web.routes.failures import explain_failure
from sudokit.web.routes.rendering import content_policy
from sudokit.web.security.throttle import ADDRESS, BROWSER, Throttle
from sudokit.web.security.visitor import Visitor
from sudokit.web.settings import MOST_BODY_BYTES, MOST_PICTURE_BYTES, PICTURE_PATH
from sudokit.web.workers.shares import asker

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
HEADERS = {
    "Content-Security-Policy": content_policy(),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """The `open_paths` store nothing, so they need no token and get no cookie."""

    def __init__(self, app: ASGIApp, throttle: Throttle, open_paths: Collection[str]) -> None:
        self.app, self.throttle, self.open_paths = app, throttle, open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        visitor = request.state.visitor = Visitor.of(request)
        asker.set((visitor.address, visitor.browser))
        with speaking(preferred(request.headers.get("accept-language", ""))):
            await self._serve(request, visitor, receive, send)

    async def _serve(self, request: Request, visitor: Visitor, receive: Receive, send: Send) -> None:
        scope = request.scope
        is_static, is_open = scope["path"].startswith("/static/"), scope["path"] in self.open_paths
        is_safe = request.method in SAFE_METHODS
        # Another site's POST comes without the cookie: a new one would cost the player their games.
        cookies = visitor.missing_cookies(request) if is_safe and not is_static and not is_open else ()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                headers["Cache-Control"] = "no-cache" if is_static else "private, no-cache"
                if not is_static:
                    headers.add_vary_header("Accept-Language")
                for cookie in cookies:
                    headers.append("Set-Cookie", cookie)
            await send(message)

        app = self.app
        most_bytes = MOST_PICTURE_BYTES if scope["path"] == PICTURE_PATH else MOST_BODY_BYTES
        try:
            # The browser comes first, so that its refused requests don't use up its neighbours' share.
            self.throttle.count(BROWSER, visitor.secret)
            self.throttle.count(ADDRESS, visitor.address)
            _limit_body(int(request.headers.get("content-length", 0)), most_bytes)
            if not is_safe and not is_open:
                visitor.require_intent(request)
        except (Refusal, HTTPException) as refusal:
            app = await explain_failure(request, refusal)
        await app(scope, _limited(receive, most_bytes), send_with_headers)


def _limited(receive: Receive, most_bytes: int) -> Receive:
    """For a body that does not declare its length."""
    length = 0

    async def receive_within_limit() -> Message:
        nonlocal length
        message = await receive()
        length += len(message.get("body", b""))
        _limit_body(length, most_bytes)
        return message

    return receive_within_limit


def _limit_body(length: int, most_bytes: int) -> None:
    if length > most_bytes:
        # The one kind of exception that FastAPI lets through while it reads a body.
        raise HTTPException(
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request's body has at most {most_bytes:,} bytes"
        )
