"""The pages that people visit."""

import secrets
from datetime import date
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool

from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import LEVELS, TechniqueInfo
from sudokit.core.model.step import SEARCH
from sudokit.core.words import _
from sudokit.messages.phrases import level_name, sentence
from sudokit.web.kinds import CLASSIC, KINDS, Contest
from sudokit.web.layout import layout_of
from sudokit.web.refusal import Refusal
from sudokit.web.routes import game_api, schemas
from sudokit.web.routes.context import Site, TheSite, TheVisitor
from sudokit.web.routes.game_api import GameId
from sudokit.web.routes.game_schemas import Kind, Level
from sudokit.web.routes.links import query_of
from sudokit.web.routes.rendering import board_colours, page, walkthrough_response
from sudokit.web.security.throttle import PUZZLES
from sudokit.web.workers import jobs, practice

router = APIRouter(include_in_schema=False)
# From this cost on, chains have chains within them: no person practises those.
PRACTICE_COST_LIMIT = 9
SEEDS = 10**9
BLANK = layout_of(Puzzle.from_line("." * 81))


class ExplainQuery(schemas.PuzzleText):
    puzzle: schemas.Text = ""
    view: Literal["grade", "hint", "walkthrough", "edit"] = "grade"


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
    return walkthrough_response(html, back="/")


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


@router.get("/explain")
async def explain(site: TheSite, visitor: TheVisitor, asked: Annotated[ExplainQuery, Query()]) -> Response:
    if not asked.puzzle or asked.view == "edit":
        return page("explain_form", asked=asked, complaint="", layout=BLANK)
    try:
        puzzle = await site.read(visitor, asked.typed(), to_reveal=asked.view != "grade")
    except PuzzleError as error:
        return page(
            "explain_form", HTTPStatus.UNPROCESSABLE_ENTITY, asked=asked, complaint=str(error), layout=BLANK
        )
    link, stages = f"/explain?{query_of(puzzle)}", None
    if asked.view == "walkthrough":
        try:
            return walkthrough_response(await site.lanes.study(jobs.walkthrough_page, puzzle), back=link)
        except PuzzleError:
            # The hint page points out the mistake or the flaw.
            return RedirectResponse(f"{link}&view=hint", HTTPStatus.SEE_OTHER)
    overview = await site.lanes.study(jobs.overview, puzzle)
    if overview.rating and asked.view == "hint":
        stages = await site.lanes.study(jobs.hint_stages, puzzle)
    status = HTTPStatus.OK if overview.rating else HTTPStatus.UNPROCESSABLE_ENTITY
    return page(
        "explain",
        status,
        asked=asked,
        link=link,
        stages=stages,
        techniques=site.techniques,
        **overview._asdict(),
    )


@router.get("/practice")
async def techniques_to_practise(site: TheSite) -> Response:
    offered = [each for each in _practicable(site).values() if each.enabled]
    return page("techniques", by_level={level: [t for t in offered if t.level == level] for level in LEVELS})


@router.get("/practice/{id}")
async def exercise(
    site: TheSite, visitor: TheVisitor, id: str, seed: Annotated[int | None, Query(ge=0, lt=SEEDS)] = None
) -> Response:
    technique = _practicable(site).get(id)
    if technique is None:
        raise Refusal(HTTPStatus.NOT_FOUND, "there is no such technique to practise")
    if seed is None:
        return RedirectResponse(f"/practice/{id}?seed={secrets.randbelow(SEEDS)}", HTTPStatus.SEE_OTHER)
    site.throttle.count(PUZZLES, visitor.address)
    found = await site.lanes.study(practice.exercise, id, seed)
    puzzle = found.puzzle
    data: dict[str, object] = {"puzzle": puzzle.line, "grid": to_line(puzzle.digits), "marks": puzzle.marks}
    data |= {"answers": found.answers, "help": found.help, "layout": layout_of(puzzle)}
    return page(
        "practice", technique=technique, exercise=found, data=data, link=f"/explain?{query_of(puzzle)}"
    )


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


def _practicable(site: Site) -> dict[str, TechniqueInfo]:
    return {
        id: each
        for id, each in site.techniques.items()
        if id != SEARCH and each.cost is not None and each.cost < PRACTICE_COST_LIMIT
    }
