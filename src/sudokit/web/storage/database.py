"""Opens the database that a URL names, and brings its schema up to date."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from sudokit.core.errors import SudokitError

MIGRATIONS = Path(__file__).parent / "migrations"
URL_FORMS = "sqlite:///FILE, mysql://USER:PASSWORD@HOST/NAME or mariadb://USER:PASSWORD@HOST/NAME"
# How long a MySQL server may stay silent, and how long another writer may keep us waiting.
SILENCE_SECONDS, TURN_SECONDS = 10, 20
SCHEMA_LOCK = "sudokit-schema"
# Alembic keeps the migration in progress in a global.
_ALEMBIC = threading.Lock()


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
        connect_args={"check_same_thread": False, "timeout": TURN_SECONDS, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        # Either way a commit outlives the process. Waiting for the disk makes it outlive a power cut too.
        sync = "FULL" if options.get("wait_for_disk") else "NORMAL"
        kind = "IMMEDIATE" if options.get("sole_writer") else "DEFERRED"
        # The driver's own BEGIN would leave schema changes outside the transaction.
        connection.connection.executescript(f"PRAGMA synchronous={sync}; BEGIN {kind}")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite doesn't wait its turn for this one statement, so we do."""
    deadline = time.monotonic() + TURN_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _mysql(url: URL) -> Engine:
    if not url.database:
        raise SudokitError(f"the URL names no database: use {URL_FORMS}")
    # The `mysql` dialect recognises MariaDB by itself.
    driver = url.drivername.partition("+")[2] or "pymysql"
    timeouts = dict.fromkeys(("connect_timeout", "read_timeout", "write_timeout"), str(SILENCE_SECONDS))
    url = url.set(drivername=f"mysql+{driver}", query={**timeouts, **url.query, "charset": "utf8mb4"})
    return create_engine(url, pool_size=10, pool_pre_ping=True, pool_timeout=SILENCE_SECONDS)


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC, _in_turn(engine) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


@contextmanager
def _in_turn(engine: Engine) -> Iterator[Connection]:
    """A transaction that servers which start together take one after another."""
    if engine.name == "sqlite":
        with engine.execution_options(sole_writer=True).begin() as connection:
            yield connection
        return
    with engine.connect() as connection:
        try:
            # A second at a time, since a longer wait would count as silence.
            if not any(connection.scalar(select(func.get_lock(SCHEMA_LOCK, 1))) for _ in range(TURN_SECONDS)):
                raise SudokitError(f"another server has been preparing {engine.url.database} for too long")
            yield connection
            connection.commit()
        finally:
            connection.invalidate()  # the lock ends with the session
