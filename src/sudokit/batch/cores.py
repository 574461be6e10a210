"""Worker processes on this machine.

Each has a pipe of its own: with the shared queue of `concurrent.futures`, a worker that is killed while it
answers blocks the rest for ever.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, cast

from sudokit.batch.executor import Job, Outcome, Run, work
from sudokit.batch.orphans import tie_to
from sudokit.core.errors import SudokitError

MOST_ATTEMPTS = 3


class Cores:
    task_seconds = 0.03

    def __init__(self, job: Job, jobs: int) -> None:
        self.job = job
        self.capacity = jobs
        # A forked worker starts at once, with the engine's tables already built.
        self.context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.workers: dict[Connection, BaseProcess] = {}
        self.busy: dict[Connection, tuple[int, Run]] = {}
        self.deaths: Counter[int] = Counter()
        # Where Ctrl-C would end this process on the spot, it must now unwind, to take the workers along.
        self.guards_interrupt = _is_main_thread() and signal.getsignal(signal.SIGINT) == signal.SIG_DFL
        if self.guards_interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def submit(self, ticket: int, run: Run) -> None:
        pipe = next((pipe for pipe in self.workers if pipe not in self.busy), None) or self._start()
        self.busy[pipe] = ticket, run
        with suppress(ConnectionError):  # `collect` meets the dead worker
            pipe.send(run)

    def collect(self) -> tuple[int, Outcome]:
        while True:
            pipe = cast(Connection, wait(self.busy)[0])
            ticket, run = self.busy.pop(pipe)
            try:
                outcome = pipe.recv()
            except (EOFError, OSError):
                status = self._stop(pipe)
                self.deaths[ticket] += 1
                if self.deaths[ticket] == MOST_ATTEMPTS:
                    raise SudokitError(
                        f"{MOST_ATTEMPTS} workers died on the same puzzles (exit status {status});"
                        " memory may be short: try fewer jobs"
                    ) from None
                self.submit(ticket, run)
            else:
                self.deaths.pop(ticket, None)
                return ticket, outcome

    def close(self) -> None:
        for pipe in list(self.workers):
            self._stop(pipe)
        if self.guards_interrupt and _is_main_thread():
            signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _start(self) -> Connection:
        ours, theirs = self.context.Pipe()
        # Linux ties a worker to the thread that forks it, and only the main one is sure to last.
        parent = os.getpid() if _is_main_thread() else None
        worker = self.context.Process(target=_serve, args=(self.job, theirs, ours, parent), daemon=True)
        worker.start()
        theirs.close()
        self.workers[ours] = worker
        return cast(Connection, ours)

    def _stop(self, pipe: Connection) -> int | None:
        worker = self.workers.pop(pipe)
        worker.kill()
        worker.join()
        pipe.close()
        return worker.exitcode


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _serve(job: Job, pipe: Connection, parents_end: Connection, parent: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parents_end.close()
    if parent and not tie_to(parent):
        return
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(job, pipe.recv()))
