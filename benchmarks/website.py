"""Times the site's JSON API, on a server of its own on loopback. Its OpenAPI page names the routes."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, OpenerDirector, ProxyHandler, Request, build_opener

from cases import Case
from measure import SUDOKIT, Failed

# Each feature with the end of its route.
SITE_FEATURES = {"rate": "/rate", "explain": "/explain", "generate": "/games"}
OPENAPI_PAGES = ("/openapi.json", "/api/openapi.json")
START_SECONDS = 30


def request_times(case: Case, count: int, puzzles: Path | None, folder: Path) -> list[float]:
    """Wall seconds for each request, up to the first that the site's rate limit refuses."""
    game = {"level": case.wishes.get("level", "medium")}
    bodies = [{"puzzle": line} for line in puzzles.read_text().split()] if puzzles else [game] * count
    cookies = HTTPCookieProcessor()
    browser = build_opener(ProxyHandler({}), cookies)
    seconds: list[float] = []
    with _server(folder) as (address, server):
        routes = _schema(browser, address, server)["paths"]
        ending = SITE_FEATURES[case.feature]
        route = next((path for path in routes if path.endswith(ending) and "post" in routes[path]), None)
        if route is None:
            raise Failed(f"the site has no POST route that ends in {ending}")
        browser.open(address).read()
        headers = {"Content-Type": "application/json", "Origin": address}
        headers["X-CSRF-Token"] = "".join(
            each.value or "" for each in cookies.cookiejar if "csrf" in each.name
        )
        for body in bodies:
            start = time.perf_counter()
            try:
                browser.open(Request(address + route, json.dumps(body).encode(), headers)).read()
            except HTTPError as error:
                if error.code == 429 and seconds:
                    break
                raise Failed(f"{route} gave {error.code}") from error
            seconds.append(time.perf_counter() - start)
    return seconds


@contextmanager
def _server(folder: Path) -> Iterator[tuple[str, subprocess.Popen[bytes]]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*SUDOKIT, "serve", f"--port={port}", f"--database=sqlite:///{folder / 'site.db'}"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            yield f"http://127.0.0.1:{port}", server
        finally:
            server.terminate()


def _schema(browser: OpenerDirector, address: str, server: subprocess.Popen[bytes]) -> Any:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        time.sleep(0.2)
        for page in OPENAPI_PAGES:
            with suppress(OSError):
                return json.load(browser.open(address + page))
    raise Failed("`sudokit serve` did not start: is the site's extra installed?")
