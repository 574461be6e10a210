"""Games and scores in the database. Each method is one transaction, committed before it returns."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from sudokit.web.refusal import Refusal
from sudokit.web.routes.schemas import Score
from sudokit.web.settings import LEADERBOARD_LENGTH, MOST_SECONDS
from sudokit.web.storage.game import Game
from sudokit.web.storage.tables import games, scores, wrong_digits

EXPIRY_BATCH = 500
MOST_OPEN_GAMES = 100
# Built once, since every move runs them.
_CHANGE = update(games).where(games.c.id == bindparam("game"))
_READ = (
    select(games, scores.c.name, scores.c.id.label("score_id"))
    .outerjoin(scores)
    .where(games.c.id == bindparam("game"))
)


class Store:
    """`owner` identifies a browser. Every method that takes one refuses the games of any other."""

    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self.engine, self.clock = engine, clock
        self.careful_engine = engine.execution_options(wait_for_disk=True)

    def start(self, owner: str, level: str, puzzle: str, solution: str) -> Game:
        game, now = Game(secrets.token_hex(16), level, puzzle, solution), self._now()
        kept = ("id", "level", "puzzle", "solution", "status", "mistakes", "checks", "hints")
        row = {name: getattr(game, name) for name in kept} | {"owner": owner, "started": now, "touched": now}
        with self.engine.begin() as connection:
            connection.execute(insert(games), row)
        return game

    def game(self, id: str, owner: str) -> Game:
        with self.engine.connect() as connection:
            return self._read(connection, id, owner)

    def resume(self, id: str, owner: str) -> Game:
        """Like `game`, and puts off its expiry."""
        with self._locked(id, owner) as (_, game):
            return game

    def check(self, id: str, owner: str, grid: str) -> Game:
        with self._locked(id, owner) as (connection, game):
            game.require_playing()
            return _charge(connection, replace(game, checks=game.checks + 1), grid)

    def spend_hint(self, id: str, owner: str, grid: str) -> Game:
        with self._locked(id, owner) as (connection, game):
            game.require_hint()
            return _charge(connection, replace(game, hints=game.hints + 1), grid)

    def finish(self, id: str, owner: str, grid: str, name: str | None = None) -> Game:
        """The first call stops the clock. The one that brings a name enters the score, if it is ranked."""
        now = self._now()
        with self._locked(id, owner, self.careful_engine) as (connection, game):
            if game.name is not None:
                raise Refusal(HTTPStatus.CONFLICT, "this game already has its score")
            if game.status != "solved":
                game.require_playing()
            game.require_solved_by(grid)
            if game.status == "playing":
                connection.execute(_CHANGE, {"game": id, "status": "solved", "ended": now})
                game = self._read(connection, id, owner)
            if name is None or not game.ranked:
                return game
            score = {
                "game_id": id,
                "level": game.level,
                "name": name,
                "seconds": game.seconds,
                "entered": now,
            }
            connection.execute(insert(scores), score)
            return self._read(connection, id, owner)

    def give_up(self, id: str, owner: str) -> Game:
        with self._locked(id, owner) as (connection, game):
            game.require_playing()
            connection.execute(_CHANGE, {"game": id, "status": "given-up", "ended": self._now()})
            return self._read(connection, id, owner)

    def delete(self, id: str, owner: str) -> None:
        with self._locked(id, owner) as (connection, _):
            connection.execute(delete(games).where(games.c.id == id))

    def leaderboard(self, level: str, owner: str = "") -> list[Score]:
        best = (
            select(scores, games.c.mistakes, games.c.checks, games.c.hints, games.c.owner)
            .join(games)
            .where(scores.c.level == level)
            .order_by(scores.c.seconds, scores.c.id)
            .limit(LEADERBOARD_LENGTH)
        )
        with self.engine.connect() as connection:
            rows = connection.execute(best).all()
        return [
            Score(
                rank=rank,
                name=row.name,
                seconds=row.seconds,
                mistakes=row.mistakes,
                checks=row.checks,
                hints=row.hints,
                date=datetime.fromtimestamp(row.entered // 1000, UTC),
                mine=row.owner == owner,
            )
            for rank, row in enumerate(rows, 1)
        ]

    def is_at_stake(self, solution: str) -> bool:
        """Whether a game with this solution is being played, and could still be ranked."""
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(exists().where(games.c.solution == solution, self._live()))))

    def puzzles_at_stake(self, owner: str) -> Sequence[str]:
        """The givens of this browser's newest games that could still be ranked."""
        own = select(games.c.puzzle).where(games.c.owner == owner, self._live())
        with self.engine.connect() as connection:
            return connection.scalars(own.order_by(games.c.started.desc()).limit(MOST_OPEN_GAMES)).all()

    def expire(self, idle_seconds: float) -> int:
        """Deletes a batch of the games that have no score and were left that long. Returns how many."""
        idle = games.c.touched < self._now() - int(1000 * idle_seconds)
        unscored = select(games.c.id).outerjoin(scores).where(idle, scores.c.id.is_(None))
        with self.engine.connect() as connection:
            ids = connection.scalars(unscored.limit(EXPIRY_BATCH)).all()
        # A game that was scored meanwhile is no longer idle.
        with self.engine.begin() as connection:
            return connection.execute(delete(games).where(games.c.id.in_(ids), idle)).rowcount

    @contextmanager
    def _locked(self, id: str, owner: str, engine: Engine | None = None) -> Iterator[tuple[Connection, Game]]:
        """Writing first takes the lock in every database, so requests for one game go one at a time."""
        with (engine or self.engine).begin() as connection:
            connection.execute(_CHANGE, {"game": id, "touched": self._now()})
            yield connection, self._read(connection, id, owner)

    def _read(self, connection: Connection, id: str, owner: str) -> Game:
        row = connection.execute(_READ, {"game": id}).first()
        if row is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "there is no such game: it may have expired")
        if row.owner != owner:
            raise Refusal(HTTPStatus.FORBIDDEN, "the game belongs to the browser that started it")
        elapsed = max(0, (row.ended or self._now()) - row.started)
        counts = row.mistakes, row.checks, row.hints
        game = Game(row.id, row.level, row.puzzle, row.solution, row.status, elapsed, *counts, row.name)
        return replace(game, rank=_rank(connection, game, row.score_id)) if game.ranked else game

    def _live(self) -> ColumnElement[bool]:
        return (games.c.status == "playing") & (games.c.started > self._now() - 1000 * (MOST_SECONDS + 1))

    def _now(self) -> int:
        return int(1000 * self.clock())


def _charge(connection: Connection, game: Game, grid: str) -> Game:
    """Saves the game's counts, with a mistake for each wrong digit that is new."""
    if wrong := {(cell, int(grid[cell])) for cell in game.wrong_cells(grid)}:
        told = select(wrong_digits.c.cell, wrong_digits.c.digit).where(wrong_digits.c.game_id == game.id)
        wrong -= {(row.cell, row.digit) for row in connection.execute(told)}
    if wrong:
        rows = [{"game_id": game.id, "cell": cell, "digit": digit} for cell, digit in wrong]
        connection.execute(insert(wrong_digits), rows)
    game = replace(game, mistakes=game.mistakes + len(wrong))
    connection.execute(
        _CHANGE, {"game": game.id, "mistakes": game.mistakes, "checks": game.checks, "hints": game.hints}
    )
    return game


def _rank(connection: Connection, game: Game, score_id: int | None) -> int:
    ahead = select(func.count()).where(scores.c.level == game.level, scores.c.seconds <= game.seconds)
    if score_id is not None:
        ahead = ahead.where((scores.c.seconds < game.seconds) | (scores.c.id < score_id))
    return 1 + connection.execute(ahead).scalar_one()
