"""What a place to run work must offer, and the simplest such place: this process."""

from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any, Protocol, Self

# A task that outlasts this hands back its remainder, so slow puzzles after quick ones still get shared out.
MOST_SECONDS = 0.2
# The clock is read between slices, which are a share of the task but not so short that the calls add up.
SLICES = 16
LEAST_SLICE_SECONDS = 0.003


class Run(Protocol):
    """Consecutive units of work that can be cut anywhere: a list, a range or a block of puzzles."""

    def __len__(self) -> int: ...

    def __getitem__(self, part: slice, /) -> Self: ...


Job = Callable[[Any], Any]


@dataclass(slots=True)
class Outcome:
    """The job's results for the first `done` units of a run, then the error that stopped it, if any.

    `seconds` is CPU time, so that a busy machine doesn't make the tasks smaller and dearer still.
    """

    results: list[Any]
    done: int = 0
    seconds: float = 0.0
    error: Exception | None = None


def work(job: Job, run: Run) -> Outcome:
    outcome, start = Outcome([]), thread_time()
    step = share = -(-len(run) // SLICES)
    try:
        while outcome.done < len(run) and outcome.seconds < MOST_SECONDS:
            outcome.results.append(job(run[outcome.done : outcome.done + step]))
            outcome.done = min(outcome.done + step, len(run))
            outcome.seconds = thread_time() - start
            step = max(share, int(outcome.done * LEAST_SLICE_SECONDS / (outcome.seconds + 1e-9)))
    except Exception as error:
        outcome.error = error
    return outcome


class Executor(Protocol):
    """Applies one job to runs. It holds at most `capacity` at once, best of about `task_seconds` each."""

    capacity: int
    task_seconds: float

    def submit(self, ticket: int, run: Run) -> None: ...

    def collect(self) -> tuple[int, Outcome]:
        """Wait for any one of the submitted runs."""

    def close(self) -> None:
        """Drop unfinished work and leave nothing running."""


class InProcess:
    capacity = 1
    task_seconds = 0.03

    def __init__(self, job: Job) -> None:
        self.job = job

    def submit(self, ticket: int, run: Run) -> None:
        self.finished = ticket, work(self.job, run)

    def collect(self) -> tuple[int, Outcome]:
        return self.finished

    def close(self) -> None:
        pass
