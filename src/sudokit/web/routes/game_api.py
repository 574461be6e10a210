"""The JSON API of games and leaderboards."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Body, Path
from starlette.concurrency import run_in_threadpool

from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.formats.drafts.cells import mask_of
from sudokit.web.routes import schemas
from sudokit.web.routes.context import TheSite, TheVisitor
from sudokit.web.routes.schemas import GameState
from sudokit.web.security.throttle import GAMES
from sudokit.web.workers import jobs

router = APIRouter(prefix="/api", tags=["Games"])
GameId = Annotated[str, Path(max_length=64)]


@router.get("/session")
async def session(visitor: TheVisitor) -> schemas.Session:
    """Call this first. It sets the cookie that owns your games, and gives the token that goes with it."""
    return schemas.Session(csrf_token=visitor.csrf_token)


@router.post("/games", status_code=HTTPStatus.CREATED)
async def new_game(
    site: TheSite,
    visitor: TheVisitor,
    wish: Annotated[schemas.NewGame, Body(default_factory=schemas.NewGame)],
) -> GameState:
    """Deals a new puzzle and starts its clock."""
    site.throttle.count(GAMES, visitor.address)
    deal = await site.lanes.deal(wish.level)
    return GameState.of(await run_in_threadpool(site.store.start, visitor.owner, wish.level, *deal))


@router.get("/games/{id}")
async def read_game(site: TheSite, visitor: TheVisitor, id: GameId) -> GameState:
    """The game's time and counts. Keeping the player's digits and notes is up to the app."""
    return GameState.of(await run_in_threadpool(site.store.resume, id, visitor.owner))


@router.post("/games/{id}/check")
async def check(site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.Board) -> schemas.Checked:
    """Finds the wrong digits. The check is counted, and so is each wrong digit that is new."""
    game = await run_in_threadpool(site.store.check, id, visitor.owner, board.grid)
    wrong = [geometry().cells[cell] for cell in game.wrong_cells(board.grid)]
    return schemas.Checked(wrong=[*wrong], game=GameState.of(game))


@router.post("/games/{id}/hint")
async def hint(
    site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.MarkedBoard
) -> schemas.GameHint:
    """The player's mistake, or else the way to the next digit. A fourth hint gets 409."""
    game = await run_in_threadpool(site.store.game, id, visitor.owner)
    game.require_hint()
    wrong = game.wrong_cells(board.grid)
    marks = tuple(map(mask_of, board.marks or ()))
    puzzle = Puzzle(geometry(), from_line(game.puzzle), from_line(board.grid), marks if any(marks) else None)
    found = await site.lanes.play.run(jobs.game_hint, puzzle, bool(wrong))
    # Paid for last: a hint that fails is free, and one that loses a race for the third is never sent.
    if found["kind"] != "solved":
        game = await run_in_threadpool(site.store.spend_hint, id, visitor.owner, board.grid)
    return schemas.GameHint(**found, game=GameState.of(game))


@router.post("/games/{id}/finish")
def finish(site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.FinalBoard) -> GameState:
    """Checks the full grid and stops the clock. With a name, now or in a later call, it enters the score.

    A second score gets 409.
    """
    return GameState.of(site.store.finish(id, visitor.owner, board.grid, board.name))


@router.post("/games/{id}/give-up")
def give_up(site: TheSite, visitor: TheVisitor, id: GameId) -> schemas.GivenUp:
    """Ends the game with no score, and gives the solution."""
    game = site.store.give_up(id, visitor.owner)
    return schemas.GivenUp(solution=game.solution, game=GameState.of(game))


@router.delete("/games/{id}", status_code=HTTPStatus.NO_CONTENT)
def delete_game(site: TheSite, visitor: TheVisitor, id: GameId) -> None:
    """Deletes the game, and its score with it."""
    site.store.delete(id, visitor.owner)


@router.get("/leaderboard/{level}")
def leaderboard(site: TheSite, visitor: TheVisitor, level: schemas.Level) -> schemas.Leaderboard:
    """The ten best times. The earlier entry wins a tie."""
    return schemas.Leaderboard(level=level, scores=site.store.leaderboard(level, visitor.owner))
