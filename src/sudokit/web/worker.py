"""The inside of a worker process."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from sudokit.core.puzzle import Puzzle
from sudokit.grader.rules import Rules
from sudokit.web import jobs

_PR_SET_PDEATHSIG = 1
_rules: Rules


def begin(rules: Rules, server: int, niceness: int) -> None:
    global _rules
    _rules = rules
    if sys.platform == "linux":
        # Elsewhere a worker learns of the server's death from its closed pipe, once its job is done.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != server:
            os._exit(0)
    if sys.platform != "win32":
        os.nice(niceness)


def run(job: Callable[..., Any], *arguments: object) -> Any:
    return job(_rules, *arguments)


def warm_up(rules: Rules) -> None:
    """Builds the engine's tables and the commonest wording, so that no player waits for them."""
    jobs.game_hint(rules, Puzzle.from_line(jobs.deal(rules, "beginner").puzzle), False)
