"""All solving, kept off the event loop in three lanes of worker processes.

`play` works only on the site's own puzzles. A visitor's puzzle starts in `brief`, and moves to `long` if it
proves slow, so that it holds up neither the players nor the other visitors.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from cachetools import TTLCache

from sudokit.batch.worker import Worker
from sudokit.core.model.results import LEVELS
from sudokit.grader.rules import Rules
from sudokit.web.refusal import Refusal
from sudokit.web.settings import Settings
from sudokit.web.workers import jobs

P = ParamSpec("P")
T = TypeVar("T")

PLAY_SECONDS = 30
MOST_PLAY_JOBS, MOST_BRIEF_JOBS, MOST_LONG_JOBS = 1000, 64, 4
# Puzzles dealt ahead for each level.
STOCK = 16
KEPT_RESULTS, KEPT_SECONDS = 16, 600

log = logging.getLogger(__name__)


class OutOfTime(Refusal):
    """The job met its time limit, and its worker was replaced."""


class Lane:
    """Threads that each wait on a worker. It holds `most_jobs`, running or queued, and refuses more."""

    def __init__(self, rules: Rules, workers: int, seconds: float, most_jobs: int, niceness: int) -> None:
        self.rules, self.seconds, self.room, self.niceness = rules, seconds, most_jobs, niceness
        self.threads = ThreadPoolExecutor(workers)
        self.workers: dict[int, Worker] = {}
        self.hiring, self.is_open = threading.Lock(), True

    async def run(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        if not self.room:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "the solver is busy with other puzzles", 10)
        self.room -= 1
        try:
            return cast(T, await asyncio.wrap_future(self.threads.submit(self._run, job, args)))
        finally:
            self.room += 1

    def close(self) -> None:
        """The jobs that it holds, and any that follow, are refused."""
        with self.hiring:
            self.is_open = False
            for worker in self.workers.values():
                worker.process.kill()

    def _run(self, job: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        worker, is_new = self._own_worker()
        try:
            if is_new:  # the limit starts only once it answers: starting up is not the job's doing
                worker.send((bool, ()))
                worker.answer()
            worker.send((job, arguments))
            return worker.answer(self.seconds)
        except TimeoutError:
            worker.close()
            cause = f"the puzzle needs more than this site's limit of {self.seconds:g} seconds of work"
            raise OutOfTime(HTTPStatus.UNPROCESSABLE_ENTITY, cause) from None
        except (EOFError, OSError):
            worker.close()
            if self.is_open:
                log.error("A worker died with exit status %s", worker.process.exitcode)
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the solver was interrupted", 1) from None

    def _own_worker(self) -> tuple[Worker, bool]:
        """This thread's worker, and whether it is new."""
        thread = threading.get_ident()
        with self.hiring:
            if not self.is_open:
                raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the site is stopping", 10)
            if is_new := thread not in self.workers or not self.workers[thread].process.is_alive():
                # A forked worker would keep the server's sockets and database open.
                self.workers[thread] = Worker(
                    partial(_serve, self.rules), forks=False, is_tied=True, niceness=self.niceness
                )
            return self.workers[thread], is_new


def _serve(rules: Rules, request: tuple[Callable[..., Any], tuple[object, ...]]) -> Any:
    job, arguments = request
    return job(rules, *arguments)


class Lanes:
    def __init__(self, rules: Rules, settings: Settings) -> None:
        brief_seconds = min(settings.brief_seconds, settings.solver_seconds)
        self.play = Lane(rules, settings.workers, PLAY_SECONDS, MOST_PLAY_JOBS, 0)
        self.brief = Lane(rules, settings.workers, brief_seconds, MOST_BRIEF_JOBS, 2)
        self.long = Lane(rules, max(1, settings.workers // 2), settings.solver_seconds, MOST_LONG_JOBS, 10)
        self.workers = settings.workers
        self.stock: dict[str, list[asyncio.Task[jobs.Deal]]] = {level: [] for level in LEVELS}
        self.dealing = {level: asyncio.Lock() for level in LEVELS}
        self.studies: dict[Hashable, asyncio.Task[Any]] = {}
        self.slow_results: TTLCache[Hashable, asyncio.Task[Any]] = TTLCache(KEPT_RESULTS, KEPT_SECONDS)

    async def start(self) -> None:
        await asyncio.gather(*(self.play.run(jobs.warm_up) for _ in range(self.workers)))
        for level in LEVELS:
            self._restock(level)

    def close(self) -> None:
        """Kills the workers, so that no request keeps a stopping server waiting."""
        for lane in (self.play, self.brief, self.long):
            lane.close()

    async def stop(self) -> None:
        self.close()
        tasks = [*self.studies.values(), *(task for stock in self.stock.values() for task in stock)]
        await asyncio.gather(*tasks, return_exceptions=True)
        for lane in (self.play, self.brief, self.long):
            lane.threads.shutdown()
            for worker in lane.workers.values():
                worker.close()

    async def deal(self, level: str) -> jobs.Deal:
        oldest = self.stock[level].pop(0)
        self._restock(level)
        return await oldest

    async def study(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        """Runs a job on a visitor's puzzle. All who ask the same share one run, and a slow one's result."""
        key = (job, *args)
        task = self.studies.get(key) or self.slow_results.get(key)
        if task is None:
            task = self.studies[key] = asyncio.create_task(self._study(key))
        return cast(T, await asyncio.shield(task))

    async def _study(self, key: tuple[Any, ...]) -> Any:
        try:
            with suppress(OutOfTime):
                return await self.brief.run(*key)
            self.slow_results[key] = self.studies[key]
            return await self.long.run(*key)
        except Refusal as refusal:
            # Only running out of time is the puzzle's own doing.
            if not isinstance(refusal, OutOfTime):
                self.slow_results.pop(key, None)
            raise
        finally:
            del self.studies[key]

    def _restock(self, level: str) -> None:
        stock = self.stock[level]
        stock += [asyncio.create_task(self._deal(level)) for _ in range(STOCK - len(stock))]

    async def _deal(self, level: str) -> jobs.Deal:
        # One at a time, so that a run on a slow level leaves the other workers free for hints.
        async with self.dealing[level]:
            return await self.play.run(jobs.deal, level)
