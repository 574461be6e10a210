"""The JSON API of games and leaderboards."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Body, Header, Path
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.words import _
from sudokit.inputs import with_notes
from sudokit.web.kinds import CLASSIC, DAILY, KINDS, Contest
from sudokit.web.layout import layout_of
from sudokit.web.refusal import Refusal
from sudokit.web.routes import game_schemas as schemas
from sudokit.web.routes.context import Site, TheSite, TheVisitor
from sudokit.web.routes.game_schemas import GameState
from sudokit.web.security.throttle import GAMES
from sudokit.web.storage.game import Game
from sudokit.web.workers import jobs

router = APIRouter(prefix="/api", tags=["Games"])
GameId = Annotated[str, Path(max_length=64)]
Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="The same body with the same key is counted only once."),
]


@router.get("/session")
async def session(visitor: TheVisitor) -> schemas.Session:
    """Call this before a game. It sets the cookie that owns your games, and gives its token."""
    return schemas.Session(csrf_token=visitor.csrf_token)


@router.post("/games", status_code=HTTPStatus.CREATED)
async def new_game(
    site: TheSite,
    visitor: TheVisitor,
    wish: Annotated[schemas.NewGame, Body(default_factory=schemas.NewGame)],
) -> schemas.WholeGame:
    """Deals a new puzzle and starts its clock. Asked twice, the daily puzzle gives the same game."""
    site.throttle.count(GAMES, visitor.address)
    store, contest = site.store, _contest(site, wish.kind, wish.level, wish.day)
    if contest.day is None:
        deal = await site.lanes.deal(contest.kind, contest.level)
        return _whole(await run_in_threadpool(store.start, visitor.owner, contest, *deal))
    if not store.is_today(contest.day):
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, _("that day is not today anywhere: check your clock"))
    if not await run_in_threadpool(store.has_daily, contest.day):
        deal = await site.lanes.deal(contest.kind, contest.level)
        await run_in_threadpool(store.offer_daily, contest.day, *deal)
    return _whole(await run_in_threadpool(store.start_daily, visitor.owner, contest))


@router.get("/games/{id}")
def read_game(site: TheSite, visitor: TheVisitor, id: GameId) -> schemas.WholeGame:
    """The game's time and counts. Keeping the player's digits and notes is up to the app."""
    return _whole(site.store.resume(id, visitor.owner))


@router.post("/games/{id}/check")
async def check(
    site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.Board, key: Key = None
) -> schemas.Checked:
    """Finds the wrong digits. The check is counted, and so is each wrong digit that is new."""
    game = await run_in_threadpool(site.store.check, id, visitor.owner, board.grid, _receipt(key, board))
    wrong = [game.puzzle.geometry.cells[cell] for cell in game.wrong_cells(board.grid)]
    return schemas.Checked(wrong=[*wrong], game=GameState.of(game))


@router.post("/games/{id}/hint")
async def hint(
    site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.MarkedBoard, key: Key = None
) -> schemas.GameHint:
    """The player's mistake, or else the way to the next digit. A fourth hint gets 409."""
    store, receipt = site.store, _receipt(key, board)
    game = await run_in_threadpool(store.game_to_hint, id, visitor.owner, receipt)
    found = await site.lanes.play.run(jobs.game_hint, _position(game, board), game.solution)
    # Paid for last: a hint that fails is free, and one that loses a race for the third is never sent.
    if found["kind"] != "solved":
        pay = store.check if found["about_notes"] else store.spend_hint
        game = await run_in_threadpool(pay, id, visitor.owner, board.grid, receipt)
    return schemas.GameHint(**found, game=GameState.of(game))


@router.post("/games/{id}/finish")
def finish(site: TheSite, visitor: TheVisitor, id: GameId, board: schemas.FinalBoard) -> GameState:
    """Checks the full grid and stops the clock. With a name, now or in a later call, it enters the score.

    A second score gets 409.
    """
    return GameState.of(site.store.finish(id, visitor.owner, board.grid, board.name, board.waited))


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
def leaderboard(
    site: TheSite,
    visitor: TheVisitor,
    level: schemas.Level,
    kind: schemas.Kind = CLASSIC,
    day: date | None = None,
) -> schemas.Leaderboard:
    """The ten best times. The earlier entry wins a tie. The daily puzzle has a leaderboard for each day."""
    contest = _contest(site, kind, level, day)
    scores, own = site.store.leaderboard(contest, visitor.owner)
    return schemas.Leaderboard(**contest._asdict(), scores=scores, own=own)


def _contest(site: Site, kind: str, level: str, day: date | None) -> Contest:
    if kind == DAILY:
        return Contest(kind, KINDS[kind].levels[0], day or site.store.today())
    if level not in KINDS[kind].levels:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, _("this kind of game does not have that level"))
    return Contest(kind, level)


def _whole(game: Game) -> schemas.WholeGame:
    return schemas.WholeGame.model_validate(GameState.fields_of(game) | {"layout": layout_of(game.puzzle)})


def _receipt(key: str | None, body: BaseModel) -> str | None:
    """With the body in it, an old key buys nothing new."""
    return key and sha256(repr((key, body)).encode(errors="replace")).hexdigest()


def _position(game: Game, board: schemas.MarkedBoard) -> Puzzle:
    game.require_fitting(board.grid)
    played = replace(game.puzzle, entries=from_line(board.grid))
    if board.marks and not board.notes:
        return replace(with_notes(played, {"cell": board.marks}), notes=())
    return with_notes(played, board.notes or None)
