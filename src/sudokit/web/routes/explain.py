"""The explain page, and what its board asks of the server."""

from http import HTTPStatus
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query, Response
from fastapi.responses import RedirectResponse

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import box_shapes, geometry
from sudokit.core.model.alphabets import ALPHABETS
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.samurai import BOARD
from sudokit.formats.model import SIZES
from sudokit.web.layout import BLANK, Layout
from sudokit.web.routes import schemas
from sudokit.web.routes.context import Site, TheSite, TheVisitor
from sudokit.web.routes.links import pasted, query_of, with_lost_dots
from sudokit.web.routes.rendering import page, rendered, walkthrough_response
from sudokit.web.security.throttle import PUZZLES
from sudokit.web.sketch import Outline, Sketch, switches
from sudokit.web.workers import jobs, sketches

router = APIRouter(include_in_schema=False)
Json = dict[str, Any]
GRIDS = [
    {"size": grid.size, "boxes": box_shapes(grid.size), "samurai": grid == BOARD, "cells": len(grid.cells)}
    for grid in (*map(geometry, SIZES), BOARD)
]


class ExplainQuery(schemas.PuzzleText):
    """`practice` and `seed` name the exercise that a walkthrough leads back to."""

    puzzle: schemas.Text = ""
    view: Literal["grade", "hint", "walkthrough", "edit"] = "grade"
    practice: str | None = None
    seed: int = 0


@router.get("/explain")
async def explain(site: TheSite, visitor: TheVisitor, asked: Annotated[ExplainQuery, Query()]) -> Response:
    if not asked.puzzle:
        return _page(Sketch(), BLANK)
    try:
        typed = with_lost_dots(asked.typed())
        puzzle = await site.read(visitor, typed, to_reveal=asked.view in ("hint", "walkthrough"))
    except PuzzleError as error:
        unread = {"text": asked.puzzle, "complaint": sketches.stated(str(error))}
        return _page(Sketch(), BLANK, HTTPStatus.UNPROCESSABLE_ENTITY, unread=unread)
    if asked.view == "walkthrough":
        link = f"/explain?{query_of(puzzle)}"
        try:
            html = await site.lanes.study(jobs.walkthrough_page, puzzle)
        except PuzzleError:
            # The hint points out the mistake or the flaw.
            return RedirectResponse(f"{link}&view=hint", HTTPStatus.SEE_OTHER)
        if asked.practice in site.techniques:
            return walkthrough_response(html, f"/practice/{asked.practice}?seed={asked.seed}", "exercise")
        return walkthrough_response(html, link, "puzzle")
    sketch, layout = await site.lanes.study(sketches.sketched, puzzle)
    answer = None if asked.view == "edit" else await _answer(site, puzzle, asked.view)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if answer and not answer["grade"] else HTTPStatus.OK
    return _page(sketch, layout, status, answer=answer)


@router.post("/api/board/paste")
async def paste(site: TheSite, visitor: TheVisitor, text: Annotated[schemas.Text, Body(embed=True)]) -> Json:
    puzzle = await site.read(visitor, pasted(text))
    sketch, layout = await site.lanes.study(sketches.sketched, puzzle)
    return {"sketch": sketch, "layout": layout}


@router.post("/api/board/draw")
async def draw(site: TheSite, visitor: TheVisitor, outline: Outline) -> Json:
    site.throttle.count(PUZZLES, visitor.address)
    layout, flaw = await site.lanes.study(sketches.drawing, outline)
    return {"layout": layout, "flaw": flaw and flaw._asdict()}


@router.post("/api/board/ask/{view}")
async def ask(site: TheSite, visitor: TheVisitor, view: sketches.View, sketch: Sketch) -> Json:
    return await _answer(site, await site.read(visitor, sketch, to_reveal=view != "grade"), view)


async def _answer(site: Site, puzzle: Puzzle, view: sketches.View) -> Json:
    query, rating, flaw, stages = await site.lanes.study(sketches.findings, puzzle, view)
    link, spoilers = f"/explain?{query}", view == "grade"
    return {
        "link": link if view == "grade" else f"{link}&view=hint",
        "walkthrough": f"{link}&view=walkthrough" if view == "walkthrough" and not flaw else None,
        "grade": rating and rendered("grade", rating=rating, techniques=site.techniques, spoilers=spoilers),
        "flaw": flaw and flaw._asdict(),
        "stages": stages,
    }


def _page(sketch: Sketch, layout: Layout, status: int = HTTPStatus.OK, **more: Json | None) -> Response:
    """`more` is the `answer` to show, or the text that is `unread`."""
    data = {"sketch": sketch.model_dump(), "layout": layout, "grids": GRIDS, "unread": {"text": ""}, **more}
    return page("explain", status, data=data, alphabets=ALPHABETS, switches=switches())
