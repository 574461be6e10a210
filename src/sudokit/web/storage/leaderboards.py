"""Who stands where in a contest. The lower time wins, and then the earlier entry."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from sudokit.web.kinds import Contest
from sudokit.web.settings import LEADERBOARD_LENGTH
from sudokit.web.storage.tables import games, scores


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    name: str
    seconds: int
    mistakes: int
    checks: int
    hints: int
    date: datetime
    mine: Annotated[bool, Field(description="It was set by the browser that is asking.")]


def best(connection: Connection, contest: Contest, owner: str) -> list[Score]:
    rows = connection.execute(
        _scores(contest).order_by(scores.c.seconds, scores.c.id).limit(LEADERBOARD_LENGTH)
    )
    return [_score(row, rank, owner) for rank, row in enumerate(rows, 1)]


def own_below(connection: Connection, contest: Contest, owner: str) -> list[Score]:
    """That browser's best score and its latest, where they are not among the `best`."""
    own = _scores(contest).where(games.c.owner == owner).limit(1)
    orders = (own.order_by(scores.c.seconds, scores.c.id), own.order_by(scores.c.id.desc()))
    rows = [row for order in orders for row in connection.execute(order)]
    ranked = {rank_of(connection, contest, row.seconds, row.id): row for row in rows}
    return [_score(row, rank, owner) for rank, row in ranked.items() if rank > LEADERBOARD_LENGTH]


def rank_of(connection: Connection, contest: Contest, seconds: int, score_id: int | None) -> int:
    """Of a time that is not entered yet, the place that it would take."""
    ahead = select(func.count()).where(_in(contest), scores.c.seconds <= seconds)
    if score_id is not None:
        ahead = ahead.where((scores.c.seconds < seconds) | (scores.c.id < score_id))
    return 1 + connection.execute(ahead).scalar_one()


def _in(contest: Contest) -> ColumnElement[bool]:
    return (scores.c.kind == contest.kind) & (scores.c.level == contest.level) & (scores.c.day == contest.day)


def _scores(contest: Contest) -> Select[Any]:
    counts = games.c.mistakes, games.c.checks, games.c.hints
    return select(scores, *counts, games.c.owner).join(games).where(_in(contest))


def _score(row: Row[Any], rank: int, owner: str) -> Score:
    date = datetime.fromtimestamp(row.entered // 1000, UTC)
    return Score(rank, row.name, row.seconds, row.mistakes, row.checks, row.hints, date, row.owner == owner)
