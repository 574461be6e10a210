"""A database that Sudokit 0.1.0 wrote opens whole."""

from hashlib import sha256

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, select

from sudokit.web.kinds import Contest
from sudokit.web.storage.database import open_database
from sudokit.web.storage.store import Store
from sudokit.web.storage.tables import games, metadata
from support import FIXTURES
from support.site import DATABASES, empty_database

OWNER = sha256(f"owner {'ab' * 32}".encode()).hexdigest()


@pytest.fixture(params=DATABASES)
def old(request, tmp_path):
    """Its URL, and each table's rows."""
    dump = (FIXTURES / "site" / f"schema-1.{request.param}.sql").read_text("utf-8")
    with empty_database(request.param, tmp_path) as url:
        engine, found = (
            create_engine(url.replace("mariadb:", "mysql+pymysql:"), isolation_level="AUTOCOMMIT"),
            MetaData(),
        )
        with engine.connect() as connection:
            for statement in filter(None, dump.split(";\n")):
                connection.exec_driver_sql(statement)
            found.reflect(connection, only=["games", "scores", "wrong_digits"])
            rows = {table: set(connection.execute(select(table))) for table in found.tables.values()}
        engine.dispose()
        yield url, rows


def assert_whole(engine, rows):
    assert sorted(map(len, rows.values())) == [2, 3, 6]
    with engine.connect() as connection:
        assert {table: set(connection.execute(select(table))) for table in rows} == rows
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_scores_stand_and_a_game_in_progress_goes_on(old):
    url, rows = old
    engine = open_database(url)
    assert_whole(engine, rows)
    with engine.connect() as connection:
        playing = connection.execute(select(games).where(games.c.status == "playing")).one()
    store = Store(engine, lambda: playing.started / 1000 + 90.5)
    best, _ = store.leaderboard(Contest("classic", "easy"), OWNER)
    assert [(each.name, each.seconds, each.mistakes, each.mine) for each in best] == [
        ("Zoë O'Neil", 5, 1, True),
        ("𠮷田 李娜", 6, 0, True),
    ]
    assert store.spend_hint(playing.id, OWNER, playing.puzzle, "receipt").hints_left == 1
    game = store.finish(playing.id, OWNER, playing.solution, "Ada")
    assert (game.contest, game.seconds, game.rank) == (Contest("classic", "medium"), 90, 1)
    engine.dispose()


def test_an_interrupted_migration_is_taken_up(old, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    url, rows = old
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(op, "create_table", interrupted)
        open_database(url)
    engine = open_database(url)
    assert_whole(engine, rows)
    engine.dispose()
