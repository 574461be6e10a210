"""Games, their wrong digits and their scores."""

import sqlalchemy as sa
from alembic import op

from sudokit.web.storage.tables import MYSQL

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(64), nullable=False),
        sa.Column("level", sa.String(16), nullable=False),
        sa.Column("puzzle", sa.String(81), nullable=False),
        sa.Column("solution", sa.String(81), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("started", sa.BigInteger, nullable=False),
        sa.Column("touched", sa.BigInteger, nullable=False),
        sa.Column("ended", sa.BigInteger),
        *(sa.Column(count, sa.Integer, nullable=False) for count in ("mistakes", "checks", "hints")),
        sa.Index("ix_games_solution", "solution"),
        sa.Index("ix_games_owner", "owner", "started"),
        **MYSQL,
    )
    op.create_table(
        "wrong_digits",
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("cell", sa.SmallInteger, primary_key=True),
        sa.Column("digit", sa.SmallInteger, primary_key=True),
        **MYSQL,
    )
    op.create_table(
        "scores",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "game_id",
            sa.String(32),
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("level", sa.String(16), nullable=False),
        sa.Column("name", sa.String(40), nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("entered", sa.BigInteger, nullable=False),
        sa.Index("ix_scores_ranking", "level", "seconds", "id"),
        **MYSQL,
    )
