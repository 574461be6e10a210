"""Kinds of game, daily puzzles, and receipts for requests that may be repeated.

MySQL commits each change to a table by itself, so each is skipped if an interrupted run has made it.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from sudokit.web.storage.tables import MYSQL

revision = "2"
down_revision = "1"


def upgrade() -> None:
    found = sa.inspect(op.get_bind())
    for table in ("games", "scores"):
        added: list[sa.Column[Any]] = [
            sa.Column("kind", sa.String(16), nullable=False, server_default="classic"),
            sa.Column("day", sa.Date),
            *([sa.Column("helped", sa.BigInteger)] if table == "games" else []),
        ]
        present = {column["name"] for column in found.get_columns(table)}
        for column in added:
            if column.name not in present:
                op.add_column(table, column)
    # SQLite takes any length as it is. To change a type it would drop the table, and the scores with it.
    if op.get_bind().dialect.name != "sqlite":
        op.alter_column("games", "puzzle", type_=sa.Text, existing_nullable=False)

    indexes = {index["name"] for table in ("games", "scores") for index in found.get_indexes(table)}
    if "ix_games_daily" not in indexes:
        op.create_index("ix_games_daily", "games", ["owner", "day"], unique=True)
    if "ix_scores_contest" not in indexes:
        op.create_index("ix_scores_contest", "scores", ["kind", "level", "day", "seconds", "id"])
    if "ix_scores_ranking" in indexes:
        op.drop_index("ix_scores_ranking", "scores")

    op.create_table(
        "dailies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("solution", sa.String(81), nullable=False),
        if_not_exists=True,
        **MYSQL,
    )
    op.create_table(
        "receipts",
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("request", sa.String(64), primary_key=True),
        if_not_exists=True,
        **MYSQL,
    )
