"""All solving, kept off the event loop in three lanes of worker processes.

`play` works only on the site's own puzzles. A visitor's puzzle starts in `brief`, and moves to `long` if it
proves slow, so that it holds up neither the players nor the other visitors.
"""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable, Hashable
from http import HTTPStatus
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from cachetools import TTLCache
from pebble import ProcessExpired, ProcessPool

from sudokit.core.results import LEVELS
from sudokit.grader.rules import Rules
from sudokit.web import jobs, worker
from sudokit.web.refusal import Refusal
from sudokit.web.settings import Settings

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
    """Its workers start with its first job. It holds `most_jobs`, running or waiting, and refuses more."""

    def __init__(self, rules: Rules, workers: int, seconds: float, most_jobs: int, niceness: int) -> None:
        self.seconds, self.room = seconds, most_jobs
        # A forked worker would keep the server's sockets and database open.
        context: Any = multiprocessing.get_context("spawn")
        self.pool = ProcessPool(
            workers, initializer=worker.begin, initargs=[rules, os.getpid(), niceness], context=context
        )

    async def run(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        if not self.room:
            raise _busy()
        self.room -= 1
        try:
            future = self.pool.schedule(worker.run, [job, *args], timeout=self.seconds)
            return cast(T, await asyncio.wrap_future(future))
        except TimeoutError:
            cause = f"the puzzle needs more than this site's limit of {self.seconds:g} seconds of work"
            raise OutOfTime(HTTPStatus.UNPROCESSABLE_ENTITY, cause) from None
        except ProcessExpired as error:
            log.error("A worker died with exit status %s", error.exitcode)
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the solver was interrupted", 1) from None
        finally:
            self.room += 1


class Lanes:
    def __init__(self, rules: Rules, settings: Settings) -> None:
        self.play = Lane(rules, settings.workers, PLAY_SECONDS, MOST_PLAY_JOBS, 0)
        self.brief = Lane(rules, settings.workers, settings.brief_seconds, MOST_BRIEF_JOBS, 2)
        self.long = Lane(rules, max(1, settings.workers // 2), settings.solver_seconds, MOST_LONG_JOBS, 10)
        self.workers = settings.workers
        self.stock: dict[str, list[asyncio.Task[jobs.Deal]]] = {level: [] for level in LEVELS}
        self.dealing = {level: asyncio.Lock() for level in LEVELS}
        self.slow: TTLCache[Hashable, asyncio.Task[Any]] = TTLCache(KEPT_RESULTS, KEPT_SECONDS)

    async def start(self) -> None:
        await asyncio.gather(*(self.play.run(worker.warm_up) for _ in range(self.workers)))
        for level in LEVELS:
            self._restock(level)

    async def stop(self) -> None:
        tasks = [*self.slow.values(), *(task for stock in self.stock.values() for task in stock)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        pools = [lane.pool for lane in (self.play, self.brief, self.long)]
        for pool in pools:
            pool.stop()  # type: ignore[no-untyped-call]
        for pool in pools:
            pool.join()

    async def deal(self, level: str) -> jobs.Deal:
        oldest = self.stock[level].pop(0)
        self._restock(level)
        return await oldest

    async def study(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        """Runs a job on a visitor's puzzle. All who ask for the same slow one share a run and its result."""
        key = (job, *args)
        if key not in self.slow:
            try:
                return await self.brief.run(job, *args, **_)
            except OutOfTime:
                if key not in self.slow:
                    if not self.long.room:
                        raise _busy() from None
                    self.slow[key] = asyncio.create_task(self.long.run(job, *args, **_))
        try:
            return cast(T, await asyncio.shield(self.slow[key]))
        except Refusal as refusal:
            if not isinstance(refusal, OutOfTime):
                self.slow.pop(key, None)
            raise

    def _restock(self, level: str) -> None:
        stock = self.stock[level]
        stock += [asyncio.create_task(self._deal(level)) for _ in range(STOCK - len(stock))]

    async def _deal(self, level: str) -> jobs.Deal:
        # One at a time, so that a run on a slow level leaves the other workers free for hints.
        async with self.dealing[level]:
            return await self.play.run(jobs.deal, level)


def _busy() -> Refusal:
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, "the solver is busy with other puzzles", 10)
