"""What the routes share, as FastAPI hands it to them."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import TechniqueInfo
from sudokit.core.words import _
from sudokit.web.refusal import Refusal
from sudokit.web.routes.links import Typed
from sudokit.web.security.throttle import PUZZLES, Throttle
from sudokit.web.security.visitor import Visitor
from sudokit.web.sketch import Sketch
from sudokit.web.storage.store import Store
from sudokit.web.workers import jobs
from sudokit.web.workers.lanes import Lanes


@dataclass(frozen=True)
class Site:
    store: Store
    lanes: Lanes
    throttle: Throttle
    techniques: dict[str, TechniqueInfo]

    async def read(self, visitor: Visitor, typed: Typed | Sketch, *, to_reveal: bool = False) -> Puzzle:
        """A visitor's puzzle, unless the answer would help in a ranked game without being counted."""
        self.throttle.count(PUZZLES, visitor.address)
        puzzle, solution = await self.lanes.study(jobs.read, typed)
        if await run_in_threadpool(self._would_help, visitor, puzzle, solution if to_reveal else None):
            cause = _("this puzzle is being played in a ranked game here: finish it or give up first")
            raise Refusal(HTTPStatus.CONFLICT, cause)
        return puzzle

    def _would_help(self, visitor: Visitor, puzzle: Puzzle, revealed: str | None) -> bool:
        if revealed and self.store.is_at_stake(revealed):
            return True
        # Even a grade of a game's givens plus the player's work tells whether that work is right.
        return any(_is_work_on(puzzle, own) for own in self.store.puzzles_at_stake(visitor.owner))


def _is_work_on(puzzle: Puzzle, game: Puzzle) -> bool:
    if puzzle.geometry != game.geometry or (puzzle.digits == game.givens and not puzzle.marks):
        return False
    return all(given in (0, digit) for given, digit in zip(game.givens, puzzle.digits, strict=True))


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _visitor(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


TheSite = Annotated[Site, Depends(_site)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
