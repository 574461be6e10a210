"""The schema as it is today; migrations/ leads to it. Times are milliseconds since 1970, in UTC."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    SmallInteger,
    String,
    Table,
    Text,
)

# Whatever the server's defaults: transactions, foreign keys, and names in any script.
MYSQL: dict[str, Any] = {"mysql_engine": "InnoDB", "mysql_charset": "utf8mb4", "mysql_collate": "utf8mb4_bin"}

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False),
    Column("level", String(16), nullable=False),
    # SQLite holds any length under any type, so there the first schema's stands.
    Column("puzzle", Text().with_variant(String(81), "sqlite"), nullable=False),
    Column("solution", String(81), nullable=False, index=True),
    Column("status", String(16), nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("touched", BigInteger, nullable=False),
    Column("ended", BigInteger),
    Column("mistakes", Integer, nullable=False),
    Column("checks", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("kind", String(16), nullable=False, server_default="classic"),
    Column("day", Date),
    # The game's own clock at its last check or hint.
    Column("helped", BigInteger),
    Index("ix_games_owner", "owner", "started"),
    Index("ix_games_daily", "owner", "day", unique=True),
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
    Column("kind", String(16), nullable=False, server_default="classic"),
    Column("day", Date),
    Index("ix_scores_contest", "kind", "level", "day", "seconds", "id"),
    **MYSQL,
)

# The checks and hints that are paid for, so that one whose answer was lost can be asked again.
receipts = Table(
    "receipts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("request", String(64), primary_key=True),
    **MYSQL,
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("solution", String(81), nullable=False),
    **MYSQL,
)
