"""Real processes: interruption, resuming, closed pipes, the progress bar and a Dask cluster."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

from sudokit import __version__
from support import eventually
from support.commands import GIVENS, SOLUTION, SUDOKIT, UNSOLVABLE, call, relabelled

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc and sends signals")
# Set-ups for `sudokit_after`.
EAGER = "from sudokit.batch import ordered; ordered.WORTH_WORKERS_SECONDS = -1"
NEVER_SAVING = "from sudokit.batch import resume; resume.CHECKPOINT_SECONDS = 1e9"
ENDLESS_COUNT = ["solve", "--count", str(10**15)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.txt").write_text("\n".join([UNSOLVABLE, *relabelled(600)]))


def sudokit_after(*set_ups):
    """The command, in a process that runs this code first."""
    return [sys.executable, "-c", "\n".join([*set_ups, "from sudokit.__main__ import main; main()"])]


@contextmanager
def running(*command, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def workers_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_alive(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    return False


# The command kills itself at a checkpoint, so that it can't finish first, however quick it is.
DYING = """
import signal
from sudokit.batch import resume
from sudokit.cli import generation

def checkpoint(file, tally, save=resume.ResumableFile.checkpoint):
    save(file, tally)
    if tally.done >= {done}:
        signal.raise_signal(signal.SIGKILL)

resume.ResumableFile.checkpoint = checkpoint
resume.CHECKPOINT_SECONDS = generation.PIECE_SECONDS = -1
"""


def interrupted(*arguments, done=100):
    command = [*sudokit_after(DYING.format(done=done)), *arguments, "-o", "out.txt", "--jobs=1"]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL


@pytest.mark.parametrize(
    ("command", "done"),
    [
        ("rate in.txt --json", 100),
        ("generate -n 4000 --seed 1", 1000),
        ("generate --full -n 150000 -f rows --seed 1", 30000),
    ],
)
def test_a_killed_batch_resumes_to_the_same_output(command, done):
    Path("out.txt").write_text("old")
    interrupted(*command.split(), done=done)
    assert Path("out.txt").read_text() == "old"
    for name in ("out.txt.partial", "out.txt.resume"):
        with open(name, "a") as file:
            file.write("torn")
    resumed, whole = call(*command.split(), "-o", "out.txt", "--resume"), call(*command.split())
    assert "Resuming after" in resumed.stderr
    assert (Path("out.txt").read_bytes() == whole.stdout_bytes, resumed.exit_code) == (True, whole.exit_code)
    assert sorted(os.listdir()) == ["in.txt", "out.txt"]


def test_progress_is_neither_discarded_nor_trusted_when_damaged():
    interrupted("rate", "in.txt")
    partial = Path("out.txt.partial")
    progress = partial.read_bytes()
    result = call("rate", "in.txt", "-o", "out.txt")
    assert (result.exit_code, "--resume" in result.stderr, partial.read_bytes()) == (2, True, progress)
    partial.write_bytes(progress[:20] + bytes(20) + progress[40:])
    result = call("rate", "in.txt", "-o", "out.txt", "--resume")
    assert (result.exit_code, "damaged" in result.stderr) == (2, True)
    partial.unlink()
    call("rate", "in.txt", "-o", "out.txt")
    assert sorted(os.listdir()) == ["in.txt", "out.txt"]


def test_a_failed_rename_loses_no_work(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "in use")

    command = ["solve", "in.txt", "--format", "json"]
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        assert "the work is kept" in call(*command, "-o", "out.txt").stderr
    assert "Resuming after 601" in call(*command, "-o", "out.txt", "--resume").stderr
    assert Path("out.txt").read_text() == call(*command).stdout


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("source", ["in.txt", "-"])
def test_an_interrupt_leaves_no_temporary_file(source, stop):
    Path("in.txt").write_text("\n".join([UNSOLVABLE, *["." * 81] * 40]))
    with (
        open("in.txt") as stdin,
        running(
            *sudokit_after(NEVER_SAVING), *ENDLESS_COUNT, source, "--jobs=1", "-o", "out.txt", stdin=stdin
        ) as process,
    ):
        process.stderr.readline()
        process.send_signal(stop)
        process.wait(30)
    assert os.listdir() == ["in.txt"]


def test_resume_refuses_other_options_rules_or_input():
    interrupted("rate", "in.txt")
    Path("mine.yaml").write_text("uniqueness: false")
    Path("other.txt").write_text(Path("in.txt").read_text()[:-1] + "4")
    for arguments, cause in (
        ("in.txt --json", "options"),
        ("in.txt --rules mine.yaml", "rules"),
        ("other.txt", "input"),
    ):
        result = call("rate", *arguments.split(), "-o", "out.txt", "--resume")
        assert (result.exit_code, f"the {cause} changed" in result.stderr) == (2, True)
    assert "Resuming after" in call("rate", "in.txt", "-o", "out.txt", "--resume").stderr


@pytest.mark.parametrize(("jobs", "stop"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGKILL)])
def test_a_signal_ends_a_long_compiled_call_and_its_workers(jobs, stop):
    Path("in.txt").write_text("\n".join([GIVENS, *["." * 81] * 40]))
    with running(*sudokit_after(EAGER), *ENDLESS_COUNT, "in.txt", f"--jobs={jobs}") as process:
        assert process.stdout.readline().startswith(SOLUTION.encode())
        eventually(lambda: jobs == 1 or len(workers_of(process)) == jobs)
        workers = workers_of(process)
        process.send_signal(stop)
        assert process.communicate(timeout=30)[1] == b""
        assert process.returncode in (-stop, 128 + stop)
        eventually(lambda: not any(map(is_alive, workers)))


def test_ctrl_c_is_not_lost_while_a_worker_starts():
    Path("in.txt").write_text("\n".join([GIVENS, *["." * 81] * 40]))
    hook = "import os, signal; os.register_at_fork(after_in_parent=lambda: signal.raise_signal(2))"
    with running(*sudokit_after(hook, EAGER), *ENDLESS_COUNT, "in.txt", "--jobs=2") as process:
        assert process.communicate(timeout=30)[1] == b""
        assert process.returncode in (-signal.SIGINT, 128 + signal.SIGINT)


INTERRUPTED_EARLY = """
import signal, sys
sys.addaudithook(lambda event, of: event == "import" and of[0] == "click" and signal.raise_signal(2))
"""


def test_ctrl_c_during_the_imports_shows_no_traceback():
    ended = subprocess.run([*sudokit_after(INTERRUPTED_EARLY), "solve", GIVENS], capture_output=True)
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, b"")


def test_a_closed_pipe_ends_quietly():
    with running(*sudokit_after(EAGER), "generate", "-n", "10000000", "--jobs=2") as process:
        for _ in range(200):
            process.stdout.readline()
        workers = workers_of(process)
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (141, b"")
        assert workers
        assert not any(map(is_alive, workers))


def test_answers_come_while_a_pipe_is_still_open():
    with running(*SUDOKIT, "solve", "-", stdin=subprocess.PIPE) as process:
        process.stdin.write(f"{GIVENS}\n".encode() * 5)
        process.stdin.flush()
        assert select.select([process.stdout], [], [], 60)[0]
        assert process.stdout.readline() == f"{SOLUTION}\n".encode()


def test_an_uncompiled_engine_says_so_once():
    command = sudokit_after("from sudokit import cli; cli.is_compiled = lambda: False", EAGER)
    run = partial(subprocess.run, capture_output=True, text=True)
    assert "(uncompiled engine)" in run([*command, "--version"]).stdout
    assert run([*command, "solve", "in.txt", "--jobs=2"]).stderr.count("C++ compiler") == 1


def test_dev_stdout_is_appended_to_in_utf8_whatever_the_locale():
    Path("log").write_text("before\n")
    with open("log", "ab") as log:
        environment = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
        subprocess.run(
            [*SUDOKIT, "rate", GIVENS, "-o", "/dev/stdout"], stdout=log, env=environment, check=True
        )
    assert Path("log").read_text(encoding="utf-8").startswith("before\nLevel")
    assert "×" in Path("log").read_text(encoding="utf-8")


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    with running(
        *SUDOKIT, "generate", "-n", "10000000", "--jobs=1", stdout=subprocess.DEVNULL, stderr=theirs
    ):
        os.close(theirs)
        shown = b""
        while b"puzzles" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert b"%" in shown


def test_a_cluster_gives_the_same_output_even_if_a_worker_is_killed():
    distributed = pytest.importorskip("distributed")
    Path("in.txt").write_text("\n".join([UNSOLVABLE, *relabelled(2000)]))
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:  # fmt: skip
        remote = ["--cluster", cluster.scheduler_address]
        for command in (["solve", "in.txt"], ["generate", "-n", "200", "--seed", "1"]):
            assert call(*command, *remote).stdout == call(*command, "--jobs=1").stdout
        with running(*SUDOKIT, "rate", "in.txt", "--json", *remote) as process:
            start = b"".join(process.stdout.readline() for _ in range(50))
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            output = start + process.stdout.read()
            assert process.wait() == 1
    assert output == call("rate", "in.txt", "--json", "--jobs=1").stdout_bytes


# A scheduler that can't import Sudokit. It prints its address.
BARE_SCHEDULER = """
import asyncio, sys
sys.modules["sudokit"] = None
from distributed import Scheduler

async def main():
    async with Scheduler(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0") as it:
        print(it.address, flush=True)
        await it.finished()

asyncio.run(main())
"""
WORKER = """
import asyncio, sys, sudokit
from distributed import Worker
sudokit.__version__ = sys.argv[2]

async def main():
    async with Worker(sys.argv[1], host="127.0.0.1", nthreads=1, dashboard_address="127.0.0.1:0") as it:
        await it.finished()

asyncio.run(main())
"""


@pytest.mark.parametrize("version", [__version__, "0.0.9"])
def test_only_the_workers_need_sudokit_and_in_this_version(version):
    pytest.importorskip("distributed")
    with running(sys.executable, "-c", BARE_SCHEDULER) as scheduler:
        address = scheduler.stdout.readline().decode().strip()
        with running(sys.executable, "-c", WORKER, address, version):
            result = call("solve", GIVENS, "--cluster", address)
    if version == __version__:
        assert result.stdout == f"{SOLUTION}\n"
    else:
        assert (result.exit_code, result.stdout, "has Sudokit 0.0.9" in result.stderr) == (2, "", True)
