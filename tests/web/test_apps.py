"""The site as apps meet it: no token, other origins, and a fair share."""

import asyncio
import html
import json
import re
import subprocess

import httpx
import pytest

import sudokit
from sudokit.web.refusal import Refusal
from sudokit.web.security.cors import checked_origins
from sudokit.web.workers.shares import Share, Shares, asker
from support.site import PUZZLE, running_site

APP = "https://app.example"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """A client with no cookie, of a site that allows one origin."""
    with (
        running_site(tmp_path_factory.mktemp("site"), origins=("https://App.example/",)) as running,
        httpx.Client(base_url=running.address, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.mark.parametrize("route", ["/api/rate", "/api/explain", "/api/hint"])
def test_what_stores_nothing_needs_no_token_and_is_open_to_the_allowed_origin(app, route):
    app.cookies.clear()
    headers = {"Origin": APP, "Sec-Fetch-Site": "cross-site"}
    wish = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    answers = [
        app.options(route, headers=headers | wish),
        app.post(route, json={"puzzle": PUZZLE}, headers=headers),
        app.get(route, params={"puzzle": PUZZLE}, headers=headers),
        app.post(route, json={"puzzle": "12"}, headers=headers),
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 422]
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {APP}
    assert not app.cookies
    stranger = app.get(route, params={"puzzle": PUZZLE}, headers={"Origin": "https://other.example"})
    assert "Access-Control-Allow-Origin" not in stranger.headers


def test_games_stay_closed_to_the_allowed_origin(app):
    assert "Access-Control-Allow-Origin" not in app.get("/api/session", headers={"Origin": APP}).headers


@pytest.mark.parametrize("origin", ["app.example", "https://app.example/page", "https://*.example", ""])
def test_what_is_no_origin_is_refused(origin):
    with pytest.raises(sudokit.SudokitError, match="not an origin"):
        checked_origins([origin])


def test_the_calls_on_the_api_page_work_as_pasted(app, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    calls = map(html.unescape, re.findall("<pre[^>]*>(.*?)</pre>", app.get("/docs").text, re.S))
    rating, game = (json.loads(subprocess.check_output(["sh", "-c", call], cwd=tmp_path)) for call in calls)
    assert (rating["level"], game["status"]) == (sudokit.rate(PUZZLE).level, "playing")


def test_a_flood_waits_for_itself():
    shares, running = Shares(Share(3, 100), Share(2, 12), Share(1, 8)), []

    async def ask(*who):
        asker.set(who)
        async with shares.turn():
            running.append(who)
            await done.wait()

    async def scenario():
        flood = [("school", "flooder")] * 10
        others = [("school", "pupil"), *(("school", str(n)) for n in range(5)), ("home", "reader")]
        tasks = [asyncio.create_task(ask(*who)) for who in flood + others]
        await asyncio.sleep(0)
        assert running == [("school", "flooder"), ("school", "pupil"), ("home", "reader")]
        done.set()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
        assert [place for place, end in enumerate(ends) if isinstance(end, Refusal)] == [8, 9, 14, 15]
        assert not shares.held
        assert not shares.gates

    done = asyncio.Event()
    asyncio.run(scenario())
