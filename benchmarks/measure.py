"""Runs a command and takes its time and memory. Needs a Unix."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

SUDOKIT = (sys.executable, "-m", "sudokit")
ON_ONE_CORE = ("taskset", "-c", str(max(os.sched_getaffinity(0)))) if sys.platform == "linux" else ()


class Failed(Exception):
    """A command gave no usable figure."""


class Cost(NamedTuple):
    """`cpu` counts workers too; `megabytes` is the peak of the largest process."""

    wall: float
    cpu: float
    megabytes: float


def run(
    command: Sequence[object], timeout: float, stdin: Path | None = None, stdout: Path | None = None
) -> Cost:
    with (
        open(stdin or os.devnull, "rb") as source,
        open(stdout or os.devnull, "wb") as sink,
        tempfile.TemporaryFile() as complaints,
    ):
        start = perf_counter()
        try:
            process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=sink, stderr=complaints)
        except OSError as error:
            raise Failed(f"{command[0]}: {error.strerror}") from error
        timer = threading.Timer(timeout, process.kill)
        timer.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        finally:
            timer.cancel()
        wall = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            complaints.seek(0)
            last = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise Failed(f"over {timeout:g} s" if wall >= timeout else f"exit {process.returncode}: {last}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def percentile(seconds: Sequence[float], share: float) -> float:
    return sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))]
