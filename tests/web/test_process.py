"""The server as a process: its workers, its death, and what stops it from starting."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from click.testing import CliRunner
from sqlalchemy import select, update

from sudokit import load_rules
from sudokit.cli import cli
from sudokit.web.refusal import Refusal
from sudokit.web.routes.links import Typed
from sudokit.web.settings import Settings
from sudokit.web.storage.database import open_database
from sudokit.web.storage.tables import games, scores
from sudokit.web.workers import jobs, lanes
from support import eventually
from support.commands import SUDOKIT
from support.site import DATABASES, PUZZLE, Player, empty_database


@contextmanager
def serving(url, *options):
    command = [*SUDOKIT, "serve", "--port=0", "-j1", f"--database={url}", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, encoding="utf-8") as server:
        try:
            yield (
                server,
                next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))),
            )
        finally:
            server.kill()


def on_lanes(settings, scenario):
    async def run():
        solver = lanes.Lanes(load_rules(), settings)
        try:
            return await scenario(solver)
        finally:
            await solver.stop()

    return asyncio.run(run())


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("kind", DATABASES)
def test_a_kill_loses_no_acknowledged_score_and_leaves_no_worker(kind, tmp_path):
    acknowledged, enough = [], threading.Event()

    def finish(game):
        with suppress(httpx.TransportError):
            answer = player.post(f"{game[0]}/finish", json={"grid": game[2], "name": "Ada"})
            acknowledged.append(answer.json()["id"])
            if len(acknowledged) >= 12:
                enough.set()

    with empty_database(kind, tmp_path) as url:
        with serving(url) as (server, address), Player(address) as player, ThreadPoolExecutor(4) as pool:
            started = [player.start("beginner") for _ in range(40)]
            engine = open_database(url)
            with engine.begin() as connection:
                connection.execute(update(games).values(started=games.c.started - 60_000))
            engine.dispose()
            workers = psutil.Process(server.pid).children(recursive=True)
            pool.map(finish, started)
            assert enough.wait(60)
            server.kill()
        assert workers
        eventually(lambda: all(map(is_gone, workers)))
        with serving(url, "--trusted-proxy=127.0.0.1") as (_, address), Player(address) as other:
            assert len(other.get("/api/leaderboard/beginner").json()["scores"]) == 10
            other.cookies.clear()
            assert "Secure" in other.get("/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
        with engine.connect() as connection:
            assert set(connection.scalars(select(scores.c.game_id))) >= set(acknowledged)
        engine.dispose()


def test_a_slow_puzzle_moves_aside_and_meets_its_limit(tmp_path, monkeypatch):
    (tmp_path / "awkward_jobs.py").write_text(
        "import os, time\ndef endless(rules, name): time.sleep(600)\ndef fatal(rules): os._exit(9)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(lanes, "MOST_LONG_JOBS", (1, 1, 1))
    from awkward_jobs import endless, fatal

    async def scenario(solver):
        await solver.start()
        slow = asyncio.gather(*(solver.study(endless, "first") for _ in range(3)))
        while not solver.slow_results:
            await asyncio.sleep(0.02)
        assert len((await solver.deal("classic", "hard")).text) == 81
        assert (await solver.study(jobs.read, Typed(puzzle=PUZZLE)))[0].line == PUZZLE
        with pytest.raises(Refusal, match="busy"):
            await solver.study(endless, "second")
        assert not slow.done()
        # A worker that dies or overruns is replaced.
        with pytest.raises(Refusal, match="interrupted"):
            await solver.play.run(fatal)
        solver.play.seconds = 0.1
        with pytest.raises(lanes.OutOfTime, match=r"limit of 0\.1 seconds"):
            await solver.play.run(endless, "third")
        solver.play.seconds = 60
        assert len((await solver.play.run(jobs.deal, "classic", "hard")).text) == 81
        await solver.study(jobs.read, Typed(puzzle=PUZZLE))
        idle = solver.brief.free[-1].worker
        idle.process.kill()
        idle.process.join()
        assert (await solver.study(jobs.read, Typed(puzzle=PUZZLE)))[0].line == PUZZLE
        solver.close()
        with pytest.raises(Refusal, match="interrupted"):
            await slow

    on_lanes(Settings(workers=1, brief_seconds=0.3, solver_seconds=600), scenario)


@pytest.mark.parametrize(
    ("settings", "different"), [(Settings(workers=1), 4), (Settings(workers=1, seed=1), 2)]
)
def test_only_a_seeded_site_deals_the_same_games_again(settings, different):
    async def two_games(solver):
        return [await solver.deal("6x6", "easy") for _ in range(2)]

    assert len({game for _ in range(2) for game in on_lanes(settings, two_games)}) == different


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("scores.db", "must be a URL"),
        ("postgresql:///sudokit", "not supported"),
        ("mysql://me:secret@127.0.0.1", "names no database"),
        ("mysql://me:secret@127.0.0.1:{port}/sudokit", "Can't connect"),
        ("sqlite:///{folder}/absent/site.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_an_unusable_database_is_named(database, cause, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy more pencils. " * 20)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = database.format(folder=tmp_path, port=deaf.getsockname()[1])
        result = CliRunner().invoke(cli, ["serve", "--port=0", f"--database={url}"])
    assert (result.exit_code, cause in result.stderr, "secret" in result.stderr) == (2, True, False)


def test_a_port_in_use_is_named_and_no_database_is_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(cli, ["serve", f"--port={taken.getsockname()[1]}"])
    assert (result.exit_code, "can't listen" in result.stderr, os.listdir()) == (2, True, [])


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "sudokit.web.app")
    monkeypatch.setitem(sys.modules, "fastapi", None)
    result = CliRunner().invoke(cli, ["serve"])
    assert (result.exit_code, 'pip install ".[web]"' in result.stderr) == (2, True)
