"""The JSON API for any puzzle. Answers have the keys that the commands print with `--json`.

These routes store nothing, so they need no cookie or token, and the host may open them to other origins.
"""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from sudokit.inputs import with_notes
from sudokit.web.routes import schemas
from sudokit.web.routes.context import TheSite, TheVisitor
from sudokit.web.routes.links import query_of
from sudokit.web.workers import jobs

router = APIRouter(prefix="/api", tags=["Any puzzle"])
AnyRating = schemas.Rating | schemas.SERating


class Encoded(Response):
    """JSON that a worker has already written, since a long walkthrough would hold up the event loop."""

    media_type = "application/json"


@router.post("/rate", response_model=AnyRating)
async def rate(site: TheSite, visitor: TheVisitor, asked: schemas.PuzzleToRate) -> Encoded:
    """How hard the puzzle is, for people or on the Sudoku Explainer scale."""
    puzzle = await site.read(visitor, asked.typed())
    return Encoded(await site.lanes.study(jobs.rating_json, puzzle, asked.scale, asked.players))


@router.get("/rate", response_model=AnyRating)
async def rate_by_link(
    site: TheSite, visitor: TheVisitor, asked: Annotated[schemas.PuzzleToRate, Query()]
) -> Encoded:
    """The same as the POST."""
    return await rate(site, visitor, asked)


@router.post("/explain", response_model=schemas.Walkthrough)
async def explain(site: TheSite, visitor: TheVisitor, asked: schemas.PuzzleWithNotes) -> Encoded:
    """The grade and every step to the solution. The puzzle of a ranked game in progress gets 409."""
    puzzle = await site.read(visitor, asked.typed(), to_reveal=True)
    return Encoded(await site.lanes.study(jobs.walkthrough_json, with_notes(puzzle, asked.notes)))


@router.get("/explain", response_model=schemas.Walkthrough)
async def explain_by_link(
    site: TheSite, visitor: TheVisitor, asked: Annotated[schemas.PuzzleWithStyle, Query()]
) -> Encoded:
    """The same as the POST."""
    return await explain(site, visitor, schemas.PuzzleWithNotes(**asked.model_dump()))


@router.post("/hint", response_model=schemas.Hint)
async def hint_for_any_puzzle(site: TheSite, visitor: TheVisitor, asked: schemas.PuzzleWithNotes) -> Encoded:
    """The mistake, or else the way to the next digit. The puzzle of a ranked game in progress gets 409."""
    puzzle = await site.read(visitor, asked.typed(), to_reveal=True)
    return Encoded(await site.lanes.study(jobs.hint_json, with_notes(puzzle, asked.notes)))


@router.get("/hint", response_model=schemas.Hint)
async def hint_by_link(
    site: TheSite, visitor: TheVisitor, asked: Annotated[schemas.PuzzleWithStyle, Query()]
) -> Encoded:
    """The same as the POST."""
    return await hint_for_any_puzzle(site, visitor, schemas.PuzzleWithNotes(**asked.model_dump()))


@router.post("/link")
async def link(site: TheSite, visitor: TheVisitor, asked: schemas.PuzzleText) -> schemas.Link:
    """A link to share. It holds the whole position, so nothing is stored."""
    return schemas.Link(link=f"/explain?{query_of(await site.read(visitor, asked.typed()))}")
