"""A server of the benchmark's own on loopback, and a timed client of its JSON API."""

import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from typing import Any

from measure import SUDOKIT, Failed, percentile


class Log:
    """Each request's time and status, by its kind. Status 0 is no answer."""

    def __init__(self) -> None:
        self.requests: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)

    def seconds(self, kind: str, share: float) -> float:
        return percentile([seconds for seconds, _ in self.requests[kind]], share)

    def failures(self) -> int:
        return sum(not 200 <= status < 300 for requests in self.requests.values() for _, status in requests)

    def show(self, title: str) -> None:
        print(f"\n| {title} | Requests | Median, ms | 95th, ms | Most, ms | Statuses |")
        print("|---|--:|--:|--:|--:|---|")
        for kind, requests in self.requests.items():
            times = " | ".join(f"{1000 * self.seconds(kind, share):,.1f}" for share in (0.5, 0.95, 1))
            statuses = ", ".join(f"{n:,} x {status}" for status, n in Counter(s for _, s in requests).items())
            print(f"| {kind} | {len(requests):,} | {times} | {statuses} |")


class Player:
    def __init__(self, port: int, log: Log) -> None:
        self.connection, self.log = HTTPConnection("127.0.0.1", port, timeout=600), log
        self.connection.request("GET", "/api/session")
        answer = self.connection.getresponse()
        self.headers = {
            "Content-Type": "application/json",
            "Cookie": "; ".join(each.partition(";")[0] for each in answer.headers.get_all("Set-Cookie", [])),
            "X-CSRF-Token": json.load(answer)["csrf_token"],
        }

    def ask(self, kind: str, path: str, body: object = None) -> Any:
        """A call to the API. None if it failed."""
        content = self.fetch(kind, f"/api{path}", body)
        return None if content is None else json.loads(content)

    def fetch(self, kind: str, path: str, body: object = None) -> bytes | None:
        """A POST if there is a body: bytes as they are, anything else as JSON."""
        start = time.perf_counter()
        try:
            sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
            self.connection.request("POST" if sent else "GET", path, sent, self.headers)
            answer = self.connection.getresponse()
            status, content = answer.status, answer.read()
        except (OSError, HTTPException):
            self.connection.close()
            status, content = 0, b""
        self.log.requests[kind].append((time.perf_counter() - start, status))
        return content if 200 <= status < 300 else None


@contextmanager
def serving(database: str | None = None, *options: str) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder:
        command = [*SUDOKIT, "serve", "--port=0", f"--database={database or f'sqlite:///{folder}/site.db'}"]
        with subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr
            try:
                greeting = server.stderr.readline()
                if not (found := re.search(r"http://\S+:(\d+)", greeting)):
                    raise Failed(f"the site did not start: {greeting.strip()}")
                threading.Thread(target=sys.stderr.writelines, args=[server.stderr], daemon=True).start()
                yield int(found[1])
            finally:
                server.terminate()


def request_times(route: str, bodies: Sequence[object]) -> list[float]:
    """Wall seconds for each POST to a new server, whose rate limits are lifted.

    Imports and set-up are left out by a first, untimed one.
    """
    log = Log()
    with serving(None, "--rate-scale=0") as port:
        player = Player(port, log)
        for body in (bodies[0], *bodies):
            if player.ask(route, route, body) is None:
                raise Failed(f"{route} gave {log.requests[route][-1][1]}")
    return [seconds for seconds, _ in log.requests[route][1:]]
