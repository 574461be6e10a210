"""Opening the database: beside other servers, and when it doesn't answer."""

import multiprocessing
import socket

import pytest
from sqlalchemy import text

from sudokit import SudokitError
from sudokit.web.storage import database
from support.site import DATABASES, empty_database


def open_at_the_gate(gate, url):
    gate.wait()
    database.open_database(url).dispose()


@pytest.mark.parametrize("attempt", range(3))
@pytest.mark.parametrize("kind", DATABASES)
def test_servers_that_start_together_share_a_new_database(kind, attempt, tmp_path):
    forking = multiprocessing.get_context("fork")
    with empty_database(kind, tmp_path) as url:
        gate = forking.Barrier(4)
        servers = [forking.Process(target=open_at_the_gate, args=(gate, url)) for _ in range(4)]
        for server in servers:
            server.start()
        for server in servers:
            server.join()
        assert [server.exitcode for server in servers] == [0] * 4
        engine = database.open_database(url)
        with engine.connect() as connection:
            assert connection.scalars(text("SELECT version_num FROM alembic_version")).all() == ["2"]
        engine.dispose()


def test_a_mute_mysql_server_is_given_up_on(monkeypatch):
    monkeypatch.setattr(database, "SILENCE_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(SudokitError, match="timed out"):
        database.open_database(f"mysql://me:secret@127.0.0.1:{mute.getsockname()[1]}/sudokit")
