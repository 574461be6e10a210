"""The schema as it is today; migrations/ leads to it. Times are milliseconds since 1970, in UTC."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, SmallInteger, String, Table

# Whatever the server's defaults: transactions, foreign keys, and names in any script.
MYSQL: dict[str, Any] = {"mysql_engine": "InnoDB", "mysql_charset": "utf8mb4", "mysql_collate": "utf8mb4_bin"}

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False),
    Column("level", String(16), nullable=False),
    Column("puzzle", String(81), nullable=False),
    Column("solution", String(81), nullable=False, index=True),
    Column("status", String(16), nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("touched", BigInteger, nullable=False),
    Column("ended", BigInteger),
    Column("mistakes", Integer, nullable=False),
    Column("checks", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Index("ix_games_owner", "owner", "started"),
    **MYSQL,
)

# The wrong digits that a player has been told of, so that each counts once.
wrong_digits = Table(
    "wrong_digits",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("cell", SmallInteger, primary_key=True),
    Column("digit", SmallInteger, primary_key=True),
    **MYSQL,
)

scores = Table(
    "scores",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("level", String(16), nullable=False),
    Column("name", String(40), nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("entered", BigInteger, nullable=False),
    Index("ix_scores_ranking", "level", "seconds", "id"),
    **MYSQL,
)
