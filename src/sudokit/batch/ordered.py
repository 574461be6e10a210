"""Cuts runs of work into tasks of a good length, and gives their results back in order."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from sudokit.batch.executor import MOST_SECONDS, Executor, InProcess, Job, Outcome, Run
from sudokit.core.errors import SudokitError

R = TypeVar("R", bound=Run)
T = TypeVar("T")
U = TypeVar("U")

MOST_JOBS = 1024
MOST_UNITS = 16384
# Finished tasks that may wait behind a slow one.
BACKLOG = 32
# Workers start only once this much has been done without them. The first task also pays for imports.
WORTH_WORKERS_SECONDS = 0.04
SET_UP_SECONDS = 0.25
# An eager batch's task is at most this share of all before it, so that little is lost where it is cut off.
TASK_SHARE, LEAST_TASK_SECONDS = 1 / 16, 0.004


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_ordered(
    job: Callable[[R], T],
    runs: Iterable[R],
    jobs: int | None = 1,
    cluster: str | None = None,
    reads_ahead: bool = False,
    eager: bool = False,
) -> Generator[T, None, None]:
    """`job` applied to consecutive slices of the runs, in order. Where the cuts fall depends on timing.

    `jobs=None` is all cores; `cluster` is the address of a Dask scheduler. Both need a job that pickles.
    `reads_ahead` has the next run ready while they work; it suits runs that never wait, unlike a pipe's.
    An `eager` caller knows that the work is worth workers, which then start after the first task.
    Workers end when the generator ends or is closed.
    """
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise SudokitError(f"jobs must be from 1 to {MOST_JOBS}, not {jobs}")
    return _results(job, _Queue(iter(runs), reads_ahead, eager), jobs or all_cores(), cluster)


def ordered_map(
    function: Callable[[U], T],
    inputs: Iterable[U],
    jobs: int | None = 1,
    cluster: str | None = None,
    eager: bool = False,
) -> Generator[T, None, None]:
    """`map` on the executors. It reads ahead a little, so `inputs` may be endless; close it when done."""
    source = iter(inputs)
    runs = iter(lambda: list(islice(source, MOST_UNITS)), [])
    with closing(run_ordered(partial(_mapped, function), runs, jobs, cluster, eager=eager)) as slices:
        for results in slices:
            yield from results


@contextmanager
def shared_map(
    jobs: int | None, cluster: str | None = None, eager: bool = False
) -> Iterator[Callable[..., Iterator[Any]]]:
    """`ordered_map` for a caller that won't close it, such as the generator. Workers end with the block."""
    with ExitStack() as stack:
        yield lambda work, inputs: stack.enter_context(
            closing(ordered_map(work, inputs, jobs, cluster, eager))
        )


def _mapped(function: Callable[[U], T], run: list[U]) -> list[T]:
    return list(map(function, run))


@dataclass(slots=True, eq=False)
class _Task:
    run: Run
    started: bool = False
    outcome: Outcome | None = None


class _Queue:
    """The tasks between the input and the output, in order. `units` is how long the next should be."""

    def __init__(self, runs: Iterator[Run], reads_ahead: bool, eager: bool) -> None:
        self.runs, self.reads_ahead, self.eager = runs, reads_ahead, eager
        self.tasks: list[_Task] = []
        self.running: dict[int, _Task] = {}
        self.units, self.seconds = 1, 0.0
        self.input_error: Exception | None = None

    def waiting(self, most_tasks: int, may_read: bool = True) -> _Task | None:
        """The first task not yet started, unless it is too far ahead of the output."""
        task = next((task for task in self.tasks[:most_tasks] if not task.started), None)
        if task is None and may_read and len(self.tasks) < most_tasks and not self.input_error:
            try:
                if run := next(filter(len, self.runs), None):
                    self.tasks.append(task := _Task(run))
            except Exception as error:  # raised in its turn, after the work that came before it
                self.input_error = error
        return task

    def feed(self, executor: Executor, may_read: bool = True) -> None:
        most_tasks = BACKLOG + 2 * executor.capacity
        while len(self.running) < executor.capacity and (task := self.waiting(most_tasks, may_read)):
            self._cut(task, self.units)
            task.started = True
            self.running[id(task)] = task
            executor.submit(id(task), task.run)
        if may_read and self.reads_ahead and executor.capacity > 1:
            self.waiting(most_tasks)

    def collect(self, executor: Executor) -> Outcome:
        ticket, outcome = executor.collect()
        task = self.running.pop(ticket)
        task.outcome = outcome
        if not outcome.error:
            self._cut(task, outcome.done)
            self.seconds += outcome.seconds
            most = max(LEAST_TASK_SECONDS, TASK_SHARE * self.seconds) if self.eager else MOST_SECONDS
            fitting = int(outcome.done * min(executor.task_seconds, most) / (outcome.seconds + 1e-9))
            self.units = max(1, min(fitting, 4 * self.units, MOST_UNITS))
        return outcome

    def finished(self) -> Iterator[Outcome]:
        while self.tasks and (outcome := self.tasks[0].outcome):
            del self.tasks[0]
            yield outcome

    def _cut(self, task: _Task, units: int) -> None:
        if units < len(task.run):
            self.tasks.insert(self.tasks.index(task) + 1, _Task(task.run[units:]))
            task.run = task.run[:units]


def _results(job: Job, queue: _Queue, jobs: int, cluster: str | None) -> Generator[T, None, None]:
    executor: Executor = InProcess(job)
    if cluster:
        from sudokit.batch.cluster import Cluster

        executor = Cluster(job, cluster)
    try:
        spent: float | None = None
        while queue.running or queue.waiting(1):
            is_worth_workers = spent is not None and (queue.eager or spent > WORTH_WORKERS_SECONDS)
            if isinstance(executor, InProcess) and jobs > 1 and is_worth_workers:
                from sudokit.batch.cores import Cores

                executor = Cores(job, jobs)
            queue.feed(executor)
            seconds = queue.collect(executor).seconds
            if not isinstance(executor, InProcess):
                # The worker goes on while its results are used. Reading a pipe might hold those up.
                queue.feed(executor, may_read=False)
            spent = max(0, seconds - SET_UP_SECONDS) if spent is None else spent + seconds
            for outcome in queue.finished():
                yield from outcome.results
                if outcome.error:
                    raise outcome.error
        if queue.input_error:
            raise queue.input_error
    finally:
        executor.close()
