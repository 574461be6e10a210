"""A real server on loopback for the site's tests, and a player who calls its JSON API."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import httpx
import pytest
from sqlalchemy import MetaData, create_engine, make_url

import sudokit
from sudokit.web.app import create_app
from sudokit.web.routes.context import Site
from sudokit.web.server import Server, address_of, listen
from sudokit.web.settings import Settings
from support import eventually

PUZZLE = "...63..4.7.3....5.2...87..3..6..1.9.1.......8.9.4..2..4..89...6.8....5.7.2..76..."
SOLUTION = sudokit.solve(PUZZLE).solution
DATABASES = ("sqlite", "mariadb")


class Clock:
    """It moves only when a test moves it."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Player(httpx.Client):
    def __init__(self, address):
        super().__init__(base_url=address, trust_env=False, verify=False, timeout=60)

    def __enter__(self):
        super().__enter__()
        self.headers["X-CSRF-Token"] = self.get("/api/session").json()["csrf_token"]
        return self

    def start(self, level="easy", **wish):
        """A new game's path, puzzle and solution."""
        game = self.post("/api/games", json={"level": level, **wish}).raise_for_status().json()
        return f"/api/games/{game['id']}", game["puzzle"], sudokit.solve(game["text"]).solution


class Running(NamedTuple):
    address: str
    clock: Clock
    site: Site


@contextmanager
def running_site(folder, proxies=(), **settings):
    clock, ready = Clock(), threading.Event()
    usual = {"database": f"sqlite:///{folder / 'site.db'}", "workers": 1, "seed": 1}
    app = create_app(Settings(**usual | settings), clock)
    with listen("127.0.0.1", 0) as listener:
        address, server = address_of(listener), Server(app, ready.set, proxies)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: ready.is_set() or not thread.is_alive())
            assert ready.is_set(), "the site did not start"
            yield Running(address, clock, app.state.site)
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def empty_database(kind, folder):
    """Its URL."""
    if kind == "sqlite":
        yield f"sqlite:///{folder / 'site.db'}"
        return
    url = os.environ.get("SUDOKIT_TEST_MARIADB") or pytest.skip("SUDOKIT_TEST_MARIADB is not set")
    engine, found = create_engine(make_url(url).set(drivername="mysql+pymysql")), MetaData()
    found.reflect(engine)
    assert not found.tables, "SUDOKIT_TEST_MARIADB must name an empty database, as the tests drop its tables"
    try:
        yield url
    finally:
        found.reflect(engine)
        found.drop_all(engine)
        engine.dispose()


def at_once(count, action):
    """What `action` gives in each of that many threads, released together."""
    gate = threading.Barrier(count)

    def run(_):
        gate.wait()
        return action()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def written(grid, cell, digit):
    return f"{grid[:cell]}{digit}{grid[cell + 1 :]}"


def miswritten(grid, solution, cell, by=1):
    return written(grid, cell, (int(solution[cell]) - 1 + by) % int(max(solution)) + 1)
