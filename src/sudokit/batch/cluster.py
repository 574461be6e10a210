"""The workers of a Dask cluster. Its scheduler gives a dead worker's tasks to the others."""

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, cast

from sudokit import __version__
from sudokit.batch.executor import Job, Outcome, Run, work
from sudokit.core.errors import SudokitError

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 60
POLL_SECONDS = 1


def _remote_call() -> Callable[[str, bytes], bytes | str]:
    """What a worker runs: the pickled call's result, or else what it has in place of this version.

    A nested function travels by value, and bytes stay closed, so the scheduler needs no Sudokit.
    """

    def call(version: str, pickled: bytes) -> bytes | str:
        try:
            from sudokit import __version__ as found
        except ImportError:
            return "no Sudokit"
        if found != version:
            return f"Sudokit {found}"
        return pickle.dumps(pickle.loads(pickled)())

    return call


class Cluster:
    task_seconds = 0.15

    def __init__(self, job: Job, address: str) -> None:
        try:
            import distributed
            from distributed.protocol.pickle import dumps
        except ImportError as error:
            raise SudokitError('a cluster needs Dask: in a clone, pip install ".[cluster]"') from error
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # its errors are raised here too
        self.job = job
        self.pickled: Callable[[object], bytes] = dumps
        self.address = address
        self.futures: dict[int, Any] = {}
        self.finished: SimpleQueue[int] = SimpleQueue()
        try:
            self.client: Any = cast(Any, distributed).Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise SudokitError(f"can't reach a Dask scheduler at {address}: {error}") from error
        self.capacity = 1
        self.counted = self.last_staffed = monotonic() - POLL_SECONDS

    def submit(self, ticket: int, run: Run) -> None:
        self._check_connected()
        pickled = self.pickled(partial(work, self.job, run))
        self.futures[ticket] = self.client.submit(_remote_call(), __version__, pickled, pure=False)
        self.futures[ticket].add_done_callback(lambda _: self.finished.put(ticket))

    def collect(self) -> tuple[int, Outcome]:
        try:
            while True:
                self._count_workers()
                with suppress(Empty):
                    ticket = self.finished.get(timeout=POLL_SECONDS)
                    return ticket, self._outcome(self.futures.pop(ticket).result())
        except SudokitError:
            raise
        except CancelledError as error:
            raise SudokitError(
                f"lost the Dask scheduler at {self.address}, or it cancelled the work"
            ) from error
        except Exception as error:
            raise SudokitError(f"the cluster at {self.address} failed: {error!r}") from error

    def close(self) -> None:
        self.client.close()

    def _outcome(self, answer: bytes | str) -> Outcome:
        if isinstance(answer, str):
            raise SudokitError(
                f"a worker at {self.address} has {answer}: install {__version__} on every worker"
            )
        return cast(Outcome, pickle.loads(answer))

    def _check_connected(self) -> None:
        if self.client.status != "running":
            raise SudokitError(f"lost the Dask scheduler at {self.address}")

    def _count_workers(self) -> None:
        """Workers come and go. Each gets a spare task, to hide the trip over the network."""
        if monotonic() - self.counted < POLL_SECONDS:
            return
        self._check_connected()
        threads = sum(self.client.nthreads().values())
        self.counted = monotonic()
        self.capacity = max(1, 2 * threads)
        if threads:
            self.last_staffed = self.counted
        elif self.counted - self.last_staffed > NO_WORKER_SECONDS:
            raise SudokitError(f"the cluster at {self.address} has had no worker for {NO_WORKER_SECONDS} s")
