"""A worker process, from both ends.

Each has a pipe of its own, so one can be killed at its time limit, or die, with no harm to the others.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from sudokit.batch.orphans import tie_to
from sudokit.grader.rules import Rules


class Worker:
    """On Linux it is killed when the thread that made it ends, or that thread's process."""

    def __init__(self, rules: Rules, niceness: int) -> None:
        # A forked worker would keep the server's sockets and database open.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(
            target=_serve, args=(theirs, rules, os.getpid(), niceness), daemon=True
        )
        self.process.start()
        theirs.close()

    def run(self, job: Callable[..., Any], arguments: tuple[object, ...], seconds: float) -> Any:
        """Raises what the job raises, TimeoutError past the limit, or EOFError or OSError if it dies."""
        self.pipe.send((job, arguments))
        self.pipe.recv()  # the limit starts only now: starting the process is not the job's doing
        if not self.pipe.poll(seconds):
            raise TimeoutError
        answer = self.pipe.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, rules: Rules, server: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not tie_to(server):
        return
    if sys.platform != "win32":
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            pipe.send(None)
            try:
                answer = job(rules, *arguments)
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = error
            pipe.send(answer)
