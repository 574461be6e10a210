"""Opens the database that a URL names, and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from sudokit.core.errors import SudokitError

MIGRATIONS = Path(__file__).parent / "migrations"
URL_FORMS = "sqlite:///FILE, mysql://USER:PASSWORD@HOST/NAME or mariadb://USER:PASSWORD@HOST/NAME"


def open_database(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise SudokitError(f"the database must be a URL: {URL_FORMS}") from None
    opener = {"sqlite": _sqlite, "mysql": _mysql, "mariadb": _mysql}.get(url.get_backend_name())
    if opener is None:
        raise SudokitError(f"{url.get_backend_name()} databases are not supported: use {URL_FORMS}")
    # A URL prints without its password.
    try:
        engine = opener(url)
        _migrate(engine)
    except DBAPIError as error:
        raise SudokitError(f"can't use the database {url}: {error.orig}") from error
    except (ArgumentError, ImportError, TypeError, ValueError) as error:
        raise SudokitError(f"can't use the database {url}: {error}") from error
    except CommandError as error:
        raise SudokitError(f"{url} belongs to a newer Sudokit, or to another program: {error}") from error
    return engine


def _sqlite(url: URL) -> Engine:
    # SQLite has one writer at a time. A queue for one connection is fair; its own lock sleeps and polls.
    engine = create_engine(
        url,
        poolclass=QueuePool,
        pool_size=1,
        max_overflow=0,
        connect_args={"check_same_thread": False, "timeout": 20, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Either way a commit outlives the process. Waiting for the disk makes it outlive a power cut too.
        sync = "FULL" if connection.get_execution_options().get("wait_for_disk") else "NORMAL"
        # The driver's own BEGIN would leave schema changes outside the transaction.
        connection.connection.executescript(f"PRAGMA synchronous={sync}; BEGIN")

    return engine


def _mysql(url: URL) -> Engine:
    if not url.database:
        raise SudokitError(f"the URL names no database: use {URL_FORMS}")
    # The `mysql` dialect recognises MariaDB by itself.
    driver = url.drivername.partition("+")[2] or "pymysql"
    url = url.set(drivername=f"mysql+{driver}").update_query_dict({"charset": "utf8mb4"})
    return create_engine(url, pool_size=10, pool_pre_ping=True)


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
