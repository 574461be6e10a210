"""Sudokit's worker against the pools of pebble and loky, which must be installed."""

import multiprocessing
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

TASK, TASKS, ENDLESS, ROUNDS = bytes(500_000), 300, range(10**12), 7
Pool = tuple[Callable[[Any], Any], Callable[[Any], Any], Callable[[], Any]]


def work(task: bytes | range) -> object:
    """Echoes bytes. A range takes for ever, and is as deaf to signals as the engine."""
    return task if isinstance(task, bytes) else sum(task)


def own() -> Pool:
    from sudokit.batch.worker import Worker

    worker = Worker(work, forks=True, is_tied=True)
    return worker.send, lambda _: worker.answer(), worker.close


def pebble() -> Pool:
    pool = import_module("pebble").ProcessPool(
        1, 0, signal.signal, (signal.SIGTERM, signal.SIG_DFL), multiprocessing.get_context("fork")
    )
    return (
        lambda task: pool.schedule(work, [task]),
        lambda sent: sent.result(),
        lambda: (pool.stop(), pool.join()),
    )


def loky() -> Pool:
    pool = import_module("loky").ProcessPoolExecutor(1, context=multiprocessing.get_context("fork"))
    return (
        lambda task: pool.submit(work, task),
        lambda sent: sent.result(),
        lambda: pool.shutdown(kill_workers=True),
    )


def milliseconds(make: Callable[[], Pool]) -> tuple[float, float, float]:
    begun = time.perf_counter()
    send, receive, stop = make()
    receive(send(TASK))
    start, cpu = time.perf_counter() - begun, time.process_time()
    for _ in range(TASKS):
        receive(send(TASK))
    cpu = (time.process_time() - cpu) / TASKS
    send(ENDLESS)
    time.sleep(0.25)
    begun = time.perf_counter()
    stop()
    return 1000 * start, 1000 * cpu, 1000 * (time.perf_counter() - begun)


def main() -> None:
    pools = {make.__name__: make for make in (own, pebble, loky)}
    if sys.argv[1:]:
        print(*milliseconds(pools[sys.argv[1]]))
        return
    print(
        f"Milliseconds, the median of {ROUNDS}: to the first answer, parent's CPU a task, to stop when busy"
    )
    for name in pools:
        runs = [subprocess.check_output([sys.executable, __file__, name]).split() for _ in range(ROUNDS)]
        print(name, *(f"{sorted(map(float, column))[ROUNDS // 2]:.2f}" for column in zip(*runs, strict=True)))


if __name__ == "__main__":
    main()
