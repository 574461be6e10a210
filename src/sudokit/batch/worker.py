"""A worker process, from both ends, for batches and for the site.

Each has a pipe of its own, so one can be killed in a long compiled call, or die, with no harm to the others.
The pools of libraries share one queue among their workers; docs/figures.md has what that costs.
"""

import multiprocessing
import os
import signal
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sudokit.batch.channel import Channel, both_ends
from sudokit.core.errors import UncompiledWarning

_PR_SET_PDEATHSIG = 1


class Worker:
    """Answers each request with `serve(request)`.

    On Linux, one that `is_tied` is killed when the thread that made it ends, even in a compiled call.
    Any other learns of its parent's death from the closed pipe, once its request is done.
    """

    def __init__(self, serve: Callable[[Any], Any], *, forks: bool, is_tied: bool, niceness: int = 0) -> None:
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        self.channel, theirs = both_ends(forks)
        parent = os.getpid() if is_tied else None
        inherited = self.channel if forks else None
        self.process = context.Process(
            target=_serve, args=(serve, theirs, inherited, parent, niceness), daemon=True
        )
        self.process.start()
        theirs.pipe.close()

    def send(self, request: object) -> None:
        with suppress(ConnectionError):  # `answer` meets the dead worker
            self.channel.send(request)

    def answer(self, seconds: float | None = None) -> Any:
        """Raises what `serve` raised, TimeoutError past the limit, or EOFError or OSError if it died."""
        if seconds is not None and not self.channel.pipe.poll(seconds):
            raise TimeoutError
        answer = self.channel.receive()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.channel.pipe.close()


def _serve(
    serve: Callable[[Any], Any],
    channel: Channel,
    parents_end: Channel | None,
    parent: int | None,
    niceness: int,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore", UncompiledWarning)  # the parent says it
    if parents_end:
        parents_end.pipe.close()
    if parent and sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:
            return
    if sys.platform != "win32":
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            request = channel.receive()
            try:
                answer = serve(request)
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = error
            channel.send(answer)
