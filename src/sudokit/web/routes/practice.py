"""The pages on which people practise one technique."""

import secrets
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse

from sudokit.core.model.puzzle import to_line
from sudokit.core.model.results import LEVELS, TechniqueInfo
from sudokit.core.model.step import SEARCH
from sudokit.core.words import _
from sudokit.web.layout import layout_of
from sudokit.web.refusal import Refusal
from sudokit.web.routes.context import Site, TheSite, TheVisitor
from sudokit.web.routes.links import query_of
from sudokit.web.routes.rendering import page
from sudokit.web.security.throttle import PUZZLES
from sudokit.web.workers import practice

router = APIRouter(include_in_schema=False)
# From this cost on, chains have chains within them: no person practises those.
PRACTICE_COST_LIMIT = 9
SEEDS = 10**9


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
        raise Refusal(HTTPStatus.NOT_FOUND, _("there is no such technique to practise"))
    if seed is None:
        return RedirectResponse(f"/practice/{id}?seed={secrets.randbelow(SEEDS)}", HTTPStatus.SEE_OTHER)
    site.throttle.count(PUZZLES, visitor.address)
    found = await site.lanes.study(practice.exercise, id, seed)
    puzzle = found.puzzle
    data: dict[str, object] = {"puzzle": puzzle.line, "grid": to_line(puzzle.digits), "marks": puzzle.marks}
    data |= {"answers": found.answers, "help": found.help, "layout": layout_of(puzzle)}
    walkthrough = f"/explain?{query_of(puzzle)}&view=walkthrough&practice={id}&seed={seed}"
    return page("practice", technique=technique, exercise=found, data=data, walkthrough=walkthrough)


def _practicable(site: Site) -> dict[str, TechniqueInfo]:
    return {
        id: each
        for id, each in site.techniques.items()
        if id != SEARCH and each.cost is not None and each.cost < PRACTICE_COST_LIMIT
    }
