"""A batch's worker processes on this machine."""

import signal
import sys
import threading
from collections import Counter
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from sudokit.batch.executor import Job, Outcome, Run, work
from sudokit.batch.worker import Worker
from sudokit.core.errors import SudokitError
from sudokit.files import signals_held

MOST_ATTEMPTS = 3
# Windows can't wait on more than 63 pipes at once, so it takes them in turns.
MOST_WATCHED = 60 if sys.platform == "win32" else sys.maxsize
TURN_SECONDS = 0.001


class Cores:
    task_seconds = 0.03

    def __init__(self, job: Job, jobs: int) -> None:
        self.job = job
        self.capacity = jobs
        self.workers: set[Worker] = set()
        self.busy: dict[Worker, tuple[int, Run]] = {}
        self.deaths: Counter[int] = Counter()
        # Where Ctrl-C would end this process on the spot, it must now unwind, to take the workers along.
        self.guards_interrupt = _is_main_thread() and signal.getsignal(signal.SIGINT) == signal.SIG_DFL
        if self.guards_interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def submit(self, ticket: int, run: Run) -> None:
        worker = next(iter(self.workers.difference(self.busy)), None) or self._start()
        self.busy[worker] = ticket, run
        worker.send(run)

    def collect(self) -> tuple[int, Outcome]:
        while True:
            worker = self._first_done()
            ticket, run = self.busy.pop(worker)
            try:
                outcome = worker.answer()
            except (EOFError, OSError):
                self.workers.remove(worker)
                worker.close()
                self.deaths[ticket] += 1
                if self.deaths[ticket] == MOST_ATTEMPTS:
                    raise SudokitError(
                        f"{MOST_ATTEMPTS} workers died on the same puzzles"
                        f" (exit status {worker.process.exitcode}); memory may be short: try fewer jobs"
                    ) from None
                self.submit(ticket, run)
            else:
                self.deaths.pop(ticket, None)
                return ticket, outcome

    def close(self) -> None:
        while self.workers:
            self.workers.pop().close()
        if self.guards_interrupt and _is_main_thread():
            signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _start(self) -> Worker:
        # Python would drop a Ctrl-C that came in a fork's hook or a pipe's finaliser.
        # Any other signal would stay held in a forked worker, which never leaves this block.
        with signals_held(("SIGINT",)):
            # A forked worker starts at once, with its tables built. Only the main thread is sure to last.
            worker = Worker(partial(work, self.job), forks=sys.platform == "linux", is_tied=_is_main_thread())
            self.workers.add(worker)
        return worker

    def _first_done(self) -> Worker:
        owners: dict[Any, Worker] = {worker.channel.pipe: worker for worker in self.busy}
        pipes = list(owners)
        patience = TURN_SECONDS if len(pipes) > MOST_WATCHED else None
        while True:
            for start in range(0, len(pipes), MOST_WATCHED):
                if ready := wait(pipes[start : start + MOST_WATCHED], patience):
                    return owners[ready[0]]


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
