"""The pages that people visit."""

from datetime import date
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from sudokit.core.model.results import LEVELS
from sudokit.core.words import _
from sudokit.messages.phrases import level_name, sentence
from sudokit.web.kinds import CLASSIC, KINDS, Contest
from sudokit.web.layout import BLANK
from sudokit.web.refusal import Refusal
from sudokit.web.routes import game_api
from sudokit.web.routes.context import TheSite, TheVisitor
from sudokit.web.routes.game_api import GameId
from sudokit.web.routes.game_schemas import Kind, Level
from sudokit.web.routes.rendering import board_colours, page, walkthrough_response
from sudokit.web.security.throttle import PUZZLES
from sudokit.web.workers import jobs

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def play() -> Response:
    kinds = {
        id: {"name": _(kind.name), "rules": _(kind.rules), "levels": kind.levels}
        for id, kind in KINDS.items()
    }
    levels = {level: sentence(level_name(level)) for level in LEVELS}
    return page("play", data={"kinds": kinds, "levels": levels, "classic": BLANK})


@router.get("/games/{id}/walkthrough")
async def game_walkthrough(site: TheSite, visitor: TheVisitor, id: GameId) -> Response:
    game = await run_in_threadpool(site.store.game, id, visitor.owner)
    if game.status == "playing":
        raise Refusal(HTTPStatus.CONFLICT, _("the walkthrough opens once you have finished or given up"))
    site.throttle.count(PUZZLES, visitor.address)
    html = await site.lanes.study(jobs.walkthrough_page, game.puzzle)
    return walkthrough_response(html, "/", "game")


@router.get("/leaderboard")
def last_leaderboard(site: TheSite, visitor: TheVisitor) -> Response:
    """That of the visitor's last game."""
    kind, level, day = site.store.last_contest(visitor.owner) or Contest(CLASSIC, "medium")
    return leaderboard(site, visitor, level, kind, day)


@router.get("/leaderboard/{level}")
def leaderboard(
    site: TheSite, visitor: TheVisitor, level: Level, kind: Kind = CLASSIC, day: date | None = None
) -> Response:
    board = game_api.leaderboard(site, visitor, level, kind, day)
    before, after = site.store.dailies_around(board.day) if board.day else (None, None)
    return page("leaderboard", day_before=before, day_after=after, **dict(board))


@router.get("/docs")
def api_page(request: Request) -> Response:
    return page("api", spec=request.app.openapi(), address=str(request.base_url).rstrip("/"))


@router.get("/static/board-colours.css")
async def colours() -> Response:
    return Response(board_colours(), media_type="text/css")


@router.get("/robots.txt")
async def robots() -> Response:
    """Each exercise links to another, without end."""
    return Response(
        "User-agent: *\nDisallow: /practice/\nDisallow: /explain?\nDisallow: /api/\n", media_type="text/plain"
    )
