"""The executors keep order, bound their work, and survive or report a worker's death."""

import itertools
import multiprocessing
import os
import signal
import sys
import time
from functools import partial

import pytest

from sudokit.batch import cores, ordered
from sudokit.batch.ordered import ordered_map, run_ordered
from sudokit.core.errors import SudokitError
from sudokit.files import atomic_write

forks = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(ordered, "WORTH_WORKERS_SECONDS", -1)


def with_pid(number):
    return number, os.getpid()


def test_a_small_input_starts_no_workers():
    assert list(ordered_map(with_pid, range(50), jobs=4)) == [(n, os.getpid()) for n in range(50)]


@forks
def test_workers_keep_the_order_and_are_gone_afterwards(eager):
    numbers, pids = zip(*ordered_map(with_pid, range(100_000), jobs=3), strict=True)
    assert numbers == tuple(range(100_000))
    assert len(set(pids) - {os.getpid()}) == 3
    assert not multiprocessing.active_children()


@forks
def test_slow_units_after_quick_ones_are_shared_out(eager):
    def job(number):
        end = time.thread_time() + (0.01 if number >= 400 else 0.0002)
        while time.thread_time() < end:
            pass
        return os.getpid()

    assert len(set(list(ordered_map(job, range(480), jobs=2))[400:])) == 2


@forks
def test_an_endless_input_is_read_only_a_little_ahead(eager):
    taken = itertools.count()
    results = run_ordered(list, ([next(taken)] for _ in itertools.count()), jobs=2)
    assert list(itertools.islice(results, 500)) == [[n] for n in range(500)]
    results.close()
    assert next(taken) <= 500 + ordered.BACKLOG + 4
    assert not multiprocessing.active_children()


@forks
def test_more_workers_than_one_wait_can_watch(eager, monkeypatch):
    def narrow_wait(pipes, timeout):
        assert len(pipes) <= 2
        return multiprocessing.connection.wait(pipes, timeout)

    monkeypatch.setattr(cores, "MOST_WATCHED", 2)
    monkeypatch.setattr(cores, "wait", narrow_wait)
    numbers, pids = zip(*ordered_map(with_pid, range(50_000), jobs=5), strict=True)
    assert (numbers, len(set(pids) - {os.getpid()})) == (tuple(range(50_000)), 5)


def die_at_500(marker, number):
    if number == 500 and not (marker and marker.exists()):
        if marker:
            marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number


@forks
def test_a_dead_workers_task_is_done_again(eager, tmp_path):
    assert list(ordered_map(partial(die_at_500, tmp_path / "died"), range(999), jobs=2)) == list(range(999))
    assert (tmp_path / "died").exists()


@forks
def test_a_task_that_kills_every_worker_ends_the_run(eager):
    with pytest.raises(SudokitError, match="workers died"):
        list(ordered_map(partial(die_at_500, None), range(999), jobs=2))
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=forks)])
def test_an_input_error_comes_after_the_work_before_it(eager, jobs):
    def runs():
        yield from ([n] for n in range(20))
        raise SudokitError("cut short")

    seen = []
    with pytest.raises(SudokitError, match="cut short"):
        for result in run_ordered(list, runs(), jobs):
            seen += result
    assert seen == list(range(20))


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    with pytest.raises(KeyError), atomic_write(path) as file:
        file.write(b"new")
        raise KeyError
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["out.txt"])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with atomic_write(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)
