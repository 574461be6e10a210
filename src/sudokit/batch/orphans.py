"""Keeps a worker process from outliving its parent."""

import os
import signal
import sys

_PR_SET_PDEATHSIG = 1


def tie_to(parent: int) -> bool:
    """On Linux, die with the parent even inside a long compiled call. False if it is gone already.

    Elsewhere a worker learns of the death from its closed pipe, once its job is done.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        return os.getppid() == parent
    return True
