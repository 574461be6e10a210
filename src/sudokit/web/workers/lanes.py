"""All solving, kept off the event loop in three lanes of worker processes.

`play` works only on the site's own puzzles. A visitor's puzzle starts in `brief`, and moves to `long` if it
proves slow, so that it holds up neither the players nor the other visitors.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from itertools import count, repeat
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from cachetools import TTLCache

from sudokit.grader.rules import Rules
from sudokit.messages.languages import spoken
from sudokit.web.kinds import CLASSIC, KINDS
from sudokit.web.refusal import Refusal
from sudokit.web.settings import Settings
from sudokit.web.workers import jobs
from sudokit.web.workers.seat import OutOfTime, Seat
from sudokit.web.workers.shares import Share, Shares

P = ParamSpec("P")
T = TypeVar("T")

PLAY_SECONDS = 30
MOST_PLAY_JOBS = 1000
# Held for everyone, for one address, and for one browser.
MOST_BRIEF_JOBS, MOST_LONG_JOBS = (512, 128, 32), (8, 4, 2)
# Pictures in memory at once, and waiting to be taken in.
UPLOADS = (Share(24, 256), Share(8, 64), Share(2, 4))
KEPT_RESULTS, KEPT_SECONDS = 16, 600


class Lane:
    """It has a seat for each job that may run at once, and refuses what the `shares` can't hold."""

    def __init__(self, rules: Rules, seconds: float, niceness: int, *shares: Share) -> None:
        self.seconds, self.shares = seconds, Shares(*shares)
        self.seats = [Seat(rules, niceness) for _ in range(shares[0].running)]
        self.free = list(self.seats)

    async def run(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        async with self.shares.turn():
            seat = self.free.pop()
            try:
                return cast(T, await seat.run(job, args, self.seconds))
            finally:
                self.free.append(seat)


class Lanes:
    def __init__(self, rules: Rules, settings: Settings) -> None:
        workers, half = settings.workers, max(1, settings.workers // 2)
        brief_seconds = min(settings.brief_seconds, settings.solver_seconds)
        self.play = Lane(rules, PLAY_SECONDS, 0, Share(workers, MOST_PLAY_JOBS))
        # Whatever one browser or one address asks, a worker stays free for the others.
        running = (max(2, workers) + 1, max(2, workers), half)
        self.brief = Lane(rules, brief_seconds, 2, *map(Share, running, MOST_BRIEF_JOBS))
        self.long = Lane(rules, settings.solver_seconds, 10, *map(Share, (half, half, 1), MOST_LONG_JOBS))
        self.uploads = Shares(*UPLOADS)
        self.seats = [*self.play.seats, *self.brief.seats, *self.long.seats]
        self.stock: defaultdict[tuple[str, str], list[asyncio.Task[jobs.Deal]]] = defaultdict(list)
        self.dealing: defaultdict[tuple[str, str], asyncio.Lock] = defaultdict(asyncio.Lock)
        self.seeds: defaultdict[tuple[str, str], Iterator[int | None]] = defaultdict(
            lambda: repeat(None) if settings.seed is None else count(settings.seed)
        )
        self.studies: dict[Hashable, asyncio.Task[Any]] = {}
        self.slow_results: TTLCache[Hashable, asyncio.Task[Any]] = TTLCache(KEPT_RESULTS, KEPT_SECONDS)

    async def start(self) -> None:
        """The other kinds of game are stocked once someone plays them."""
        await asyncio.gather(*(seat.fill() for seat in (*self.play.seats, *self.brief.seats)))
        for level in KINDS[CLASSIC].levels:
            self._restock(CLASSIC, level)

    def close(self) -> None:
        """Kills the workers, so that no request keeps a stopping server waiting."""
        for seat in self.seats:
            seat.close()

    async def stop(self) -> None:
        self.close()
        tasks = [*self.studies.values(), *(task for stock in self.stock.values() for task in stock)]
        await asyncio.gather(*tasks, return_exceptions=True)
        for seat in self.seats:
            seat.clear()

    async def deal(self, kind: str, level: str) -> jobs.Deal:
        oldest = self._restock(kind, level).pop(0)
        self._restock(kind, level)
        return await oldest

    async def study(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        """Runs a job on a visitor's puzzle. All who ask the same share one run, and a slow one's result."""
        key = (spoken(), job, *args)
        task = self.studies.get(key) or self.slow_results.get(key)
        if task is None:
            task = self.studies[key] = asyncio.create_task(self._study(key))
        return cast(T, await asyncio.shield(task))

    async def study_once(self, job: Callable[Concatenate[Rules, P], T], *args: P.args, **_: P.kwargs) -> T:
        """As `study`, for what must not be kept."""
        with suppress(OutOfTime):
            return await self.brief.run(job, *args, **_)
        return await self.long.run(job, *args, **_)

    async def _study(self, key: tuple[Any, ...]) -> Any:
        _language, *call = key
        try:
            with suppress(OutOfTime):
                return await self.brief.run(*call)
            self.slow_results[key] = self.studies[key]
            return await self.long.run(*call)
        except Refusal as refusal:
            # Only running out of time is the puzzle's own doing.
            if not isinstance(refusal, OutOfTime):
                self.slow_results.pop(key, None)
            raise
        finally:
            del self.studies[key]

    def _restock(self, kind: str, level: str) -> list[asyncio.Task[jobs.Deal]]:
        stock = self.stock[kind, level]
        stock += [asyncio.create_task(self._deal(kind, level)) for _ in range(KINDS[kind].stock - len(stock))]
        return stock

    async def _deal(self, kind: str, level: str) -> jobs.Deal:
        # One at a time, so that a run on a slow level leaves the other workers free for hints.
        async with self.dealing[kind, level]:
            return await self.play.run(jobs.deal, kind, level, next(self.seeds[kind, level]))
