"""What the routes share, as FastAPI hands it to them."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from sudokit.core.puzzle import Puzzle
from sudokit.core.results import TechniqueInfo
from sudokit.web import jobs
from sudokit.web.lanes import Lanes
from sudokit.web.links import Typed
from sudokit.web.refusal import Refusal
from sudokit.web.store import Store
from sudokit.web.throttle import PUZZLES, Throttle
from sudokit.web.visitor import Visitor


@dataclass(frozen=True)
class Site:
    store: Store
    lanes: Lanes
    throttle: Throttle
    techniques: dict[str, TechniqueInfo]

    async def read(self, visitor: Visitor, typed: Typed, *, to_reveal: bool = False) -> Puzzle:
        """A visitor's puzzle. One whose digits are to be revealed must not be that of a ranked game."""
        self.throttle.count(PUZZLES, visitor.address)
        puzzle, solution = await self.lanes.study(jobs.read, typed)
        if to_reveal and solution and await run_in_threadpool(self.store.is_at_stake, solution):
            cause = "this puzzle is being played in a ranked game here: finish it or give up first"
            raise Refusal(HTTPStatus.CONFLICT, cause)
        return puzzle


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _visitor(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


TheSite = Annotated[Site, Depends(_site)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
