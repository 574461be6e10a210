"""The line between a parent and its worker, which take turns to speak."""

import pickle
from mmap import mmap
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

TRAY_BYTES = 4 << 20


class Channel(NamedTuple):
    """One end. A message that fits is left on the `tray`, in shared memory, and the pipe only says so.

    A pipe would take it in small pieces, and wake each side for every one.
    """

    pipe: Connection
    tray: mmap | None

    def send(self, message: object) -> None:
        self.pipe.send_bytes(b"" if self._left_on_tray(message) else pickle.dumps(message))

    def receive(self) -> Any:
        return pickle.loads(self.pipe.recv_bytes() or self.tray or b"")

    def _left_on_tray(self, message: object) -> bool:
        if self.tray is None:
            return False
        self.tray.seek(0)
        try:
            pickle.dump(message, self.tray)
        except ValueError:  # it is too long
            return False
        return True


def both_ends(forks: bool) -> tuple[Channel, Channel]:
    """Only a forked worker inherits a tray."""
    ours, theirs = Pipe()
    tray = mmap(-1, TRAY_BYTES) if forks else None
    return Channel(ours, tray), Channel(theirs, tray)
