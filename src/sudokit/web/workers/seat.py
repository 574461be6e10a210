"""A place in a lane: a worker process, and the thread that waits on it and replaces it."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from http import HTTPStatus
from typing import Any

from sudokit.batch.worker import Worker
from sudokit.core.words import _
from sudokit.grader.rules import Rules
from sudokit.messages.languages import speaking, spoken
from sudokit.web.refusal import Refusal
from sudokit.web.workers import jobs

log = logging.getLogger(__name__)


class OutOfTime(Refusal):
    """The job met its time limit, and its worker was replaced."""


class Seat:
    def __init__(self, rules: Rules, niceness: int) -> None:
        self.rules, self.niceness = rules, niceness
        self.thread = ThreadPoolExecutor(1)
        self.worker: Worker | None = None
        self.hiring, self.is_open = threading.Lock(), True

    async def fill(self) -> None:
        await self._in_thread(self._ready_worker)

    async def run(self, job: Callable[..., Any], arguments: tuple[object, ...], seconds: float) -> Any:
        return await self._in_thread(partial(self._run, job, arguments, seconds))

    def close(self) -> None:
        """The job that it runs, and any that follow, are refused."""
        with self.hiring:
            self.is_open = False
            if self.worker:
                self.worker.process.kill()

    def clear(self) -> None:
        self.thread.shutdown()
        if self.worker:
            self.worker.close()

    async def _in_thread(self, work: Callable[[], Any]) -> Any:
        return await asyncio.wrap_future(self.thread.submit(copy_context().run, self._minding_death, work))

    def _minding_death(self, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except (EOFError, OSError):
            if self.worker:
                self.worker.close()
                if self.is_open:
                    log.error("A worker died with exit status %s", self.worker.process.exitcode)
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, _("the solver was interrupted"), 1) from None

    def _run(self, job: Callable[..., Any], arguments: tuple[object, ...], seconds: float) -> Any:
        worker = self._ready_worker()
        worker.send((spoken(), job, arguments))
        try:
            return worker.answer(seconds)
        except TimeoutError:
            worker.close()
        # Replaced in the turn of the job that overran, so that nobody else waits for a start.
        self._ready_worker()
        limit = f"{seconds:g}"
        cause = _("the puzzle needs more than this site's limit of {limit} seconds of work", limit=limit)
        raise OutOfTime(HTTPStatus.UNPROCESSABLE_ENTITY, cause)

    def _ready_worker(self) -> Worker:
        with self.hiring:
            if not self.is_open:
                raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, _("the site is stopping"), 10)
            if self.worker and self.worker.process.is_alive():
                return self.worker
            # A forked worker would keep the server's sockets and database open.
            self.worker = Worker(
                partial(_serve, self.rules), forks=False, is_tied=True, niceness=self.niceness
            )
        self.worker.send((spoken(), jobs.warm_up, ()))
        self.worker.answer()
        return self.worker


def _serve(rules: Rules, request: tuple[str, Callable[..., Any], tuple[object, ...]]) -> Any:
    language, job, arguments = request
    with speaking(language):
        return job(rules, *arguments)
