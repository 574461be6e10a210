"""Reads a photo or a screenshot."""

import asyncio
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from sudokit.core.words import _
from sudokit.web.layout import Layout
from sudokit.web.refusal import Refusal
from sudokit.web.routes.context import TheSite, TheVisitor
from sudokit.web.security.throttle import PUZZLES
from sudokit.web.settings import PICTURE_PATH, UPLOAD_SECONDS
from sudokit.web.workers.pictures import picture_json

router = APIRouter(tags=["Any puzzle"])
_BODY = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}


class Sighting(BaseModel, extra="allow"):
    puzzle: str = Field(description="The givens, with . for a blank.")
    state: str = Field(description="The givens plus the player's digits.")
    doubtful: list[tuple[int, int]] = Field(description="The cells to check, each as [row, column].")
    marks: list[list[int]] | None = Field(None, description="A screenshot's pencil marks, for each cell.")
    photo: str = Field(description="The straightened grid, as a data: address.")
    layout: Layout


@router.post(PICTURE_PATH, response_model=Sighting, openapi_extra={"requestBody": _BODY})
async def picture(site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    """The puzzle in the photo or screenshot that is the body. The picture is not stored."""
    site.throttle.count(PUZZLES, visitor.address)
    async with site.lanes.uploads.turn():
        try:
            data = await asyncio.wait_for(request.body(), UPLOAD_SECONDS)
        except (TimeoutError, ClientDisconnect):
            raise Refusal(HTTPStatus.REQUEST_TIMEOUT, _("the picture took too long to arrive")) from None
        return Response(await site.lanes.study_once(picture_json, data), media_type="application/json")
