"""Who is asking. A browser keeps one random secret, and the server keeps only hashes of it."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus

from starlette.requests import Request

from sudokit.web.refusal import Refusal

PLAYER_COOKIE, CSRF_COOKIE, CSRF_HEADER = "sudokit_player", "sudokit_csrf", "X-CSRF-Token"
COOKIE_SECONDS = 400 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Visitor:
    """`browser` tells apart the visitors at one address: by the cookie, or else by their program's name."""

    secret: str
    address: str
    browser: str

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        secret = request.cookies.get(PLAYER_COOKIE, "")
        address = request.client.host if request.client else ""
        if re.fullmatch("[0-9a-f]{64}", secret):
            return cls(secret, address, secret)
        return cls(secrets.token_hex(32), address, request.headers.get("user-agent", ""))

    @property
    def owner(self) -> str:
        return sha256(f"owner {self.secret}".encode()).hexdigest()

    @property
    def csrf_token(self) -> str:
        return sha256(f"csrf {self.secret}".encode()).hexdigest()

    def missing_cookies(self, request: Request) -> list[str]:
        """The Set-Cookie values still needed. Scripts may read the token, never the secret."""
        terms = f"Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax" + "; Secure" * (
            request.scope["scheme"] == "https"
        )
        wanted = ((PLAYER_COOKIE, self.secret, "; HttpOnly"), (CSRF_COOKIE, self.csrf_token, ""))
        return [
            f"{name}={value}; {terms}{extra}"
            for name, value, extra in wanted
            if request.cookies.get(name) != value
        ]

    def require_intent(self, request: Request) -> None:
        """Refuses a request that another site may have made the browser send."""
        headers = request.headers
        # A proxy may change Host, so Origin is compared with it only where the browser says no more.
        if "sec-fetch-site" in headers:
            foreign = headers["sec-fetch-site"] not in ("same-origin", "none")
        else:
            foreign = "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")
        if foreign:
            raise Refusal(HTTPStatus.FORBIDDEN, "requests from other sites are refused, against CSRF")
        if not secrets.compare_digest(headers.get(CSRF_HEADER, "").encode(), self.csrf_token.encode()):
            raise Refusal(
                HTTPStatus.FORBIDDEN,
                f"the CSRF token is missing or wrong: allow cookies, and send the csrf_token of "
                f"GET /api/session as the {CSRF_HEADER} header",
            )
