"""A request that the site turns down."""

from collections.abc import Mapping
from http import HTTPStatus


class Refusal(Exception):
    """`cause` is for the visitor to read. `retry_after` is in seconds."""

    def __init__(self, status: HTTPStatus, cause: str, retry_after: int | None = None) -> None:
        super().__init__(status, cause, retry_after)
        self.status, self.cause = status, cause
        self.headers: Mapping[str, str] = {"Retry-After": str(retry_after)} if retry_after else {}

    def __str__(self) -> str:
        return self.cause
