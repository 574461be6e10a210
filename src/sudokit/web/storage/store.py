"""Games and scores in the database. Each method is one transaction, committed before it returns."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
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
from sqlalchemy.exc import IntegrityError

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import _
from sudokit.web.kinds import Contest
from sudokit.web.refusal import Refusal
from sudokit.web.settings import MOST_SECONDS, MOST_WAITED_SECONDS
from sudokit.web.storage import leaderboards
from sudokit.web.storage.game import Game, puzzle_of
from sudokit.web.storage.leaderboards import Score
from sudokit.web.storage.tables import dailies, games, receipts, scores, wrong_digits

EXPIRY_BATCH = 500
MOST_OPEN_GAMES = 100
# The time zones' hours from UTC.
WESTMOST, EASTMOST = -12, 14
# Built once, since every move runs them.
_CHANGE = update(games).where(games.c.id == bindparam("game"))
_READ = (
    select(games, scores.c.name, scores.c.id.label("score_id"))
    .outerjoin(scores)
    .where(games.c.id == bindparam("game"))
)
_RECEIPT = select(receipts).where(
    receipts.c.game_id == bindparam("game"), receipts.c.request == bindparam("receipt")
)


class Store:
    """`owner` identifies a browser. Every method that takes one refuses the games of any other.

    A `receipt` identifies a request, which is counted only the first time that it comes.
    """

    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self.engine, self.clock = engine, clock
        self.careful_engine = engine.execution_options(wait_for_disk=True)

    def start(self, owner: str, contest: Contest, text: str, solution: str) -> Game:
        game, now = Game(secrets.token_hex(16), contest, text, solution), self._now()
        kept = ("id", "solution", "status", "mistakes", "checks", "hints")
        row = {name: getattr(game, name) for name in kept} | contest._asdict()
        row |= {"puzzle": text, "owner": owner, "started": now, "touched": now}
        with self.engine.begin() as connection:
            connection.execute(insert(games), row)
        return game

    def today(self, hours_from_utc: int = 0) -> date:
        return (datetime.fromtimestamp(self.clock(), UTC) + timedelta(hours=hours_from_utc)).date()

    def is_today(self, day: date) -> bool:
        """Anywhere on Earth."""
        return self.today(WESTMOST) <= day <= self.today(EASTMOST)

    def has_daily(self, day: date) -> bool:
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(exists().where(dailies.c.day == day))))

    def dailies_around(self, day: date) -> tuple[date | None, date | None]:
        """The nearest days, before and after, that had a puzzle."""
        before = select(func.max(dailies.c.day)).where(dailies.c.day < day)
        after = select(func.min(dailies.c.day)).where(dailies.c.day > day)
        with self.engine.connect() as connection:
            return connection.scalar(before), connection.scalar(after)

    def offer_daily(self, day: date, text: str, solution: str) -> None:
        """The first offer stands, from whichever server."""
        with suppress(IntegrityError), self.engine.begin() as connection:
            connection.execute(insert(dailies), {"day": day, "puzzle": text, "solution": solution})

    def start_daily(self, owner: str, contest: Contest) -> Game:
        """Or else the game that this browser has already had of it."""
        with self.engine.connect() as connection:
            daily = connection.execute(select(dailies).where(dailies.c.day == contest.day)).one()
        with suppress(IntegrityError):
            return self.start(owner, contest, daily.puzzle, daily.solution)
        with self.engine.connect() as connection:
            own = select(games.c.id).where(games.c.owner == owner, games.c.day == contest.day)
            return self._read(connection, connection.scalars(own).one(), owner)

    def game(self, id: str, owner: str) -> Game:
        with self.engine.connect() as connection:
            return self._read(connection, id, owner)

    def resume(self, id: str, owner: str) -> Game:
        """Like `game`, and puts off its expiry."""
        with self._locked(id, owner) as (_connection, game):
            return game

    def check(self, id: str, owner: str, grid: str, receipt: str | None = None) -> Game:
        with self._locked(id, owner) as (connection, game):
            if _is_paid(connection, game, receipt):
                return game
            game.require_playing()
            return _charge(connection, replace(game, checks=game.checks + 1), grid, receipt)

    def game_to_hint(self, id: str, owner: str, receipt: str | None) -> Game:
        """Refuses early what `spend_hint` would."""
        with self.engine.connect() as connection:
            game = self._read(connection, id, owner)
            if not _is_paid(connection, game, receipt):
                game.require_hint()
            return game

    def spend_hint(self, id: str, owner: str, grid: str, receipt: str | None = None) -> Game:
        with self._locked(id, owner) as (connection, game):
            if _is_paid(connection, game, receipt):
                return game
            game.require_hint()
            return _charge(connection, replace(game, hints=game.hints + 1), grid, receipt)

    def finish(self, id: str, owner: str, grid: str, name: str | None = None, waited: int = 0) -> Game:
        """The first call stops the clock. The one that brings a name enters the score, if it is ranked.

        The grid `waited` that many milliseconds to be sent, which is believed as far as it can be true.
        """
        with self._locked(id, owner, self.careful_engine) as (connection, game):
            if game.name is not None:
                raise Refusal(HTTPStatus.CONFLICT, _("this game already has its score"))
            if game.status != "solved":
                game.require_playing()
            game.require_solved_by(grid)
            if game.status == "playing":
                played = max(game.helped, game.milliseconds - min(waited, 1000 * MOST_WAITED_SECONDS))
                game = self._end(connection, game, owner, "solved", played)
            if name is None or not game.ranked:
                return game
            score = {"game_id": id, "name": name, "seconds": game.seconds, "entered": self._now()}
            connection.execute(insert(scores), score | game.contest._asdict())
            return self._read(connection, id, owner)

    def give_up(self, id: str, owner: str) -> Game:
        with self._locked(id, owner) as (connection, game):
            game.require_playing()
            return self._end(connection, game, owner, "given-up", game.milliseconds)

    def delete(self, id: str, owner: str) -> None:
        with self._locked(id, owner) as (connection, _game):
            connection.execute(delete(games).where(games.c.id == id))

    def leaderboard(self, contest: Contest, owner: str = "") -> tuple[list[Score], list[Score]]:
        """The best scores, and this browser's own further down."""
        with self.engine.connect() as connection:
            best = leaderboards.best(connection, contest, owner)
            return best, leaderboards.own_below(connection, contest, owner)

    def last_contest(self, owner: str) -> Contest | None:
        own = select(games.c.kind, games.c.level, games.c.day).where(games.c.owner == owner)
        with self.engine.connect() as connection:
            row = connection.execute(own.order_by(games.c.started.desc()).limit(1)).first()
        return Contest(*row) if row else None

    def is_at_stake(self, solution: str) -> bool:
        """Whether a game with this solution is being played, and could still be ranked."""
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(exists().where(games.c.solution == solution, self._live()))))

    def puzzles_at_stake(self, owner: str) -> list[Puzzle]:
        """The puzzles of this browser's newest games that could still be ranked."""
        own = select(games.c.puzzle).where(games.c.owner == owner, self._live())
        with self.engine.connect() as connection:
            texts = connection.scalars(own.order_by(games.c.started.desc()).limit(MOST_OPEN_GAMES)).all()
        return [*map(puzzle_of, texts)]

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

    def _end(self, connection: Connection, game: Game, owner: str, status: str, played: int) -> Game:
        ended = games.c.started + played
        connection.execute(update(games).where(games.c.id == game.id).values(status=status, ended=ended))
        connection.execute(delete(receipts).where(receipts.c.game_id == game.id))
        return self._read(connection, game.id, owner)

    def _read(self, connection: Connection, id: str, owner: str) -> Game:
        row = connection.execute(_READ, {"game": id}).first()
        if row is None:
            raise Refusal(HTTPStatus.NOT_FOUND, _("there is no such game: it may have expired"))
        if row.owner != owner:
            raise Refusal(HTTPStatus.FORBIDDEN, _("the game belongs to the browser that started it"))
        contest = Contest(row.kind, row.level, row.day)
        elapsed = max(0, (row.ended or self._now()) - row.started)
        counts = row.mistakes, row.checks, row.hints, row.helped or 0
        game = Game(row.id, contest, row.puzzle, row.solution, row.status, elapsed, *counts, row.name)
        if not game.ranked:
            return game
        return replace(game, rank=leaderboards.rank_of(connection, contest, game.seconds, row.score_id))

    def _live(self) -> ColumnElement[bool]:
        return (games.c.status == "playing") & (games.c.started > self._now() - 1000 * (MOST_SECONDS + 1))

    def _now(self) -> int:
        return int(1000 * self.clock())


def _is_paid(connection: Connection, game: Game, receipt: str | None) -> bool:
    return bool(receipt and connection.execute(_RECEIPT, {"game": game.id, "receipt": receipt}).first())


def _charge(connection: Connection, game: Game, grid: str, receipt: str | None) -> Game:
    """Saves the game's counts, with a mistake for each wrong digit that is new."""
    if wrong := {(cell, int(grid[cell])) for cell in game.wrong_cells(grid)}:
        told = select(wrong_digits.c.cell, wrong_digits.c.digit).where(wrong_digits.c.game_id == game.id)
        wrong -= {(row.cell, row.digit) for row in connection.execute(told)}
    if wrong:
        rows = [{"game_id": game.id, "cell": cell, "digit": digit} for cell, digit in wrong]
        connection.execute(insert(wrong_digits), rows)
    if receipt:
        connection.execute(insert(receipts), {"game_id": game.id, "request": receipt})
    game = replace(game, mistakes=game.mistakes + len(wrong), helped=game.milliseconds)
    counts = {name: getattr(game, name) for name in ("mistakes", "checks", "hints", "helped")}
    connection.execute(_CHANGE, {"game": game.id} | counts)
    return game
